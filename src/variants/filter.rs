use crate::movegen::Sink;
use crate::types::{Bitboard, Move, Role, Square};

/// Passes on the moves that `allowed` leaves. It is given a piece's role, its square and its targets.
/// Castling and en passant pass unjudged.
pub(super) struct Filter<'a, S, F> {
    pub sink: &'a mut S,
    pub allowed: F,
}

impl<S: Sink, F: Fn(Role, Square, Bitboard) -> Bitboard> Sink for Filter<'_, S, F> {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.sink.piece(role, from, (self.allowed)(role, from, targets));
    }

    fn pawns(&mut self, role: Role, targets: Bitboard, step: i32) {
        let is_allowed = |to: &Square| (self.allowed)(Role::Pawn, to.offset(-step), to.bit()).any();
        self.sink.pawns(role, targets.into_iter().filter(is_allowed).collect(), step);
    }

    fn special(&mut self, mv: Move) {
        self.sink.special(mv);
    }
}
