use crate::attacks::Occupancy;
use crate::board::Board;
use crate::types::{Bitboard, Move, Role, Square};

/// Receives each legal move once.
pub(crate) trait Sink {
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Each target's pawn stands `step` squares back in the numbering, and lands as a `role`.
    fn pawns(&mut self, role: Role, targets: Bitboard, step: i32);
    /// Castling, en passant or a drop.
    fn special(&mut self, mv: Move);

    fn drops(&mut self, role: Role, targets: Bitboard) {
        for to in targets {
            self.special(Move::dropping(role, to));
        }
    }

    /// Pawns that reach the last rank.
    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i32) {
        for role in Role::PROMOTIONS {
            self.pawns(role, targets, step);
        }
    }

    /// The sliders among `movers`, which may move to any of `targets` that they reach.
    #[inline(always)]
    fn sliders(&mut self, board: &Board, movers: Bitboard, occupancy: Occupancy, targets: Bitboard) {
        for from in movers & board.diagonal_sliders() {
            self.piece(board.slider_on(from, Role::Bishop), from, occupancy.diagonal(from) & targets);
        }
        for from in movers & board.straight_sliders() {
            self.piece(board.slider_on(from, Role::Rook), from, occupancy.straight(from) & targets);
        }
    }
}

/// Counts moves.
pub(crate) struct Count(pub u32);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: Role, targets: Bitboard, _: i32) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn drops(&mut self, _: Role, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn sliders(&mut self, board: &Board, movers: Bitboard, occupancy: Occupancy, targets: Bitboard) {
        self.0 += occupancy.count_diagonal(movers & board.diagonal_sliders(), targets);
        self.0 += occupancy.count_straight(movers & board.straight_sliders(), targets);
    }
}
