//! Whether the pawn that has just passed a square can be captured there. Only then is that square
//! part of the position, as a FEN writes it and as repetition counts it.

use super::Position;
use crate::attacks;
use crate::board::Board;
use crate::types::{Bitboard, Color, Move, MoveKind, Role, Square};

impl Position {
    /// The en passant square, if the capture is legal.
    pub fn en_passant(&self) -> Option<Square> {
        if !self.is_standard() {
            let pawns = attacks::pawns(self.turn, self.board.pieces(self.turn, Role::Pawn));
            let is_legal = |_: &Square| self.legal_moves().iter().any(|mv| mv.kind() == MoveKind::EnPassant);
            return (self.passed & pawns).first().filter(is_legal);
        }
        self.passed.first().filter(|&to| self.board.en_passant_capturers(self.turn, to).any())
    }
}

impl Board {
    /// Whether a move of `us` leaves `king` attacked. Its change to the occupancy is replayed, which covers
    /// pins and en passant alike.
    #[inline(always)]
    pub(crate) fn is_attacked_after(
        &self,
        us: Color,
        king: Square,
        from: Square,
        to: Square,
        victim: Square,
    ) -> bool {
        let occupied = self.occupied() & !from.bit() & !victim.bit() | to.bit();
        self.attackers_among(king, !us, self.side(!us) & !victim.bit(), occupied).any()
    }

    /// The pawns of `us` that may legally capture the one that has passed `to`.
    #[inline(never)]
    pub(crate) fn en_passant_capturers(&self, us: Color, to: Square) -> Bitboard {
        let mut pawns = attacks::pawn_attackers(us, to) & self.pieces(us, Role::Pawn);
        let Some(king) = self.king(us) else { return pawns };
        for from in pawns {
            if self.is_attacked_after(us, king, from, to, Move::en_passant(from, to).victim_square()) {
                pawns ^= from.bit();
            }
        }
        pawns
    }
}
