//! The syntax of a tag pair.

use super::swar::{below, equal, repeated, take_until};
use crate::text::{extend, is_blank, take_while, trim_end};

/// The standard's longest symbol. It also bounds the cost of comparing names.
const LONGEST_NAME: usize = 255;

fn is_name_length(name: &[u8]) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
}

/// The standard's symbol characters, as programs use all of them in names.
#[inline]
fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Takes `Name "value"]` off `rest`, if it is all there, in ASCII and with no escape.
#[inline]
pub(super) fn plain_tag<'a>(rest: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let mut text = *rest;
    let name = take_until(&mut text, |word| {
        !below(word | repeated(0x20), b'z' + 1) | below(word | repeated(0x20), b'a')
    })?;
    text = text.strip_prefix(b" \"").filter(|_| is_name_length(name))?;
    let value =
        take_until(&mut text, |word| word | below(word, b' ') | equal(word, b'"') | equal(word, b'\\'))?;
    *rest = text.strip_prefix(b"\"]")?;
    Some((name, value))
}

/// Whether a tag holds at most its name so far, so that it may go on in the next line.
pub(super) fn is_bare_name(so_far: &[u8]) -> bool {
    so_far.len() <= LONGEST_NAME && so_far.trim_ascii().iter().all(|&byte| is_name_byte(byte))
}

/// Whether a tag so far ends with a quote that is neither escaped nor the opening one.
pub(super) fn value_is_closed(so_far: &[u8]) -> bool {
    let [before @ .., b'"'] = trim_end(so_far, is_blank) else { return false };
    let backslashes = before.len() - trim_end(before, |byte| byte == b'\\').len();
    backslashes % 2 == 0 && before.contains(&b'"')
}

/// Blanks, and the no-break spaces of text from a web page.
fn skip_spaces(text: &mut &[u8]) {
    while let [0..=b' ', rest @ ..] | [0xc2, 0xa0, rest @ ..] = *text {
        *text = rest;
    }
}

/// Whether a value ends with `[Name `, so that a bare quote after it would open another tag's value.
fn ends_with_tag_opening(value: &[u8]) -> bool {
    let [before @ .., last, b' '] = value else { return false };
    is_name_byte(*last) && trim_end(before, is_name_byte).last() == Some(&b'[')
}

/// The name and the unescaped value, from what stands between the brackets. Inner quotes need no escape.
pub(super) fn split(mut text: &[u8]) -> Option<(&[u8], Vec<u8>)> {
    skip_spaces(&mut text);
    let name = take_while(&mut text, is_name_byte);
    skip_spaces(&mut text);
    let [b'"', escaped @ .., b'"'] = trim_end(text, is_blank) else { return None };
    let (mut escaped, mut value) = (escaped, Vec::new());
    while let [b'\\', byte @ (b'\\' | b'"'), rest @ ..] | [byte, rest @ ..] = escaped {
        if escaped.first() == Some(&b'"') && ends_with_tag_opening(&value) {
            return None;
        }
        extend(&mut value, &[if *byte == super::tape::TERMINATOR { b' ' } else { *byte }]);
        escaped = rest;
    }
    is_name_length(name).then_some((name, value))
}
