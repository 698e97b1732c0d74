//! No move may give check, and the first king on the eighth rank wins.

use super::filter::Filter;
use super::rules::{VariantEnd, VariantRules};
use crate::attacks;
use crate::board::Board;
use crate::error::{FenField, IllegalReason};
use crate::movegen::{Sink, Threats};
use crate::position::Position;
use crate::setup::Report;
use crate::types::{Bitboard, Color, Role, Square};

const GOAL: Bitboard = Bitboard::rank(7);

pub(super) struct RacingKings;

impl VariantRules for RacingKings {
    /// `krbnNBRK` above `qrbnNBRQ`.
    const START: Board =
        Board::from_sets([0, 0x1818, 0x2424, 0x4242, 0x0081, 0x8100], [Bitboard(0xf0f0), Bitboard(0x0f0f)]);

    fn check_board(report: &mut Report) {
        report.check_kings(false);
        report.check_waiting_king();
        let (board, turn) = (report.setup.board, report.setup.turn);
        for pawn in board.role(Role::Pawn) {
            let message = format_args!("pawn on {pawn}, but Racing Kings has no pawns");
            report.impossible(FenField::Board, Some(pawn), message);
        }
        if let Some(king) = board.king(turn)
            && (board.attackers(king, !turn) & !board.role(Role::King)).any()
        {
            let message = format_args!("{turn} is in check, but Racing Kings has no checks");
            report.impossible(FenField::Board, Some(king), message);
        }
    }

    fn moves(position: &Position, sink: &mut impl Sink) {
        let (board, them) = (&position.board, !position.turn);
        let Some(king) = board.king(them) else { return };
        let (diagonal, straight) =
            (attacks::bishop(king, board.occupied()), attacks::rook(king, board.occupied()));
        let checking = [
            Bitboard::EMPTY,
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ];

        // No side is in check, so a piece that screens one of our sliders cannot slide along that line.
        // Only a king can stay on it.
        let threats = Threats::to(board, them, king);
        let screens = threats.diagonal_lines & !board.diagonal_sliders()
            | threats.straight_lines & !board.straight_sliders();
        let allowed = |role: Role, from: Square, targets: Bitboard| {
            if screens.contains(from) {
                (targets & threats.pin_lines()).only_if(role == Role::King)
            } else {
                targets & !checking[role as usize]
            }
        };
        position.standard_moves(&mut Filter { sink, allowed });
    }

    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        let arrived = position.board.role(Role::King) & GOAL;
        let first = position.board.color_on(arrived.first()?);
        if first == Color::White && !arrived.several() && black_may_draw(position) {
            return None;
        }
        Some(VariantEnd { winner: (!arrived.several()).then_some(first) })
    }

    fn refusal(
        position: &Position,
        role: Role,
        from: Square,
        to: Square,
    ) -> Option<(IllegalReason, &'static str)> {
        let cause = (IllegalReason::GivesCheck, "no move may give check in Racing Kings");
        position.keeps_king_safe(role, from, to).then_some(cause)
    }
}

/// White moved first, so Black gets one more turn if its king can arrive too.
fn black_may_draw(position: &Position) -> bool {
    let board = &position.board;
    let steps = board.king(Color::Black).map_or(Bitboard::EMPTY, attacks::king) & !board.side(Color::Black);
    position.turn == Color::Black
        && (steps & GOAL).into_iter().any(|to| board.attackers(to, Color::White).is_empty())
}
