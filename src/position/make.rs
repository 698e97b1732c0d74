use super::Position;
use crate::types::{Bitboard, Color, IfVariants, Move, MoveKind, Role, Square};

/// What a move destroys, and [`Position::unmake`] needs to put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    pub(crate) castling: Bitboard,
    pub(crate) passed: Bitboard,
    pub(crate) halfmoves: u16,
    pub(crate) captured: Option<Role>,
    /// Up to 36 bits, which only the variant's rules read.
    pub(crate) note: IfVariants<u64>,
}

impl Undo {
    /// What the move captured.
    pub const fn captured(&self) -> Option<Role> {
        self.captured
    }

    #[inline(always)]
    pub(crate) const fn note(&self) -> u64 {
        *self.note.or(&0)
    }

    #[inline(always)]
    pub(crate) const fn with_note(self, note: u64) -> Undo {
        Undo { note: IfVariants::new(note), ..self }
    }
}

impl Position {
    /// Plays a move that is known to be legal here, or [`Move::NULL`] out of check.
    /// Any other move leaves a position that means nothing.
    pub fn make_unchecked(&mut self, mv: Move) -> Undo {
        if self.is_standard() { self.make_standard(mv) } else { self.make_variant(mv) }
    }

    #[inline(always)]
    pub(crate) fn make_standard(&mut self, mv: Move) -> Undo {
        // Inlined, so that the undo is built where it is kept. Copying it just after stalls the processor.
        let (castling, passed, halfmoves) = (self.castling, self.passed, self.halfmoves);
        Undo { castling, passed, halfmoves, captured: self.advance(mv), note: IfVariants::new(0) }
    }

    /// [`Position::make_unchecked`], inlined for a caller that knows which `role` moves.
    #[inline(always)]
    pub(crate) fn make_moving(&mut self, role: Role, mv: Move) -> Undo {
        if !self.is_standard() {
            return self.make_variant(mv);
        }
        let (castling, passed, halfmoves) = (self.castling, self.passed, self.halfmoves);
        let captured = if mv.is_plain() {
            self.make_step(self.turn, role, mv.from().bit(), mv.to().bit())
        } else {
            self.advance(mv)
        };
        Undo { castling, passed, halfmoves, captured, note: IfVariants::new(0) }
    }

    /// Returns what was captured.
    #[inline(never)]
    fn advance(&mut self, mv: Move) -> Option<Role> {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let role = if mv.is_plain() {
            self.board.role_on(from)
        } else {
            let Some(role) = mv.promotion() else { return self.make_special(mv) };
            role
        };
        self.make_step(us, role, from.bit(), to.bit())
    }

    /// A copy that is cheap for the reason that `Board::duplicate` is.
    pub(crate) fn duplicate(&self) -> Position {
        Position { board: self.board.duplicate(), ..*self }
    }

    #[inline(never)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut child = self.duplicate();
        child.make_unchecked(mv);
        child
    }

    /// The position after [`Position::make_step`], in standard chess.
    #[inline(always)]
    pub(crate) fn after_step(&self, us: Color, role: Role, from: Bitboard, to: Bitboard) -> Position {
        let mut child = self.duplicate();
        child.make_step(us, role, from, to);
        child
    }

    fn pass_turn(&mut self, us: Color) {
        self.turn = !us;
        self.plies = self.plies.saturating_add(1);
    }

    /// A move of one piece, which lands as a `role`. `us` is the side to move, and each set holds one square.
    /// Returns what was captured.
    #[inline(always)]
    fn make_step(&mut self, us: Color, role: Role, from: Bitboard, to: Bitboard) -> Option<Role> {
        let is_pawn = (self.board.role(Role::Pawn) & from).any();
        let captured =
            if (self.board.side(!us) & to).any() { Some(self.board.role_on(to.only())) } else { None };
        self.halfmoves = if is_pawn || captured.is_some() { 0 } else { self.halfmoves.saturating_add(1) };
        self.pass_turn(us);
        self.board.move_piece(us, role, from, to);

        // The square ahead of a pawn is also the one behind its target only after a double step.
        self.passed = (from.shift(us.forward()) & to.shift(-us.forward())).only_if(role == Role::Pawn);
        self.castling &= !(from | to | us.back_rank().only_if(role == Role::King));
        captured
    }

    /// Castling, en passant and the null move. Returns what was captured.
    #[inline(never)]
    fn make_special(&mut self, mv: Move) -> Option<Role> {
        let us = self.turn;
        self.pass_turn(us);
        self.passed = Bitboard::EMPTY;
        self.halfmoves = self.halfmoves.saturating_add(1);
        self.toggle_special(us, mv);
        match mv.kind() {
            MoveKind::Castling => self.castling &= !us.back_rank(),
            MoveKind::EnPassant => {
                self.toggle(!us, Role::Pawn, mv.victim_square());
                self.halfmoves = 0;
                return Some(Role::Pawn);
            }
            _ => {}
        }
        None
    }

    /// Takes back the last move, given with what making it returned.
    #[inline(always)]
    pub fn unmake(&mut self, mv: Move, undo: Undo) {
        if self.is_standard() { self.unmake_standard(mv, undo) } else { self.unmake_variant(mv, undo) }
    }

    #[inline(always)]
    pub(crate) fn unmake_standard(&mut self, mv: Move, undo: Undo) {
        let us = !self.turn;
        if mv.is_plain() {
            let (role, from, to) = (self.board.role_on(mv.to()), mv.from(), mv.to());
            self.board.move_piece(us, role, to.bit(), from.bit());
        } else {
            self.toggle_special(us, mv);
        }
        if let Some(role) = undo.captured {
            self.toggle(!us, role, mv.victim_square());
        }
        self.turn = us;
        self.plies = self.plies.saturating_sub(1);
        (self.castling, self.passed, self.halfmoves) = (undo.castling, undo.passed, undo.halfmoves);
    }

    /// Moves our own pieces for a special move. Doing it twice undoes it.
    fn toggle_special(&mut self, us: Color, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        match mv.kind() {
            MoveKind::Promotion(role) => {
                self.toggle(us, Role::Pawn, from);
                self.toggle(us, role, to);
            }
            MoveKind::Castling => {
                let (king_to, rook_to) = mv.castling_targets();
                self.slide(us, Role::King, from, king_to);
                self.slide(us, Role::Rook, to, rook_to);
            }
            MoveKind::EnPassant => self.slide(us, Role::Pawn, from, to),
            _ => {}
        }
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.board.toggle(color, role, square.bit());
    }

    /// `from` may equal `to`, as it can for king or rook in Chess960 castling.
    #[inline(always)]
    fn slide(&mut self, color: Color, role: Role, from: Square, to: Square) {
        self.board.toggle(color, role, from.bit() ^ to.bit());
    }
}
