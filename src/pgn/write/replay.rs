//! Follows a tape on a board.

use crate::notation::San;
use crate::pgn::tape::{CLOSE, OPEN};
use crate::position::Position;
use crate::types::Move;

/// A point in a line of play.
#[derive(Clone, Copy)]
struct Point {
    position: Position,
    /// Where a variation here would start, once the line has a move.
    previous: Position,
    has_moved: bool,
}

pub(crate) struct Replay {
    point: Point,
    /// Where each open variation returns to.
    returns: Vec<Point>,
}

impl Replay {
    pub fn new(start: &Position) -> Replay {
        Replay { point: Point { position: *start, previous: *start, has_moved: false }, returns: Vec::new() }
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

    /// Takes the next entry of a sound tape. For a move, it returns the SAN.
    pub fn step(&mut self, entry: u16) -> Option<San> {
        let point = &mut self.point;
        match entry {
            OPEN => {
                self.returns.push(*point);
                (point.position, point.has_moved) = (point.previous, false);
            }
            CLOSE => *point = self.returns.pop()?,
            _ => {
                let mv = Move::from_code(entry)?;
                (point.previous, point.has_moved) = (point.position.duplicate(), true);
                return Some(point.position.make_naming(mv));
            }
        }
        None
    }
}
