//! Finds the fields of a FEN among whatever was pasted with them.

use crate::text::{is_blank, is_one_of, plain_typography, take_while, trim_end};

/// Links have underscores in place of spaces.
pub(super) fn is_separator(byte: u8) -> bool {
    is_blank(byte) || byte == b'_'
}

pub(super) fn ends_field(byte: u8) -> bool {
    is_separator(byte) || byte == b';'
}

/// The next field. It is empty at the end of the text and at a semicolon.
pub(super) fn next_field<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    take_while(text, is_separator);
    take_while(text, |byte| !ends_field(byte))
}

fn is_wrapping(byte: u8) -> bool {
    is_separator(byte) || matches!(byte, b'"' | b'\'' | b'`')
}

/// Takes off the white space, quotes or PGN tag around a FEN.
pub(super) fn unwrapped(mut text: &[u8]) -> &[u8] {
    take_while(&mut text, is_wrapping);
    let fen = trim_end(text, is_wrapping);
    if let [b'[', tag @ .., b']'] = fen {
        let mut value = tag;
        take_while(&mut value, is_blank);
        if is_one_of(take_while(&mut value, |byte| byte.is_ascii_alphabetic()), "fen") {
            take_while(&mut value, is_wrapping);
            return trim_end(value, is_wrapping);
        }
    }
    // A quote among the wrapping may close a string of EPD.
    let mut quotes = (0..text.len()).filter(|&index| ends_with_quote(&text[..=index]));
    let is_open =
        fen.len() < text.len() && quotes.clone().filter(|&index| index < fen.len()).count() % 2 == 1;
    if is_open && let Some(closing) = quotes.find(|&index| index >= fen.len()) {
        return &text[..=closing];
    }
    fen
}

/// Whether the last byte is a quote that no backslash escapes.
fn ends_with_quote(text: &[u8]) -> bool {
    let [before @ .., b'"'] = text else { return false };
    (before.len() - trim_end(before, |byte| byte == b'\\').len()) % 2 == 0
}

/// The text in plain typography, and with letters for figurines. The strings of EPD stay as they are.
pub(super) fn plain_outside_strings(text: &str) -> String {
    let (mut plain, mut is_string, mut has_board) = (String::new(), false, false);
    for part in text.split_inclusive('"') {
        if is_string && part.ends_with('"') {
            plain += part;
            is_string = !ends_with_quote(part.as_bytes());
        } else {
            plain.extend(plain_typography(part).chars().map(figurine_as_letter));
            has_board |= part.contains('/');
            is_string = has_board && matches!(plain.as_bytes(), [.., b' ' | b'\t' | b'=', b'"']);
        }
    }
    plain
}

fn figurine_as_letter(character: char) -> char {
    let index = (character as usize).wrapping_sub('♔' as usize);
    b"KQRBNPkqrbnp".get(index).map_or(character, |&letter| letter.into())
}
