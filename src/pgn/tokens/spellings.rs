//! The ways that people spell things. In a list of words, spaces part the words and case does not count.

use crate::text::{is_one_of, plain_typography};

/// Each result, and its other spellings. Beyond the standard's four, arbiters give uneven ones.
const RESULTS: [(&str, &str); 10] = [
    ("1-0", "1:0 1--0 1-o +:-"),
    ("0-1", "0:1 0--1 o-1 -:+"),
    ("1/2-1/2", "1/2:1/2 1/2--1/2 1/2 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5 .5-.5 =-="),
    ("*", "*"),
    ("1/2-0", "1/2:0 0.5-0 0,5-0"),
    ("0-1/2", "0:1/2 0-0.5 0-0,5"),
    ("1-1/2", "1:1/2 1-0.5 1-0,5"),
    ("1/2-1", "1/2:1 0.5-1 0,5-1"),
    ("1-1", "1:1"),
    ("0-0", "0:0 -:- -/-"),
];

/// One side's share of a result.
const SCORES: &str = "0 1 1/2 0.5 0,5";

/// Each sign, and its glyph. A sign comes before any that it starts with. Those that name no side are White's.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    // The move
    ("??", 4), ("?!", 6), ("?", 2), ("!!", 3), ("!?", 5), ("!", 1), ("□", 7), ("☐", 7), ("◻", 7),
    // The position
    ("+--", 20), ("+-", 18), ("+/-", 16), ("±", 16), ("+/=", 14), ("+=", 14), ("⩲", 14),
    ("--+", 21), ("-+", 19), ("-/+", 17), ("∓", 17), ("=/+", 15), ("=+", 15), ("⩱", 15),
    ("=/∞", 44), ("=/~", 44), ("=∞", 44), ("∞/=", 44), ("~/=", 44), ("⯹", 44),
    ("=", 10), ("≈", 10), ("∞", 13), ("♾", 13), ("~", 13),
    // Zugzwang, space, development, initiative, attack, counterplay and time trouble
    ("⨀", 22), ("⊙", 22), ("○", 26), ("◯", 26), ("⟳", 32), ("↻", 32), ("↑", 36), ("→", 40), ("->", 40),
    ("⇆", 132), ("⇄", 132), ("⮀", 132), ("<=>", 132), ("⊕", 138), ("⨁", 138),
    // With the idea, against, better is, worse is, the editor's note and a novelty
    ("∆", 140), ("Δ", 140), ("△", 140), ("∇", 141), ("▽", 141), ("⌓", 142), ("≥", 142), ("≤", 143),
    ("RR", 145), ("TN", NOVELTY), ("N", NOVELTY),
    // File, diagonal, kingside, queenside and endgame
    ("⇔", 239), ("↔", 239), ("⇗", 240), ("↗", 240), ("⟫", 242), ("⟪", 243), ("⊥", 245),
];

const NOVELTY: u8 = 146;
pub(super) const DIAGRAM: u8 = 201;

/// Glyphs that stand as a word of one letter: a novelty, and Scid's mark for a diagram.
const LETTERS: [(u8, &str); 2] = [(NOVELTY, "N"), (DIAGRAM, "D")];

/// Words that only repeat what the board shows.
const REMARKS: &str = "ep e.p ch chk check dis dbl mate checkmate";

/// What a forum puts in square brackets around a game, and around words within one.
const FENCES: &str = "pgn code quote spoiler";
const STYLES: &str = "b i u color size font";

/// The tags that are known for tags even without quotes.
const KNOWN_TAGS: &str = "event site date round white black result fen setup variant annotator eco opening \
    whiteelo blackelo timecontrol";

/// What may enclose a tag's value.
pub(super) const DOUBLE_QUOTES: [char; 11] = ['"', '“', '”', '„', '‟', '«', '»', '″', '＂', '「', '」'];
pub(super) const SINGLE_QUOTES: [char; 8] = ['\'', '‘', '’', '‚', '‹', '›', '`', '´'];

