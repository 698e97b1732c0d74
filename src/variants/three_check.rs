//! A third check wins. A double check counts once.

use super::rules::{VariantEnd, VariantRules};
use crate::error::FenField;
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Color, Move};
use crate::variant_state::WINNING_CHECKS;

pub(super) struct ThreeCheck;

impl VariantRules for ThreeCheck {
    fn check_board(report: &mut Report) {
        report.check_standard_board();
        if report.setup.state().checks == [WINNING_CHECKS; 2] {
            report.impossible(FenField::Text, None, format_args!("both sides have given three checks"));
        }
    }

    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        VariantEnd::won_if(|color| position.state().checks[color as usize] >= WINNING_CHECKS)
    }

    #[inline(always)]
    fn make(position: &mut Position, mv: Move) -> Undo {
        let us = position.turn;
        let undo = position.make_standard(mv);
        let gives_check = position.standard_checkers().any();
        let checks = &mut position.state_mut().checks[us as usize];
        *checks = WINNING_CHECKS.min(*checks + u8::from(gives_check));
        undo
    }

    fn unmake(position: &mut Position, mv: Move, undo: Undo) {
        let (us, gave_check) = (!position.turn, position.standard_checkers().any());
        let checks = &mut position.state_mut().checks[us as usize];
        *checks = checks.saturating_sub(gave_check.into());
        position.unmake_standard(mv, undo);
    }

    /// Any piece but the king can give check.
    fn can_win(position: &Position, color: Color) -> bool {
        position.board.side(color).several()
    }
}
