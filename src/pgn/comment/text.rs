//! White space and braces, in the form that survives writing and reading.

use crate::pgn::swar::{leading, within};
use crate::text::{is_blank, take_while};

/// What to do about `}`. PGN has no escape for it, and many readers lack the `;` comments that could hold
/// one. So it is stored as `&#125;`, and an `&` that would read as the start of that as `&#38;`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Braces {
    Escape,
    Unescape,
}

/// A comment as a person should see it: without the file's line wrapping, and with `&#125;` as `}`.
///
/// ```
/// assert_eq!(quintessence_chess::pgn::comment_text("a sad\r\nface :-&#125;"), "a sad face :-}");
/// ```
pub fn comment_text(comment: &str) -> String {
    let mut text = Vec::new();
    push_tidy(&mut text, comment.as_bytes(), Braces::Unescape);
    String::from_utf8(text).unwrap_or_default()
}

/// Appends a comment with no white space at its ends, and one space for each run of it inside. Line breaks in
/// PGN are only wrapping, so a blank line is the one break that is kept.
pub(crate) fn push_tidy(out: &mut Vec<u8>, mut comment: &[u8], braces: Braces) {
    if is_tidy(comment, b' ') {
        return out.extend_from_slice(comment);
    }
    take_while(&mut comment, is_blank);
    while let [first, rest @ ..] = comment {
        let (piece, rest): (&[u8], _) = match (comment, braces) {
            ([b'}', ..], Braces::Escape) => (b"&#125;", rest),
            ([b'&', ..], Braces::Escape) if names_entity(rest, b"#125;") => (b"&#38;", rest),
            ([b'&', b'#', b'1', b'2', b'5', b';', rest @ ..], Braces::Unescape) => (b"}", rest),
            ([b'&', b'#', b'3', b'8', b';', rest @ ..], Braces::Unescape) if names_entity(rest, b"#125;") => {
                (b"&", rest)
            }
            _ if is_blank(*first) => match take_while(&mut comment, is_blank) {
                _ if comment.is_empty() => return,
                gap if line_breaks(gap) > 1 => (b"\n\n", comment),
                _ => (b" ", comment),
            },
            _ => (std::slice::from_ref(first), rest),
        };
        out.extend_from_slice(piece);
        comment = rest;
    }
}

/// A quick test that finds nothing to tidy in most comments. Several may be tested at once, with the byte
/// that ends each as the `separator`.
pub(crate) fn is_tidy(text: &[u8], separator: u8) -> bool {
    let is_tidy_part = |part: &[u8; 8]| {
        let word = u64::from_le_bytes(*part);
        let equal = |byte| within(word, byte, byte);
        let gaps = equal(b' ') | equal(separator);
        let controls = within(word, 0, b' ') & !gaps;
        leading(!(controls | equal(b'&') | equal(b'}') | gaps & gaps >> 8)) == 8
    };
    // The parts overlap, so that any two neighbours are seen together.
    let mut rest = text;
    while rest.first_chunk().is_some_and(is_tidy_part) {
        rest = &rest[7..];
    }
    rest.len() < 8
        && text.last_chunk().is_some_and(is_tidy_part)
        && !is_blank(text[0])
        && !text.ends_with(b" ")
}

/// Whether an `&` before `text` would read as the entity `name`, or as an escaped `&` before it.
pub(super) fn names_entity(mut text: &[u8], name: &[u8]) -> bool {
    while let Some(rest) = text.strip_prefix(b"#38;") {
        text = rest;
    }
    text.starts_with(name)
}

fn line_breaks(gap: &[u8]) -> usize {
    let ends = gap.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    ends - gap.windows(2).filter(|pair| pair == b"\r\n").count()
}
