//! Finds `[%name operands]` in comments, whatever the name.

use crate::pgn::tape::TERMINATOR;
use crate::text::{is_blank, take_while, trim_end};

/// The names that have a meaning here, in the order of [`Command`](super::Command).
pub(crate) const NAMES: [&str; 5] = ["clk", "emt", "eval", "cal", "csl"];

/// This bounds how far a command that never closes is followed, so that finding all takes linear time.
const MOST_QUOTES: usize = 128;

/// A command as it stands in a comment.
#[derive(Clone, Copy)]
pub(crate) struct RawCommand<'a> {
    pub whole: &'a [u8],
    pub name: &'a [u8],
    /// With no white space or quotes around them.
    pub operands: &'a [u8],
}

impl<'a> RawCommand<'a> {
    /// The command that `text` starts with.
    fn at_start(text: &'a [u8]) -> Option<RawCommand<'a>> {
        let from_name = text.strip_prefix(b"[%")?;
        let (name, rest) = from_name.split_at(name_length(from_name)?);
        // A quoted operand may hold brackets.
        let mut quotes = 0;
        let length = rest.iter().position(|&byte| {
            quotes += usize::from(byte == b'"');
            matches!(byte, b'[' | b']') && quotes % 2 == 0 || byte == TERMINATOR || quotes > MOST_QUOTES
        })?;
        let (mut operands, after) = rest.split_at(length);
        let whole = &text[..text.len() - after.strip_prefix(b"]")?.len()];
        let is_padding = |byte| is_blank(byte) || byte == b'"';
        take_while(&mut operands, is_padding);
        Some(RawCommand { whole, name, operands: trim_end(operands, is_padding) })
    }
}

/// A name ends at white space. Only a known one may run into its operands, as in `[%clk1:25:41]`.
fn name_length(text: &[u8]) -> Option<usize> {
    let length = text.iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    if length > 0 && is_blank(text[length]) {
        return Some(length);
    }
    let known = NAMES.iter().find(|name| text.starts_with(name.as_bytes()))?.len();
    (!text[known].is_ascii_lowercase()).then_some(known)
}

/// Takes all up to the end of the next command off the front of `text`: what stands before it, and the command.
pub(crate) fn take_command<'a>(text: &mut &'a [u8]) -> Option<(&'a [u8], RawCommand<'a>)> {
    let mut rest = *text;
    loop {
        take_while(&mut rest, |byte| byte != b'[');
        if let Some(command) = RawCommand::at_start(rest) {
            let before = &text[..text.len() - rest.len()];
            *text = &rest[command.whole.len()..];
            return Some((before, command));
        }
        rest = rest.get(1..)?;
    }
}

/// The operands of each command called `name`.
pub(crate) fn operands_of<'a>(mut text: &'a [u8], name: &str) -> impl Iterator<Item = &'a [u8]> {
    std::iter::from_fn(move || take_command(&mut text))
        .filter_map(move |(_, command)| (command.name == name.as_bytes()).then_some(command.operands))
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
