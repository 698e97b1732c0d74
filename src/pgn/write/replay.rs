//! Follows a tape on a board.

use crate::notation::San;
use crate::pgn::tape::{CLOSE, OPEN};
use crate::position::{Position, Undo};
use crate::types::Move;

/// A point in a line of play.
#[derive(Clone, Copy)]
struct Point {
    position: Position,
    /// The move that a variation here would replace.
    last: Option<(Move, Undo)>,
}

pub(crate) struct Replay {
    point: Point,
    /// Where each open variation returns to.
    returns: Vec<Point>,
}

impl Replay {
    pub fn new(start: &Position) -> Replay {
        Replay { point: Point { position: *start, last: None }, returns: Vec::new() }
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
        self.point.last.is_some()
    }

    /// Takes the next entry of a sound tape. For a move, it returns the SAN.
    pub fn step(&mut self, entry: u16) -> Option<San> {
        let point = &mut self.point;
        match entry {
            OPEN => {
                self.returns.push(*point);
                let (mv, undo) = point.last.take()?;
                point.position.unmake(mv, undo);
            }
            CLOSE => *point = self.returns.pop()?,
            _ => {
                let mv = Move::from_code(entry)?;
                let san = point.position.san_unchecked(mv);
                point.last = Some((mv, point.position.make_unchecked(mv)));
                return Some(san);
            }
        }
        None
    }
}
