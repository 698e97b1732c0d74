//! The ways that people spell things. In a list of words, spaces part the words and case does not count.

use crate::text::{is_one_of, plain_typography};

/// Each result, and its other spellings. The first four are the standard's; arbiters give the rest.
const RESULTS: [(&str, &str); 9] = [
    ("1-0", "1:0 1--0 1-o +:-"),
    ("0-1", "0:1 0--1 o-1 -:+"),
    ("1/2-1/2", "1/2:1/2 1/2--1/2 1/2 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5 .5-.5 =-="),
    ("*", "*"),
    ("1/2-0", "1/2:0 0.5-0 0,5-0"),
    ("0-1/2", "0:1/2 0-0.5 0-0,5"),
    ("1-1/2", "1:1/2 1-0.5 1-0,5"),
    ("1/2-1", "1/2:1 0.5-1 0,5-1"),
    ("0-0", "0:0 -:-"),
];

/// One side's share of a result.
const SCORES: &str = "0 1 1/2 0.5 0,5";

/// Each glyph, and its signs. Signs that name no side are White's.
#[rustfmt::skip]
const SIGNS: [(u8, &str); 36] = [
    (1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!"), (7, "□ ☐ ◻"),
    (10, "="), (13, "∞ ~"), (14, "⩲ += +/="), (15, "⩱ =+ =/+"), (16, "± +/-"), (17, "∓ -/+"),
    (18, "+-"), (19, "-+"), (20, "+--"), (21, "--+"),
    (22, "⨀ ⊙"), (26, "○ ◯"), (32, "⟳ ↻"), (36, "↑"), (40, "→ ->"), (44, "⯹ =/∞ =/~ =∞ ∞/= ~/="),
    (132, "⇆ ⇄ <=>"), (138, "⊕ ⨁"), (140, "∆ Δ △"), (141, "∇ ▽"), (142, "⌓ ≥"), (143, "≤"), (145, "RR"),
    (NOVELTY, "TN N"), (239, "⇔ ↔"), (240, "⇗ ↗"), (242, "⟫"), (243, "⟪"), (245, "⊥"),
];

const NOVELTY: u8 = 146;

/// Glyphs that stand as a word of one letter: a novelty, and Scid's mark for a diagram.
const LETTERS: [(u8, &str); 2] = [(NOVELTY, "N"), (201, "D")];

/// Words that only repeat what the board shows.
const REMARKS: &str = "ep e.p ch chk check dis dbl mate checkmate";

/// What a forum puts in square brackets around a game, and around words within one.
const FENCES: &str = "pgn code quote spoiler";
const STYLES: &str = "b i u color size font";

/// The tags that are known for tags even without quotes.
const KNOWN_TAGS: &str = "event site date round white black result fen setup variant annotator eco opening \
    whiteelo blackelo timecontrol";

/// What may enclose a tag's value.
pub(super) const DOUBLE_QUOTES: [char; 9] = ['"', '“', '”', '„', '‟', '«', '»', '″', '＂'];
pub(super) const SINGLE_QUOTES: [char; 8] = ['\'', '‘', '’', '‚', '‹', '›', '`', '´'];

/// The usual spelling of a result. `0-0` is none, as it may be castling.
pub(super) fn result(word: &[u8]) -> Option<&'static str> {
    // Nearly every word is settled here: it is spelled in the standard way, or it starts as a move does.
    if let [b'A'..=b'z', b'1'..=b'z', ..] | [b'O', b'-', b'O', ..] | [.., b'.'] | b"0-0" = word {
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

/// The same, if it is one of the standard's four.
pub(crate) fn standard_result(value: &[u8]) -> Option<&'static str> {
    tagged_result(value).filter(|&result| RESULTS[..4].iter().any(|row| row.0 == result))
}

/// Whether `text` is a score, perhaps with its dash, which a result written with spaces starts with.
pub(super) fn opens_result(text: &[u8]) -> bool {
    let ([score @ .., b'-' | b':'] | score) = text;
    matches!(score, [b'0' | b'1', ..]) && is_one_of(score, SCORES)
}

/// Takes the longest sign off the front of `text`, and returns its glyph.
pub(super) fn take_sign(text: &mut &[u8]) -> Option<u8> {
    text.first()?;
    let mut longest = (0, None);
    for (glyph, signs) in SIGNS {
        for sign in signs.as_bytes().split(|&byte| byte == b' ') {
            if sign.len() > longest.0 && sign[0] == text[0] && text.starts_with(sign) {
                longest = (sign.len(), Some(glyph));
            }
        }
    }
    *text = &text[longest.0..];
    longest.1
}

/// Whether all of `text` is signs. A few are plenty, which keeps the test cheap on junk.
pub(super) fn are_signs(mut text: &[u8]) -> bool {
    (0..16).all(|_| text.is_empty() || take_sign(&mut text).is_some()) && text.is_empty()
}

pub(super) fn letter(word: &[u8]) -> Option<u8> {
    Some(LETTERS.iter().find(|row| row.1.as_bytes() == word)?.0)
}

pub(super) fn is_remark(word: &[u8]) -> bool {
    is_one_of(word, REMARKS)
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
