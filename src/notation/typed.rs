//! One move as a person types or pastes it: perhaps with its number before it, and signs after it.

use super::explain::{illegal, quoting};
use super::foreign::{explain_word, explain_word_in};
use super::language::Language;
use super::plain_san::make_plain_san;
use super::resolve::find_word;
use crate::error::{Error, IllegalReason};
use crate::position::Position;
use crate::text::{MAX_TEXT_BYTES, excerpt, parse_number, plain_typography, take_while};
use crate::types::{Color, Move};

/// The one legal move that `text` gives. Each reading is slower and more lenient than the one before.
pub(crate) fn find_typed(
    position: &Position,
    text: &str,
    language: Language,
    allow_null: bool,
) -> Option<Move> {
    if matches!(text.len(), 1..8) && language.reads_english() {
        let mut padded = [0; 8];
        padded.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
        if let Some(mv) = make_plain_san(&mut position.duplicate(), &padded, text.len()) {
            return Some(mv);
        }
    }
    find_word(position, text.as_bytes(), language, allow_null)
        .or_else(|| find_decorated(position, text, language, allow_null))
}

fn find_decorated(position: &Position, text: &str, language: Language, allow_null: bool) -> Option<Move> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let plain = plain_typography(text);
    let word = without_number(position, &plain)?;
    // Signs come off last, as the N of `e8 N` is a knight and no novelty.
    [word, without_signs(word)]
        .into_iter()
        .filter(|&word| word != text)
        .find_map(|word| find_word(position, word.as_bytes(), language, allow_null))
}

/// What follows `12.`, `12...` or `...`. The number may be wrong, but not the side that three dots name.
fn without_number<'a>(position: &Position, text: &'a str) -> Option<&'a str> {
    let text = text.trim_ascii();
    let mut word = text.as_bytes();
    take_while(&mut word, |byte| byte.is_ascii_digit());
    let dots = take_while(&mut word, |byte| matches!(byte, b'.' | b' '));
    match dots.trim_ascii() {
        [] => Some(text),
        [_, _, ..] if position.turn == Color::White && !word.is_empty() => None,
        _ => text.get(text.len() - word.len()..),
    }
}

/// Why `find_typed` found no move.
#[cold]
pub(crate) fn explain_typed(position: &Position, text: &str, language: Language) -> Error {
    if text.len() > MAX_TEXT_BYTES {
        return explain_word(position, text.as_bytes(), language);
    }
    match without_number(position, &plain_typography(text)) {
        Some(word) => explain_word_in(position, text.as_bytes(), without_signs(word).as_bytes(), language),
        None => quoting(
            &excerpt(text.trim_ascii().as_bytes()),
            illegal(IllegalReason::WrongTurn, "white is to move, but the dots mark a move of black"),
        ),
    }
}

/// Drops what annotators put after a move: `+-`, `±`, `$14`, `N`, `mate` and the like, and punctuation.
fn without_signs(word: &str) -> &str {
    let mut rest = word;
    loop {
        let trimmed = rest.trim_end_matches(is_sign);
        let start = trimmed.bytes().rposition(|byte| matches!(byte, b' ' | b'$')).unwrap_or(0);
        let (before, last) = trimmed.split_at_checked(start).unwrap_or_default();
        match last.as_bytes() {
            b" N" | b" TN" | b" D" | b" mate" | b" check" => rest = before,
            [.., b'+' | b'!' | b'?', b'N'] => rest = trimmed.trim_end_matches('N'),
            [b'$', glyph @ ..] if parse_number(glyph).is_some() => rest = before,
            // A null move is all signs, and `O-O-` was cut short.
            _ if trimmed.is_empty() || word.as_bytes()[trimmed.len()..] == *b"-" => return word,
            _ => return trimmed,
        }
    }
}

fn is_sign(character: char) -> bool {
    matches!(character, ' ' | '+' | '#' | '!' | '?' | '=' | '-' | '/' | '~' | '.' | ',' | ';' | '±' | 'Δ')
        // Unicode's blocks of arrows, mathematical signs and shapes, on either side of that of the figurines.
        || matches!(character, '\u{2190}'..='\u{25ff}' | '\u{27c0}'..='\u{2bff}')
}
