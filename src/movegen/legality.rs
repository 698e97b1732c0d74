//! Judges one move without listing the others, by looking back from its target.

use crate::attacks;
use crate::position::Position;
use crate::types::{Bitboard, Move, MoveKind, Piece, Role, Square};

impl Position {
    /// Whether `mv` is legal here. The null move is not.
    pub fn is_legal(&self, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.to());
        if mv.kind() == MoveKind::Castling {
            return self.castling_fault(mv).is_none();
        }
        let role = self.board.role_on(from);
        self.complete_move(role, from, to, mv.promotion()) == Some(mv)
            && self.legal_origins_within(role, from.bit(), to).any()
    }

    /// Our pieces of `role` that could move to `to` if checks did not matter.
    #[inline(always)]
    pub(crate) fn origins(&self, role: Role, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.board.occupied());
        let reaching = if self.board.side(us).contains(to) {
            Bitboard::EMPTY
        } else if role != Role::Pawn {
            attacks::of(Piece { color: us, role }, to, occupied)
        } else if occupied.contains(to) || self.passed.contains(to) {
            // No pawn steps onto a passed square: the pawn that passed it is in the way.
            attacks::pawn_attackers(us, to)
        } else {
            let behind = to.bit().shift(-us.forward());
            behind | (behind & !occupied & Bitboard::rank(us.relative_rank(2))).shift(-us.forward())
        };
        reaching & self.board.pieces(us, role)
    }

    /// The move of a piece that can reach `to`, unless `promotion` is missing or out of place.
    #[inline(always)]
    pub(crate) fn complete_move(
        &self,
        role: Role,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Option<Move> {
        match (self.promotes(role, to), promotion) {
            (false, None) => Some(self.unpromoted_move(role, from, to)),
            (true, Some(piece)) if !matches!(piece, Role::Pawn | Role::King) => {
                Some(Move::promoting(from, to, piece))
            }
            _ => None,
        }
    }

    pub(crate) fn promotes(&self, role: Role, to: Square) -> bool {
        role == Role::Pawn && (!self.turn).back_rank().contains(to)
    }

    #[inline(always)]
    fn unpromoted_move(&self, role: Role, from: Square, to: Square) -> Move {
        if role == Role::Pawn && self.passed.contains(to) {
            Move::en_passant(from, to)
        } else {
            Move::plain(from, to)
        }
    }

    /// Our pieces of `role`, on any of `squares`, that may legally move to `to`.
    #[inline(never)]
    pub(crate) fn legal_origins_within(&self, role: Role, squares: Bitboard, to: Square) -> Bitboard {
        let mut origins = self.origins(role, to) & squares;
        let Some(king) = self.board.king(self.turn) else { return origins };
        let king = if role == Role::King { to } else { king };
        let victim =
            if role == Role::Pawn && self.passed.contains(to) { to.offset(-self.turn.forward()) } else { to };
        for from in origins {
            if self.board.is_attacked_after(self.turn, king, from, to, victim) {
                origins ^= from.bit();
            }
        }
        origins
    }
}
