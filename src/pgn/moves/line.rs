//! Follows the position through moves and variations.

use crate::pgn::tape::{CLOSE, OPEN};
use crate::position::Position;
use crate::types::Move;

/// A point in a line of play.
#[derive(Clone, Copy, Default)]
struct Point {
    position: Position,
    has_move: bool,
    trail: Trail,
}

/// Finds the position that a variation starts from. Few moves have a variation, so nothing is kept to take one
/// back. The trail stays behind, and plays the tape's moves when it is asked, each of them once.
#[derive(Clone, Copy, Default)]
struct Trail {
    position: Position,
    /// The last move that it has met, which it has yet to play.
    pending: Option<Move>,
    /// Where it goes on in the tape. No bracket stands after that.
    index: usize,
}

impl Trail {
    /// The position before the last move on `tape`.
    fn catch_up(&mut self, tape: &[u16]) -> &Position {
        for mv in tape[self.index..].iter().filter_map(|&entry| Move::from_code(entry)) {
            if let Some(earlier) = self.pending.replace(mv) {
                self.position.make_unchecked(earlier);
            }
        }
        &self.position
    }
}

impl Point {
    /// The start of a line, whose moves will stand from `index` on in the tape.
    fn new(position: &Position, index: usize) -> Point {
        let trail = Trail { position: position.duplicate(), pending: None, index };
        Point { position: position.duplicate(), has_move: false, trail }
    }
}

/// The line being read, and the points that its enclosing variations return to.
#[derive(Default)]
pub(super) struct Line {
    point: Point,
    returns: Vec<Point>,
}

impl Line {
    pub fn restart(&mut self, position: &Position) {
        self.point = Point::new(position, 0);
        self.returns.clear();
    }

    pub fn position(&self) -> &Position {
        &self.point.position
    }

    pub fn has_move(&self) -> bool {
        self.point.has_move
    }

    /// Plays a legal move onto `tape`.
    pub fn play(&mut self, mv: Move, tape: &mut Vec<u16>) {
        self.point.position.make_unchecked(mv);
        self.record(mv, tape);
    }

    /// Plays the first `length` bytes of `head` onto `tape`, if they are a legal move in the plainest English SAN.
    #[inline(always)]
    pub fn play_plain(&mut self, head: &[u8; 8], length: usize, tape: &mut Vec<u16>) -> bool {
        let Some(mv) = self.point.position.make_plain_san(head, length) else { return false };
        self.record(mv, tape);
        true
    }

    #[inline(always)]
    fn record(&mut self, mv: Move, tape: &mut Vec<u16>) {
        self.point.has_move = true;
        tape.push(mv.code());
    }

    /// Begins an alternative to the last move, if there is one.
    pub fn branch(&mut self, tape: &mut Vec<u16>) -> bool {
        if !self.point.has_move {
            return false;
        }
        let start = Point::new(self.point.trail.catch_up(tape), tape.len() + 1);
        self.returns.push(std::mem::replace(&mut self.point, start));
        tape.push(OPEN);
        true
    }

    /// Returns to where the innermost variation began.
    pub fn leave(&mut self, tape: &mut Vec<u16>) {
        tape.push(CLOSE);
        if let Some(point) = self.returns.pop() {
            self.point = point;
            self.point.trail.index = tape.len();
        }
    }
}
