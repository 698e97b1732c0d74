//! Castling, in the general form that Chess960 needs.

use super::threats::Threats;
use crate::error::IllegalReason;
use crate::position::Position;
use crate::types::{Bitboard, Color, Move};

/// The files that a castling king can step onto.
pub(super) const KING_FILES: Bitboard = Bitboard(!(Bitboard::file(0).0 | Bitboard::file(7).0));

/// Two squares of one rank, each given as a set, and the squares between them.
fn span(a: Bitboard, b: Bitboard) -> Bitboard {
    Bitboard(a.0.wrapping_sub(1) ^ b.0.wrapping_sub(1)) | a | b
}

/// One way to castle. It works on sets, so that the targets fold to constants in the generator.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub rook: Bitboard,
    /// The squares that must not be attacked.
    pub king_path: Bitboard,
    /// The squares that must be empty.
    pub way: Bitboard,
}

impl Castling {
    #[inline(always)]
    pub fn new(us: Color, king: Bitboard, rook: Bitboard, kingside: bool) -> Castling {
        let (king_to, rook_to) = Move::castled_squares(us.relative_rank(0), kingside);
        let king_path = span(king, king_to.bit());
        Castling { rook, king_path, way: (king_path | span(rook, rook_to.bit())) ^ king ^ rook }
    }

    /// A rook that is pinned along the rank would leave the king facing the pinner.
    pub fn is_safe(&self, attacked: Bitboard, threats: &Threats) -> bool {
        (self.king_path & attacked | self.rook & threats.straight_lines).is_empty()
    }
}

impl Position {
    /// The castling move on one side, if the right to it stands. It may not be legal now.
    pub(crate) fn castling_move(&self, kingside: bool) -> Option<Move> {
        let rook = (self.castling & self.board.rooks_beside_king(self.turn, kingside)).first()?;
        Some(Move::castling(self.board.king(self.turn)?, rook))
    }

    /// Why a move of kind castling is illegal.
    #[inline(never)]
    pub(crate) fn castling_fault(&self, mv: Move) -> Option<IllegalReason> {
        if self.castling_move(mv.is_kingside()) != Some(mv) {
            return Some(IllegalReason::NoCastlingRight);
        }
        if !self.is_standard() && self.is_legal(mv) {
            return None;
        }
        let threats = self.threats_to(self.turn, mv.from());
        if threats.checkers.any() && self.has_checks() {
            return Some(IllegalReason::CastlingInCheck);
        }
        let castling = Castling::new(self.turn, mv.from().bit(), mv.to().bit(), mv.is_kingside());
        if (castling.way & self.board.occupied()).any() {
            return Some(IllegalReason::CastlingBlocked);
        }
        let attacked =
            castling.king_path.into_iter().filter(|&square| self.board.attackers(square, !self.turn).any());
        let is_safe = self.is_standard() && castling.is_safe(attacked.collect(), &threats);
        (!is_safe).then_some(IllegalReason::CastlingThroughCheck)
    }
}
