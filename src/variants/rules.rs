use crate::board::Board;
use crate::error::IllegalReason;
use crate::movegen::Sink;
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Color, Move, Role, Square};

/// An ending that standard chess does not have.
#[derive(Clone, Copy)]
pub(crate) struct VariantEnd {
    pub winner: Option<Color>,
}

impl VariantEnd {
    /// A win for the first side of which `has_won` holds.
    #[inline(always)]
    pub(super) fn won_if(has_won: impl Fn(Color) -> bool) -> Option<VariantEnd> {
        let winner = if has_won(Color::White) { Color::White } else { Color::Black };
        has_won(winner).then_some(VariantEnd { winner: Some(winner) })
    }
}

/// Where a variant may differ. Each default is the rule of standard chess, unless it says otherwise.
pub(super) trait VariantRules {
    /// The pieces at the start.
    const START: Board = Position::START.board;

    /// Whether a side with no move has won.
    const STALEMATE_WINS: bool = false;

    /// Lists what is wrong with the pieces and the state.
    fn check_board(report: &mut Report) {
        report.check_standard_board();
    }

    /// The moves that are legal unless the game has reached its `end`.
    #[inline(always)]
    fn moves(position: &Position, sink: &mut impl Sink) {
        position.standard_moves(sink);
    }

    /// The variant's own ending, where it shows without a look at the moves.
    #[inline(always)]
    fn end(_: &Position) -> Option<VariantEnd> {
        None
    }

    /// Whether an attack on a king is a check.
    fn has_checks(_: &Board) -> bool {
        true
    }

    #[inline(always)]
    fn make(position: &mut Position, mv: Move) -> Undo {
        position.make_standard(mv)
    }

    fn unmake(position: &mut Position, mv: Move, undo: Undo) {
        position.unmake_standard(mv, undo);
    }

    /// Whether `color` has the material to win. By default any will do.
    fn can_win(_: &Position, _color: Color) -> bool {
        true
    }

    /// Why a piece that can reach `to` may not go there, if standard chess has no such reason.
    fn refusal(_: &Position, _: Role, _from: Square, _to: Square) -> Option<(IllegalReason, &'static str)> {
        None
    }
}
