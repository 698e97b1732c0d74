//! White space and braces, in the form that survives writing and reading.

use crate::text::{is_blank, take_while};

/// What to do about `}`. PGN has no escape for it, and many readers lack the `;` comments that could hold
/// one. So it is stored as `&#125;`, and an `&` that would read as the start of that as `&#38;`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Braces {
    Escape,
    Unescape,
    #[cfg(all(feature = "bindings", target_arch = "wasm32"))]
    Keep,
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
    if is_plain(comment) {
        return out.extend_from_slice(comment);
    }
    take_while(&mut comment, is_blank);
    while let [first, rest @ ..] = comment {
        let (piece, rest): (&[u8], _) = match (comment, braces) {
            ([b'}', ..], Braces::Escape) => (b"&#125;", rest),
            ([b'&', ..], Braces::Escape) if names_brace(rest) => (b"&#38;", rest),
            ([b'&', b'#', b'1', b'2', b'5', b';', rest @ ..], Braces::Unescape) => (b"}", rest),
            ([b'&', b'#', b'3', b'8', b';', rest @ ..], Braces::Unescape) if names_brace(rest) => {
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

/// Whether there is nothing to tidy, as in most comments.
fn is_plain(comment: &[u8]) -> bool {
    let mut after_space = true;
    comment.iter().all(|&byte| {
        let is_double = std::mem::replace(&mut after_space, byte == b' ') && byte == b' ';
        byte >= b' ' && byte != b'&' && byte != b'}' && !is_double
    }) && !after_space
}

/// Whether an `&` before `text` would read as a brace, or as an escaped `&` before one.
fn names_brace(mut text: &[u8]) -> bool {
    while let Some(rest) = text.strip_prefix(b"#38;") {
        text = rest;
    }
    text.starts_with(b"#125;")
}

fn line_breaks(gap: &[u8]) -> usize {
    let ends = gap.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    ends - gap.windows(2).filter(|pair| pair == b"\r\n").count()
}
