//! Finds `[%name operands]` in comments, whatever the name.

use crate::pgn::tape::TERMINATOR;
use crate::text::{is_blank, take_while, trim_end};

/// This bounds how far a command that never closes is followed, so that finding all takes linear time.
const MOST_QUOTES: usize = 128;

/// A command as it stands in a comment.
pub(super) struct RawCommand<'a> {
    /// All that was skipped on the way to it.
    before: &'a [u8],
    whole: &'a [u8],
    pub name: &'a [u8],
    /// With no white space or quotes around them.
    pub operands: &'a [u8],
}

/// Takes all up to the end of the next command off the front of `text`.
pub(super) fn take_command<'a>(text: &mut &'a [u8]) -> Option<RawCommand<'a>> {
    let mut rest = *text;
    loop {
        take_while(&mut rest, |byte| byte != b'[');
        let from_bracket = rest;
        rest = rest.get(1..)?;
        if let Some((name, operands, after)) = split_command(rest) {
            let before = &text[..text.len() - from_bracket.len()];
            let whole = &from_bracket[..from_bracket.len() - after.len()];
            *text = after;
            return Some(RawCommand { before, whole, name, operands });
        }
    }
}

/// The name, the operands and the text after them, from what follows a bracket.
fn split_command(text: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let mut rest = text.strip_prefix(b"%")?;
    let name = take_while(&mut rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if name.is_empty() || !is_blank(*rest.first()?) {
        return None;
    }
    // A quoted operand may hold brackets.
    let mut quotes = 0;
    let length = rest.iter().position(|&byte| {
        quotes += usize::from(byte == b'"');
        matches!(byte, b'[' | b']') && quotes % 2 == 0 || byte == TERMINATOR || quotes > MOST_QUOTES
    })?;
    let (mut operands, after) = rest.split_at(length);
    let is_padding = |byte| is_blank(byte) || byte == b'"';
    take_while(&mut operands, is_padding);
    Some((name, trim_end(operands, is_padding), after.strip_prefix(b"]")?))
}

/// The text, with each command called `name` replaced by what `replacement` makes of its operands, if anything.
pub(crate) fn replace_commands(
    mut text: &[u8],
    name: &str,
    replacement: &dyn Fn(&[u8]) -> Option<String>,
) -> Vec<u8> {
    let mut out = Vec::new();
    while let Some(command) = take_command(&mut text) {
        let replaced = if command.name == name.as_bytes() { replacement(command.operands) } else { None };
        out.extend_from_slice(command.before);
        out.extend_from_slice(replaced.as_ref().map_or(command.whole, String::as_bytes));
    }
    out.extend_from_slice(text);
    out
}

/// Takes a run of digits off the front of `text`.
pub(super) fn take_digits<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    take_while(text, |byte| byte.is_ascii_digit())
}

/// Takes `byte` off the front of `text`, if it stands there.
pub(super) fn take_byte(text: &mut &[u8], byte: u8) -> bool {
    text.strip_prefix(&[byte]).map(|rest| *text = rest).is_some()
}

/// The point and the digits of `value / one`, which is below 1, without zeros at their end.
pub(super) fn decimals(mut value: u32, mut one: u32) -> String {
    let mut text = String::from(".");
    loop {
        one /= 10;
        text.push(char::from(b'0' + (value / one) as u8));
        value %= one;
        if value == 0 {
            return text;
        }
    }
}
