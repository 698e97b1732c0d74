//! Counts offsets, lines and columns.

use super::token::{Span, Unit};

/// The place of the next byte.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub offset: u32,
    /// The same place in the input's units. The scanner moves it on after each step.
    pub units: u64,
    pub unit: Unit,
    line: u32,
    /// The offset of the line's start, moved on by each byte that takes no column.
    line_start: u32,
    pub opens_line: bool,
}

impl Cursor {
    pub const START: Cursor =
        Cursor { offset: 0, units: 0, unit: Unit::Byte, line: 1, line_start: 0, opens_line: true };

    /// Where `text` stands, if it is next.
    pub fn span_of(&self, text: &[u8]) -> Span {
        Span { to: self.units + self.unit.count(text), ..self.span(text.len()) }
    }

    /// Where the next `length` bytes stand, if they are ASCII.
    pub fn span(&self, length: usize) -> Span {
        Span {
            start: self.offset,
            end: self.offset.wrapping_add(length as u32),
            from: self.units,
            to: self.units + length as u64,
            line: self.line,
            column: self.offset.wrapping_sub(self.line_start).wrapping_add(1),
            opens_line: self.opens_line,
        }
    }

    /// Passes bytes that end no line and are no token.
    pub fn skip(&mut self, length: usize) {
        self.offset = self.offset.wrapping_add(length as u32);
    }

    /// Passes a line end, up to the offset `next`.
    pub fn start_line(&mut self, next: u32) {
        (self.offset, self.line_start) = (next, next);
        (self.line, self.opens_line) = (self.line.saturating_add(1), true);
    }

    /// Passes the first `length` bytes of `text`. The byte after them tells a lone CR from that of CR LF.
    pub fn pass(&mut self, text: &[u8], length: usize) {
        for index in 0..length {
            match text[index..] {
                [b'\r', b'\n', ..] => self.skip(1),
                [b'\r' | b'\n', ..] => self.start_line(self.offset.wrapping_add(1)),
                _ => self.skip(1),
            }
        }
    }

    /// Notes that `count` of the bytes passed on this line took no column.
    pub fn narrow(&mut self, count: usize) {
        self.line_start = self.line_start.wrapping_add(count as u32);
    }
}
