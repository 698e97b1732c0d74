//! Guesses how far a position is from mate. A bad guess costs time, and never changes a verdict.

use crate::attacks;
use crate::position::Position;
use crate::types::{Color, Move, Role, Square};

pub(super) struct Guide {
    winner: Color,
}

impl Guide {
    pub fn new(winner: Color) -> Guide {
        Guide { winner }
    }

    /// Lower is nearer.
    pub fn rank(&mut self, position: &Position, _: Move) -> usize {
        let (board, winner) = (&position.board, self.winner);
        let Some(king) = board.king(!winner) else { return 0 };
        let flights = (attacks::king(king) & !board.side(!winner)).into_iter();
        let mut rank = 3 * flights.filter(|&square| board.attackers(square, winner).is_empty()).count();
        for square in board.side(winner) {
            rank += usize::from(match board.role_on(square) {
                Role::Pawn => 14 - winner.relative_rank(square.rank()),
                _ => distance(square, king),
            });
        }
        rank
    }
}

fn distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}