/// The usual spelling of a result. `0-0` is none, as it may be castling.
pub(super) fn result(word: &[u8]) -> Option<&'static str> {
    // Nearly every word is settled here, or is spelled in the standard way.
    if !word.iter().any(|byte| matches!(byte, b'-' | b':' | b'/' | b'*'))
        || word == b"0-0"
        || word.starts_with(b"O-O")
    {
        return None;
    }
    let row = RESULTS.iter().find(|row| row.0.as_bytes() == word);
    Some(row.or_else(|| RESULTS.iter().find(|row| is_one_of(word, row.1)))?.0)
}

/// Text in plain typography, without spaces.
pub(crate) fn tight(text: &[u8]) -> Vec<u8> {
    let mut plain = plain_typography(str::from_utf8(text).unwrap_or_default()).into_bytes();
    plain.retain(|&byte| byte != b' ');
    plain
}

/// The usual spelling of a `Result` tag's value.
pub(crate) fn tagged_result(value: &[u8]) -> Option<&'static str> {
    result(value).or_else(|| result(&tight(value)))
}

/// Whether `text` is one of the standard's four results, in its spelling.
pub(crate) fn is_standard_result(text: &[u8]) -> bool {
    matches!(text, b"1-0" | b"0-1" | b"1/2-1/2" | b"*")
}

/// Whether `text` is a score, perhaps with its dash, which a result written with spaces starts with.
pub(super) fn opens_result(text: &[u8]) -> bool {
    let ([score @ .., b'-' | b':'] | score) = text;
    matches!(score, [b'0' | b'1'] | [_, _, b'2' | b'5']) && is_one_of(score, SCORES)
}

/// Takes one sign off the front of `text`, and returns its glyph.
pub(super) fn take_sign(text: &mut &[u8]) -> Option<u8> {
    let first = text.first().filter(|first| !first.is_ascii_lowercase())?;
    let mut signs = SIGNS.iter().filter(|(sign, _)| sign.as_bytes().first() == Some(first));
    let (rest, glyph) = signs.find_map(|(sign, glyph)| Some((text.strip_prefix(sign.as_bytes())?, glyph)))?;
    *text = rest;
    Some(*glyph)
}

/// Whether all of `text` is signs. A few are plenty, which keeps the test cheap on junk.
pub(super) fn are_signs(mut text: &[u8]) -> bool {
    !has_digit(text) && (0..16).all(|_| text.is_empty() || take_sign(&mut text).is_some()) && text.is_empty()
}

/// Nearly every move has one, and no sign or remark does, so this spares a move the search of their tables.
fn has_digit(word: &[u8]) -> bool {
    word.iter().any(u8::is_ascii_digit)
}

pub(super) fn letter(word: &[u8]) -> Option<u8> {
    Some(LETTERS.iter().find(|row| row.1.as_bytes() == word)?.0)
}

pub(super) fn is_remark(word: &[u8]) -> bool {
    !has_digit(word) && is_one_of(word, REMARKS)
}

/// Whether a word is the first field of a FEN, for another board than the usual start's.
pub(crate) fn is_other_board(word: &[u8]) -> bool {
    let is_of_rank = |byte: &u8| b"12345678pnbrqk/".contains(&byte.to_ascii_lowercase());
    word.iter().all(is_of_rank)
        && word.split(|&byte| byte == b'/').filter(|rank| !rank.is_empty()).count() == 8
        && word != b"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
}

pub(super) fn is_fence(name: &[u8]) -> bool {
    is_one_of(name, FENCES)
}

pub(super) fn is_style(name: &[u8]) -> bool {
    is_one_of(name, STYLES)
}

pub(crate) fn is_known_tag(name: &[u8]) -> bool {
    is_one_of(name, KNOWN_TAGS)
}

/// Whether a tag opens a game or sets one up, so that it must never pass for a title.
pub(crate) fn is_vital_tag(name: &[u8]) -> bool {
    is_one_of(name, "event fen variant")
}
