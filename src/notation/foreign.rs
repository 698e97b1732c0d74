//! Works out why a word gave no move. It may be in another language, or in another notation.

use super::explain::{explain, looks_like_drop, quoting, unreadable_drop};
use super::language::Language;
use super::parse::{Pattern, without_suffixes};
use super::resolve::{find, find_word, has_doubtful_letter, starts_with_capital_file};
use crate::error::{Error, ErrorKind, IllegalReason};
use crate::position::Position;
use crate::text::{MAX_TEXT_BYTES, excerpt, is_blank, take_while};
use crate::types::Role;
use crate::types::VARIANTS;

const DESCRIPTIVE: &str = "descriptive";

fn unreadable(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::UnreadableMove, cause)
}

/// Why `find_word` found no move.
#[cold]
pub(crate) fn explain_word(position: &Position, word: &[u8], language: Language) -> Error {
    explain_word_in(position, word, word, language)
}

/// The same, with a message that quotes all the `text` which the word was taken from.
pub(super) fn explain_word_in(position: &Position, text: &[u8], word: &[u8], language: Language) -> Error {
    let quoted = excerpt(text.trim_ascii());
    if text.len() > MAX_TEXT_BYTES {
        Error::text_too_long().prefixed("Unreadable move")
    } else if quoted.is_empty() {
        unreadable("Unreadable move: the input is empty")
    } else {
        quoting(&quoted, cause_in(position, word, language))
    }
}

fn cause_in(position: &Position, word: &[u8], language: Language) -> Error {
    if !VARIANTS && looks_like_drop(word) {
        return unreadable_drop();
    } else if starts_a_line(position, word, language) {
        return unreadable("it is more than one move");
    }
    let playable = advice_on_language(position, word, language, true);
    let readable = || advice_on_language(position, word, language, false);
    let Some(pattern) = Pattern::parse(word, language) else {
        return match other_notation(word) {
            Some(name) => unreadable(format!("it is in {name} notation, and only algebraic is read")),
            None => match playable.or_else(readable) {
                Some(advice) => unreadable(advice),
                None => unreadable("it is not a move in SAN, UCI or long algebraic notation"),
            },
        };
    };
    let mut cause = explain(position, pattern);
    if has_doubtful_letter(word, pattern) {
        // A capital file that leads nowhere was more likely a piece. The pawn's own letter was not.
        let is_file = matches!(word.trim_ascii_start(), [b'A'..=b'H', ..]);
        let advice = playable.or_else(|| readable().filter(|_| is_file && leads_nowhere(&cause)));
        return advice.map_or(cause, unreadable);
    }
    if let Some(advice) = playable.filter(|_| cause.kind != ErrorKind::AmbiguousMove) {
        cause.details_mut().message += &format!(" ({advice})");
    }
    cause
}

/// Whether a legal move is followed by a second one, as in `e4 e5`, which also reads as two squares.
fn starts_a_line(position: &Position, text: &[u8], language: Language) -> bool {
    let mut words = text.trim_ascii().split(|&byte| is_blank(byte));
    words.next().is_some_and(|first| find_word(position, first, language, false).is_some())
        && words.any(looks_like_move)
}

/// Names the languages that read a piece letter of `word` differently, if there are any.
fn advice_on_language(
    position: &Position,
    word: &[u8],
    language: Language,
    must_be_playable: bool,
) -> Option<String> {
    // A move that reads well says nothing of other languages if it is English, or has no capital.
    let own = Pattern::parse(word, language);
    let is_english = language.reads_english()
        && matches!(own, Some(Pattern::Piece(piece)) if piece.promotion != Some(Role::Pawn));
    if own.is_some_and(|own| !has_doubtful_letter(word, own))
        && (is_english || !word.iter().any(u8::is_ascii_uppercase))
    {
        return None;
    }
    let mut codes = String::new();
    for other in Language::suspected_of(word) {
        let reading = Pattern::parse(word, other);
        let fits = |reading| !must_be_playable || fits_any(position, reading);
        // To a language that lacks the piece letter it is only a file, which is no reason to suggest it.
        let lacks_letter = own.is_some() && starts_with_capital_file(word, other);
        if reading != own && !lacks_letter && reading.is_some_and(fits) {
            codes += &format!("{}'{}'", if codes.is_empty() { "" } else { " or " }, other.code());
        }
    }
    let chosen = language.code();
    (!codes.is_empty())
        .then(|| format!("the language option is '{chosen}', but the piece letter suggests {codes}"))
}

fn fits_any(position: &Position, pattern: Pattern) -> bool {
    find(position, pattern, false).is_some() || explain(position, pattern).kind == ErrorKind::AmbiguousMove
}

/// Whether the move fails for want of a piece that moves that way.
fn leads_nowhere(cause: &Error) -> bool {
    use IllegalReason::{NoSuchPiece, Unreachable, WrongTurn};
    matches!(cause.kind, ErrorKind::IllegalMove(NoSuchPiece | Unreachable | WrongTurn))
}

/// Whether `word` has the form of a move with a square in it, in any language or in descriptive notation.
pub(crate) fn looks_like_move(word: &[u8]) -> bool {
    other_notation(word) == Some(DESCRIPTIVE)
        || Language::all().any(|language| matches!(Pattern::parse(word, language), Some(Pattern::Piece(_))))
}

/// The name of the notation that `word` is a move in, if it is one that is not read.
pub(crate) fn other_notation(word: &[u8]) -> Option<&'static str> {
    let mut word = without_suffixes(word.trim_ascii_start());
    if matches!(word.len(), 4 | 5) && word.iter().all(|byte| matches!(byte, b'1'..=b'8')) {
        return Some("numeric");
    }
    // Each side of the sign names a piece, or a square after one: `P-K4`, `KtxQBP`, `R(1)-Q1`.
    let is_descriptive = |side: &[u8]| {
        matches!(side.trim_ascii_start(), [b'P' | b'N' | b'B' | b'R' | b'Q' | b'K', ..])
            && side.iter().all(|byte| b"PNBRQKt12345678()/= ".contains(byte))
    };
    let mover = take_while(&mut word, |byte| !matches!(byte, b'-' | b'x' | b'X'));
    (is_descriptive(mover) && is_descriptive(word.get(1..)?)).then_some(DESCRIPTIVE)
}
