//! Finds where a token ends. Each function takes text that starts with the token, and returns `None` if
//! that depends on bytes which are still to come. `is_all` says that no more will.

use crate::text::{is_blank, take_while, trim_end};

/// How far to look for the end of an HTML tag, or for a tag's value in a later line.
const REACH: usize = 512;

pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(super) fn ends_word(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b'*' | b'`' | b'<')
}

/// The standard's symbol characters, as programs use all of them in the names of tags.
pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Where the `[Name ` starts that `text` ends with, if it does.
pub(super) fn opening_before(text: &[u8]) -> Option<usize> {
    let [before @ .., last, b' '] = text else { return None };
    let start = trim_end(before, is_name_byte).strip_suffix(b"[")?.len();
    is_name_byte(*last).then_some(start)
}

/// The index of the first byte from `start` on that passes `test`.
pub(super) fn find(text: &[u8], start: usize, test: fn(u8) -> bool) -> Option<usize> {
    Some(start + text.get(start..)?.iter().position(|&byte| test(byte))?)
}

/// The length of a word. The brackets of `e8(Q)` are part of it, and open no variation.
pub(super) fn word(text: &[u8]) -> Option<usize> {
    let end = find(text, 1, ends_word)?;
    if !matches!(text[end - 1..], [b'1' | b'8' | b'=', b'(', ..]) {
        return Some(end);
    }
    let close = find(text, end + 1, ends_word)?;
    // A Latin letter, one or two Cyrillic ones, or a figurine.
    let is_piece = matches!(
        text[end + 1..=close],
        [b'A'..=b'Z' | b'a'..=b'z', b')'] | [0xd0, _, b')'] | [0xd0, _, 0xd1, _, b')'] | [0xe2, 0x99, _, b')']
    );
    if is_piece { find(text, close + 1, ends_word) } else { Some(end) }
}

/// The length of an HTML tag, or 0 if `text` starts with none.
pub(super) fn html_tag(text: &[u8]) -> Option<usize> {
    if !matches!(text.get(..2)?, [b'<', b'/' | b'!' | b'A'..=b'Z' | b'a'..=b'z']) {
        return Some(0);
    }
    match find(&text[..text.len().min(REACH)], 1, |byte| matches!(byte, b'<' | b'>') || is_line_end(byte)) {
        Some(end) => Some(if text[end] == b'>' { end + 1 } else { 0 }),
        None => (text.len() >= REACH).then_some(0),
    }
}

/// Whether `text` ends with an HTML entity, such as `&nbsp;`.
pub(super) fn ends_with_entity(text: &[u8]) -> bool {
    let [before @ .., last, b';'] = text else { return false };
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'#';
    is_name(*last) && trim_end(before, is_name).ends_with(b"&")
}

/// The length of a tag, or of other text in square brackets. One that is not closed ends with its line.
pub(super) fn tag(text: &[u8], is_all: bool) -> Option<usize> {
    let mut depth = 0u32;
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'"' => return quoted_tag(text, index, is_all),
            b'[' => depth += 1,
            b']' if depth == 1 => return Some(index + 1),
            b']' => depth -= 1,
            b'\n' | b'\r' => {
                // A name may have its value in a later line.
                let mut rest = &text[1..text.len().min(REACH)];
                take_while(&mut rest, is_blank);
                take_while(&mut rest, |byte| !is_blank(byte) && !matches!(byte, b'"' | b']'));
                take_while(&mut rest, is_blank);
                return match rest {
                    [b'"', ..] => quoted_tag(text, text.len().min(REACH) - rest.len(), is_all),
                    [] if text.len() < REACH && !is_all => None,
                    _ => Some(index),
                };
            }
            _ => {}
        }
    }
    None
}

/// A value that opens at `quote` ends at the first bare quote that has a `]` after it. If it lacks that
/// quote, it ends at the last `]` before the line's end, the next tag, or a bracket of the movetext.
fn quoted_tag(text: &[u8], quote: usize, is_all: bool) -> Option<usize> {
    let (mut index, mut bracket_end, mut is_settled) = (quote + 1, None, false);
    loop {
        match *text.get(index..)? {
            [] => return None,
            [b'\n' | b'\r', ..] => return bracket_end.or(Some(index)),
            [b']', ..] if !is_settled => bracket_end = Some(index + 1),
            [b'[' | b'{', ..] => is_settled |= bracket_end.is_some(),
            [b'\\', b'\\' | b'"', ..] => index += 1,
            [b'"', ..] => {
                let near = &text[..text.len().min(index + REACH)];
                match find(near, index + 1, |byte| !is_blank(byte)) {
                    Some(next) if text[next] == b']' => return Some(next + 1),
                    None if !is_all && near.len() < index + REACH => return None,
                    _ => {}
                }
                let before_tag =
                    opening_before(&text[..index]).map(|start| trim_end(&text[..start], is_blank));
                if let Some(end) = bracket_end.take()
                    && before_tag.is_some_and(|before| before.len() == end)
                {
                    return Some(end);
                }
            }
            _ => {}
        }
        index += 1;
    }
}
