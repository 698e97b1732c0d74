//! The ways that files spell results, annotations and variants.

use crate::text::{is_one_of, plain_typography};

pub(super) const DRAW: &str = "1/2-1/2";

/// The standard form of a game's result.
pub(super) fn result(word: &[u8]) -> Option<&'static str> {
    // Most words are moves, and most results are spelled in the standard way.
    match word {
        b"1-0" => return Some("1-0"),
        b"0-1" => return Some("0-1"),
        b"1/2-1/2" => return Some(DRAW),
        [] | [b'A'..=b'z', b'1'..=b'z', ..] | [b'O', b'-', b'O', ..] | [b'0'..=b'9', .., b'.'] => {
            return None;
        }
        _ => {}
    }
    let spellings = [
        ("*", "*"),
        ("1-0", "1-0 1:0 1--0 1-o +:-"),
        ("0-1", "0-1 0:1 0--1 o-1 -:+"),
        (DRAW, "1/2-1/2 1/2:1/2 1/2--1/2 1/2 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5 .5-.5 =-="),
    ];
    spellings.into_iter().find(|(_, words)| is_one_of(word, words)).map(|(standard, _)| standard)
}

/// The same for a `Result` tag, whose typography and spaces the lexer has left as they were.
#[inline(never)]
pub(super) fn tagged_result(value: &[u8]) -> Option<&'static str> {
    result(value).or_else(|| {
        let mut plain = plain_typography(str::from_utf8(value).ok()?).into_bytes();
        plain.retain(|&byte| byte != b' ');
        result(&plain)
    })
}

/// Signs, and in the same order their numeric annotation glyphs. A sign comes before any that it starts with.
const SIGNS: &str =
    "!! ?? !? ?! ! ? +-- --+ +/- -/+ +/= =/+ =/∞ =/~ =∞ += =+ +- -+ = ∞ ~ ⩲ ⩱ ± ∓ □ ⨀ ○ ⟳ ↑ → ⯹ ⇆ ⊕ ∆ ⌓ TN";
const GLYPHS: [u8; 38] = [
    3, 4, 5, 6, 1, 2, 20, 21, 16, 17, 14, 15, 44, 44, 44, 14, 15, 18, 19, 10, 13, 13, 14, 15, 16, 17, 7, 22,
    26, 32, 36, 40, 44, 132, 138, 140, 142, 146,
];

/// Takes one sign off the front of `text`, and returns its glyph.
#[inline(never)]
pub(super) fn take_sign(text: &mut &[u8]) -> Option<u8> {
    text.first()?;
    let mut signs = SIGNS.as_bytes().split(|&byte| byte == b' ').zip(GLYPHS);
    let (rest, glyph) = signs.find_map(|(sign, glyph)| Some((text.strip_prefix(sign)?, glyph)))?;
    *text = rest;
    Some(glyph)
}
