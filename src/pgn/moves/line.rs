//! Follows the position through moves and variations.

use crate::position::{Position, Undo};
use crate::types::Move;

/// A point in a line of play.
#[derive(Clone, Copy, Default)]
struct Point {
    position: Position,
    /// The move that a variation here would replace.
    last: Option<(Move, Undo)>,
}

/// The line being read, and the points that its enclosing variations return to.
#[derive(Default)]
pub(super) struct Line {
    point: Point,
    returns: Vec<Point>,
}

impl Line {
    pub fn restart(&mut self, position: Position) {
        self.point = Point { position, last: None };
        self.returns.clear();
    }

    pub fn position(&self) -> &Position {
        &self.point.position
    }

    pub fn has_move(&self) -> bool {
        self.point.last.is_some()
    }

    /// Plays a legal move.
    pub fn play(&mut self, mv: Move) {
        self.point.last = Some((mv, self.point.position.make_unchecked(mv)));
    }

    /// Plays the first `length` bytes of `head` onto `tape`, if they are a legal move in the plainest English SAN.
    #[inline(always)]
    pub fn play_plain(&mut self, head: &[u8; 8], length: usize, tape: &mut Vec<u16>) -> bool {
        let Some((mv, undo)) = self.point.position.make_plain_san(head, length) else { return false };
        self.point.last = Some((mv, undo));
        tape.push(mv.code());
        true
    }

    /// Begins an alternative to the last move, if there is one.
    pub fn branch(&mut self) -> bool {
        let Some((mv, undo)) = self.point.last else { return false };
        self.returns.push(self.point);
        self.point.position.unmake(mv, undo);
        self.point.last = None;
        true
    }

    /// Returns to where the innermost variation began.
    pub fn leave(&mut self) {
        self.point = self.returns.pop().unwrap_or(self.point);
    }
}
