//! Counts offsets, lines and columns.

use super::token::Span;

/// The place of the next byte.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub offset: u32,
    line: u32,
    /// The offset of the line's start, moved on by each byte that takes no column.
    line_start: u32,
    pub opens_line: bool,
}

impl Cursor {
    pub const START: Cursor = Cursor { offset: 0, line: 1, line_start: 0, opens_line: true };

    /// Where the next `length` bytes stand.
    pub fn span(&self, length: usize) -> Span {
        Span {
            start: self.offset,
            end: self.offset.wrapping_add(length as u32),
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
        *self =
            Cursor { offset: next, line: self.line.saturating_add(1), line_start: next, opens_line: true };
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
