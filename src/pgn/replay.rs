//! Follows a tape on a board.

use crate::notation::{Naming, make_plain_san};
use crate::pgn::tape::{CLOSE, OPEN};
use crate::position::Position;
use crate::types::Move;

/// A point in a line of play.
#[derive(Clone, Copy, Default)]
struct Point {
    position: Position,
    /// Where a variation here would start, once the line has a move. It is kept only where one can follow.
    previous: Position,
    has_moved: bool,
}

#[derive(Default)]
pub(crate) struct Replay {
    point: Point,
    /// Where each open variation returns to.
    returns: Vec<Point>,
}

impl Replay {
    pub fn new(start: &Position) -> Replay {
        let start = start.duplicate();
        Replay { point: Point { position: start, previous: start, has_moved: false }, returns: Vec::new() }
    }

    /// The position that the next move is played in.
    pub fn position(&self) -> &Position {
        &self.point.position
    }

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.returns.len()
    }

    /// Whether the line has a move yet.
    pub fn has_moved(&self) -> bool {
        self.point.has_moved
    }

    /// Takes the next entry of a sound tape.
    pub fn follow(&mut self, entry: u16) {
        let point = &mut self.point;
        if let Some(mv) = Move::from_code(entry) {
            (point.previous, point.has_moved) = (point.position.duplicate(), true);
            point.position.make_unchecked(mv);
        } else if entry == OPEN {
            self.returns.push(*point);
            (point.position, point.has_moved) = (point.previous, false);
        } else if entry == CLOSE {
            *point = self.returns.pop().unwrap_or(*point);
        }
    }

    /// Plays the first `length` bytes of `head`, if they are a legal move in the plainest English SAN.
    #[inline(always)]
    pub fn play_plain(&mut self, head: &[u8; 8], length: usize) -> Option<Move> {
        let point = &mut self.point;
        let before = point.position.duplicate();
        let mv = make_plain_san(&mut point.position, head, length)?;
        (point.previous, point.has_moved) = (before.duplicate(), true);
        Some(mv)
    }

    /// As [`Replay::follow`], and for a move it returns what its SAN says.
    /// `later` is as much of the tape after it as is known, and only saves time.
    #[inline(always)]
    pub fn step(&mut self, entry: u16, later: &[u16]) -> Option<Naming> {
        let Some(mv) = Move::from_code(entry) else {
            self.follow(entry);
            return None;
        };
        let point = &mut self.point;
        point.has_moved = true;
        if is_answered(later) {
            return Some(point.position.make_naming(mv));
        }
        point.previous = point.position.duplicate();
        let naming = point.position.make_naming(mv);
        Some(point.position.mark_mate(naming))
    }
}

/// Whether a legal move is next after any notes. Then the one before is no mate, and has no variation.
/// In order of their entries come legal moves, the null move, the brackets and the notes.
fn is_answered(later: &[u16]) -> bool {
    later.iter().find(|&&entry| entry <= CLOSE).is_some_and(|&entry| entry < Move::NULL.code())
}
