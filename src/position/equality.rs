//! Positions are equal when their FENs are.

use super::Position;
use std::hash::{Hash, Hasher};

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        // The key follows from the board, and settles most comparisons at once.
        self.piece_key == other.piece_key
            && self.board == other.board
            && self.turn == other.turn
            && self.castling == other.castling
            && self.en_passant() == other.en_passant()
            && self.halfmoves == other.halfmoves
            && self.fullmoves() == other.fullmoves()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.piece_key, self.turn, self.castling, self.en_passant(), self.halfmoves, self.fullmoves())
            .hash(state);
    }
}
