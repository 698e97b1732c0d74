//! Judges one move without listing the others, by looking back from its target. A variant's move is
//! looked for in the list, so that its rules are written once.

use crate::attacks;
use crate::position::Position;
use crate::types::{Bitboard, Color, Move, MoveKind, Role, Square, Variant};

impl Position {
    /// Whether `mv` is legal here. The null move is not.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_mover(mv).is_some()
    }

    /// The role that moves, if `mv` is legal.
    #[inline(never)]
    pub(crate) fn legal_mover(&self, mv: Move) -> Option<Role> {
        let (from, to) = (mv.from(), mv.to());
        if !self.is_standard() {
            return self
                .legal_moves()
                .contains(&mv)
                .then(|| mv.dropped().unwrap_or(self.board.role_on(from)));
        }
        if mv.kind() == MoveKind::Castling {
            return self.castling_fault(mv).is_none().then_some(Role::King);
        }
        let role = self.board.role_on(from);
        let is_legal = self.origins(role, to).contains(from)
            && self.complete_move(role, from, to, mv.promotion()) == Some(mv)
            && self.keeps_king_safe(role, from, to);
        is_legal.then_some(role)
    }

    /// Our pieces of `role` that could move to `to` if checks did not matter.
    #[inline(always)]
    pub(crate) fn origins(&self, role: Role, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.board.occupied());
        let reaching = match role {
            Role::Pawn => self.pawn_origins(to) & self.board.role(Role::Pawn),
            Role::Knight => attacks::knight(to) & self.board.role(Role::Knight),
            Role::Bishop => attacks::bishop(to, occupied) & self.board.role(Role::Bishop),
            Role::Rook => attacks::rook(to, occupied) & self.board.role(Role::Rook),
            Role::Queen => attacks::queen(to, occupied) & self.board.role(Role::Queen),
            Role::King => attacks::king(to) & self.board.role(Role::King),
        };
        (reaching & self.board.side(us)).only_if(!self.board.side(us).contains(to))
    }

    #[inline(always)]
    fn pawn_origins(&self, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.board.occupied());
        // No pawn steps onto a passed square: the pawn that passed it is in the way.
        if (occupied | self.passed).contains(to) {
            return attacks::pawn_attackers(us, to);
        }
        let behind = to.bit().shift(-us.forward());
        behind | (behind & !occupied & self.double_step_ranks(us)).shift(-us.forward())
    }

    /// The ranks that a pawn of `color` may pass over. Those of the Horde may start from the first rank too.
    #[inline(always)]
    pub(crate) fn double_step_ranks(&self, color: Color) -> Bitboard {
        let is_horde = self.state().variant == Variant::Horde && color == Color::White;
        Bitboard::rank(color.relative_rank(2)) | Bitboard::rank(1).only_if(is_horde)
    }

    #[inline(always)]
    pub(crate) fn may_promote_to(&self, role: Role) -> bool {
        role != Role::Pawn && (role != Role::King || self.state().variant == Variant::Antichess)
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
            (true, Some(piece)) if self.may_promote_to(piece) => Some(Move::promoting(from, to, piece)),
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
        let origins = self.origins(role, to) & squares;
        origins.into_iter().filter(|&from| self.may_move(role, from, to)).collect()
    }

    /// The same, if there is exactly one.
    #[inline(always)]
    pub(crate) fn only_legal_origin(&self, role: Role, squares: Bitboard, to: Square) -> Option<Square> {
        let mut origins = self.origins(role, to) & squares;
        if origins.several() {
            origins = self.legal_origins_within(role, origins, to);
        }
        let from = origins.first()?;
        (!origins.several() && self.may_move(role, from, to)).then_some(from)
    }

    /// Whether a piece that can reach `to` may go there.
    #[inline(always)]
    fn may_move(&self, role: Role, from: Square, to: Square) -> bool {
        if self.is_standard() { self.keeps_king_safe(role, from, to) } else { self.lists_move(from, to) }
    }

    #[inline(never)]
    fn lists_move(&self, from: Square, to: Square) -> bool {
        self.legal_moves().iter().any(|mv| (mv.from(), mv.to()) == (from, to))
    }

    #[inline(always)]
    pub(crate) fn keeps_king_safe(&self, role: Role, from: Square, to: Square) -> bool {
        let Some(king) = self.board.king(self.turn) else { return true };
        let king = if role == Role::King { to } else { king };
        let victim =
            if role == Role::Pawn && self.passed.contains(to) { to.offset(-self.turn.forward()) } else { to };
        !self.board.is_attacked_after(self.turn, king, from, to, victim)
    }

    /// What a legal move captures.
    ///
    /// ```
    /// use quintessence_chess::{Position, Role};
    ///
    /// let position = Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?;
    /// assert_eq!(position.captured(position.parse_move("exd6")?), Some(Role::Pawn));
    /// assert_eq!(position.captured(position.parse_move("e6")?), None);
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn captured(&self, mv: Move) -> Option<Role> {
        let square = mv.victim_square();
        let is_capture = mv != Move::NULL && self.board.side(!self.turn).contains(square);
        is_capture.then(|| self.board.role_on(square))
    }

    /// Whether a legal move gives check.
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }

    /// Whether `mv` is legal, or is a null move that is allowed.
    #[inline]
    pub(crate) fn is_playable(&self, mv: Move, allow_null: bool) -> bool {
        if mv == Move::NULL {
            allow_null && !self.is_check() && self.variant_end().is_none()
        } else {
            self.is_legal(mv)
        }
    }
}
