//! Captures are forced, kings are plain pieces, and the side with no move wins.

use super::rules::{VariantEnd, VariantRules};
use crate::attacks::{self, Occupancy};
use crate::board::Board;
use crate::error::{FenField, IllegalReason};
use crate::movegen::Sink;
use crate::position::Position;
use crate::setup::Report;
use crate::types::{Bitboard, Color, Move, Role, Square};

pub(super) struct Antichess;

impl VariantRules for Antichess {
    const STALEMATE_WINS: bool = true;

    fn check_board(report: &mut Report) {
        if report.setup.board.occupied().is_empty() {
            report.impossible(FenField::Board, None, format_args!("the board is empty"));
        }
        report.check_pawns(Bitboard::EMPTY);
    }

    fn moves(position: &Position, sink: &mut impl Sink) {
        let (board, us) = (&position.board, position.turn);
        let targets = if can_capture(position) { board.side(!us) } else { !board.occupied() };
        for from in board.pieces(us, Role::King) {
            sink.piece(Role::King, from, attacks::king(from) & targets);
        }
        position.unpinned_moves(targets, &mut AlsoToKing(sink));
        if let Some(to) = position.passed.first() {
            for from in attacks::pawn_attackers(us, to) & board.pieces(us, Role::Pawn) {
                sink.special(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        VariantEnd::won_if(|color| position.board.side(color).is_empty())
    }

    fn has_checks(_: &Board) -> bool {
        false
    }

    fn can_win(position: &Position, color: Color) -> bool {
        let board = &position.board;
        let (ours, theirs) = (board.side(color), board.side(!color));
        if ours.is_empty() || theirs.is_empty() {
            ours.is_empty()
        } else if board.occupied() == board.role(Role::Bishop) {
            // Each of our bishops needs an enemy on its shade, to be taken by.
            [Bitboard::DARK, !Bitboard::DARK]
                .iter()
                .all(|&shade| (ours & shade).is_empty() || (theirs & shade).any())
        } else if board.occupied() == board.role(Role::Knight) && board.occupied().len() == 2 {
            // A knight takes on the other shade, and each move changes shades. So only one side can ever take.
            let mover_takes = (board.occupied() & Bitboard::DARK).len() == 1;
            mover_takes != (position.turn == color)
        } else {
            true
        }
    }

    fn refusal(_: &Position, _: Role, _: Square, _: Square) -> Option<(IllegalReason, &'static str)> {
        Some((IllegalReason::CaptureRequired, "a capture is possible, and in Antichess it must be made"))
    }
}

#[inline(always)]
fn can_capture(position: &Position) -> bool {
    let (board, us) = (&position.board, position.turn);
    let (ours, theirs, occupancy) = (board.side(us), board.side(!us), Occupancy::new(board.occupied()));
    if (attacks::pawns(us, ours & board.role(Role::Pawn)) & (theirs | position.passed)).any() {
        return true;
    }
    let mut attacked = Bitboard::EMPTY;
    for from in ours & board.role(Role::Knight) {
        attacked |= attacks::knight(from);
    }
    for from in ours & board.role(Role::King) {
        attacked |= attacks::king(from);
    }
    for from in ours & board.diagonal_sliders() {
        attacked |= occupancy.diagonal(from);
    }
    for from in ours & board.straight_sliders() {
        attacked |= occupancy.straight(from);
    }
    (attacked & theirs).any()
}

/// Lets a pawn that promotes become a king too.
struct AlsoToKing<'a, S>(&'a mut S);

impl<S: Sink> Sink for AlsoToKing<'_, S> {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.0.piece(role, from, targets);
    }

    #[inline(always)]
    fn pawns(&mut self, role: Role, targets: Bitboard, step: i32) {
        self.0.pawns(role, targets, step);
    }

    fn special(&mut self, mv: Move) {
        self.0.special(mv);
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i32) {
        self.0.promotions(targets, step);
        self.0.pawns(Role::King, targets, step);
    }
}
