//! When two positions are the same (article 9.2).

use crate::position::{Position, Undo};
use crate::types::Move;

impl Position {
    /// How often this position has stood, this time included, given the moves that led here, latest first.
    ///
    /// Positions are the same when pieces, turn, castling rights and legal en passant captures are.
    /// They are compared whole, so no hash collision can end a game.
    pub fn repetitions(&self, latest_first: impl IntoIterator<Item = (Move, Undo)>) -> u32 {
        let mut earlier = *self;
        let mut count = 1;
        for (mv, undo) in latest_first.into_iter().take(self.halfmoves.into()) {
            earlier.unmake(mv, undo);
            count += u32::from(earlier.is_repetition_of(self));
        }
        count
    }
}
