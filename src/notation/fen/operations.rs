//! Splits the operations of EPD (section 16.2 of the PGN standard) into opcodes and operands.

use super::fields::{is_separator, next_field};
use crate::text::{is_blank, is_one_of, take_while};

/// Opcodes that are known without a semicolon or a string after them. Another word is a faulty counter.
/// A field ends at an underscore, so `draw` covers `draw_claim` and the like.
const COMMON_OPCODES: &str =
    "acd acn acs am bm c0 c1 cc ce dm draw eco fmvn hmvc id noop pm pv rc resign sm sv";

pub(super) fn starts_with_operation(mut text: &[u8]) -> bool {
    take_while(&mut text, is_separator);
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && (text.contains(&b';')
            || Operations::new(text, false).assignment().is_some()
            || is_one_of(next_field(&mut text), COMMON_OPCODES)
            || next_field(&mut text).starts_with(b"\""))
}

/// A cursor over operations. It refuses nothing, as a FEN may be followed by any.
#[derive(Clone)]
pub(super) struct Operations<'a> {
    rest: &'a [u8],
    /// Whether underscores stand for the spaces. If not, words may hold them.
    is_underscored: bool,
    /// Whether the operands of an opcode come next.
    is_inside: bool,
    /// Whether that opcode had an equals sign, as in `id="7"`. The next such pair needs no semicolon.
    is_assigned: bool,
}

impl<'a> Operations<'a> {
    pub fn new(text: &'a [u8], is_underscored: bool) -> Operations<'a> {
        Operations { rest: text, is_underscored, is_inside: false, is_assigned: false }
    }

    fn is_space(&self, byte: u8) -> bool {
        is_blank(byte) || self.is_underscored && byte == b'_'
    }

    /// The name that comes next and what follows its equals sign. In `c0 =+` the signs are an operand.
    fn assignment(&self) -> Option<(&'a [u8], &'a [u8])> {
        let mut text = self.rest;
        let name = take_while(&mut text, |byte| {
            byte.is_ascii_alphanumeric() || byte == b'_' && !self.is_underscored
        });
        let gap = take_while(&mut text, |byte| self.is_space(byte));
        let value = text.strip_prefix(b"=").filter(|_| !name.is_empty())?;
        let has_word = value
            .iter()
            .take_while(|&&byte| byte != b';')
            .any(|&byte| byte.is_ascii_alphanumeric() || byte == b'"');
        (gap.is_empty() || has_word).then_some((name, value))
    }

    /// The opcode of the next operation. Operands that were not asked for are passed over.
    pub fn next_opcode(&mut self) -> Option<&'a [u8]> {
        while self.is_inside && self.next_operand().is_some() {}
        take_while(&mut self.rest, |byte| is_separator(byte) || byte == b';');
        let assignment = self.assignment();
        (self.is_inside, self.is_assigned) = (true, assignment.is_some());
        let Some((name, value)) = assignment else { return self.next_operand() };
        self.rest = value;
        Some(name)
    }

    /// The next word of this operation, or its next string with the quotes.
    pub fn next_operand(&mut self) -> Option<&'a [u8]> {
        let mut rest = self.rest;
        take_while(&mut rest, |byte| self.is_space(byte));
        self.rest = rest;
        // A name that ends in a digit may be the square of a promotion, as in `a8=Q`.
        if self.is_assigned
            && let Some((name, value)) = self.assignment()
            && (!name.last().is_some_and(u8::is_ascii_digit) || value.starts_with(b"\""))
        {
            return None;
        }
        let (mut length, mut is_quoted) = (0, false);
        while let Some(&byte) = self.rest.get(length)
            && (is_quoted || byte != b';' && !self.is_space(byte))
        {
            // A string starts its word, so that a stray quote cannot hide the counters after it.
            is_quoted = if byte == b'"' { length == 0 } else { is_quoted };
            length += if is_quoted && byte == b'\\' { 2 } else { 1 };
        }
        self.rest.split_off(..length.min(self.rest.len())).filter(|word| !word.is_empty())
    }
}
