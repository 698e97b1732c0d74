//! When two positions are the same (article 9.2).

use crate::position::{Position, Undo};
use crate::types::{Move, Variant};

impl Position {
    /// How often this position has stood, this time included, given the moves that led here, latest first.
    ///
    /// Positions are the same when pieces, turn, castling rights and legal en passant captures are.
    /// They are compared whole, so no hash collision can end a game.
    pub fn repetitions(&self, latest_first: impl IntoIterator<Item = (Move, Undo)>) -> u32 {
        let mut earlier = *self;
        let mut count = 1;
        for (mv, undo) in latest_first.into_iter().take(self.reversible_plies()) {
            earlier.unmake(mv, undo);
            count += u32::from(earlier.is_repetition_of(self));
        }
        count
    }

    /// How far back this position may have stood. In Crazyhouse, drops can undo any capture or pawn move.
    pub(crate) fn reversible_plies(&self) -> usize {
        if self.state().variant == Variant::Crazyhouse { usize::MAX } else { self.halfmoves.into() }
    }
}
