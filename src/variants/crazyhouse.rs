//! What a side captures goes to its pocket, from where it may be dropped on any empty square.

use super::rules::VariantRules;
use crate::attacks;
use crate::error::FenField;
use crate::movegen::Sink;
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Bitboard, Color, Move, Role};
use crate::variant_state::check_piece_count;

pub(super) struct Crazyhouse;

impl VariantRules for Crazyhouse {
    fn check_board(report: &mut Report) {
        report.check_standard_board();
        let (board, state) = (report.setup.board, *report.setup.state());
        report.faults.extend(check_piece_count(board.occupied().len() + state.pieces_in_pockets()).err());
        let promotable = board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King);
        for square in state.promoted & !promotable {
            let message =
                format_args!("{square} is marked as promoted, but has no piece that a pawn can become");
            report.impossible(FenField::Board, Some(square), message);
        }
    }

    #[inline(always)]
    fn moves(position: &Position, sink: &mut impl Sink) {
        position.standard_moves(sink);
        let pocket = &position.state().pockets[position.turn as usize];
        if *pocket == [0; 5] {
            return;
        }
        let checkers = position.standard_checkers();
        let targets = match (checkers.first(), position.board.king(position.turn)) {
            (Some(checker), Some(king)) => attacks::between(king, checker).only_if(!checkers.several()),
            _ => !position.board.occupied(),
        };
        sink.drops(Role::Pawn, (targets & !Bitboard::BACK_RANKS).only_if(pocket[0] > 0));
        for role in Role::PROMOTIONS {
            sink.drops(role, targets.only_if(pocket[role as usize] > 0));
        }
    }

    /// The undo's note is 1 if the captured piece was a promoted one.
    #[inline(always)]
    fn make(position: &mut Position, mv: Move) -> Undo {
        let (us, to) = (position.turn, mv.to().bit());
        if let Some(role) = mv.dropped() {
            let undo = position.make_standard(Move::NULL);
            position.board.toggle(us, role, to);
            let count = &mut position.state_mut().pockets[us as usize][role as usize];
            *count = count.saturating_sub(1);
            if role == Role::Pawn {
                position.halfmoves = 0;
            }
            return undo;
        }
        let undo = position.make_standard(mv);
        let took_promoted = undo.captured.is_some() && (position.state().promoted & to).any();
        if let Some(count) = pocket_for(position, us, undo, took_promoted) {
            *count = count.saturating_add(1);
        }
        if mv != Move::NULL {
            // A promoted rook never castles, so castling finds no mark on its target.
            let promoted = &mut position.state_mut().promoted;
            let is_marked = promoted.contains(mv.from()) || mv.promotion().is_some();
            *promoted = *promoted & !(mv.from().bit() | to) | to.only_if(is_marked);
        }
        undo.with_note(took_promoted.into())
    }

    fn unmake(position: &mut Position, mv: Move, undo: Undo) {
        let (us, to, took_promoted) = (!position.turn, mv.to().bit(), undo.note() == 1);
        if let Some(role) = mv.dropped() {
            position.board.toggle(us, role, to);
            let count = &mut position.state_mut().pockets[us as usize][role as usize];
            *count = count.saturating_add(1);
            return position.unmake_standard(Move::NULL, undo);
        }
        if let Some(count) = pocket_for(position, us, undo, took_promoted) {
            *count = count.saturating_sub(1);
        }
        if mv != Move::NULL {
            let promoted = &mut position.state_mut().promoted;
            let was_marked = (*promoted & to).any() && mv.promotion().is_none();
            *promoted = *promoted & !to | to.only_if(took_promoted) | mv.from().bit().only_if(was_marked);
        }
        position.unmake_standard(mv, undo);
    }

    /// Material never leaves the game, so only two kings and one minor piece that was no pawn are too little.
    fn can_win(position: &Position, _: Color) -> bool {
        let (board, state) = (&position.board, position.state());
        let has =
            |role| board.role(role).any() || Color::ALL.iter().any(|&color| state.pocket(color, role) > 0);
        board.occupied().len() + state.pieces_in_pockets() > 3
            || state.promoted.any()
            || [Role::Pawn, Role::Rook, Role::Queen].into_iter().any(has)
    }
}

/// The count in the pocket of `us` that a capture adds to.
#[inline(always)]
fn pocket_for(position: &mut Position, us: Color, undo: Undo, took_promoted: bool) -> Option<&mut u8> {
    let role = if took_promoted { Role::Pawn } else { undo.captured? };
    position.state_mut().pockets[us as usize].get_mut(role as usize)
}
