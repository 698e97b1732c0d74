//! A capture blows up the captor, the victim, and all but the pawns around the square of arrival.

use super::filter::Filter;
use super::rules::{VariantEnd, VariantRules};
use crate::attacks::{self, Occupancy};
use crate::board::Board;
use crate::error::IllegalReason;
use crate::movegen::{Castling, Sink, Threats, attacked_within};
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Bitboard, Color, Move, Piece, Role, Square};

pub(super) struct Atomic;

impl VariantRules for Atomic {
    /// The side to move may have lost its king.
    fn check_board(report: &mut Report) {
        let turn = report.setup.turn;
        report.check_king(turn, true);
        report.check_king(!turn, false);
        report.check_pawns(Bitboard::EMPTY);
        if Atomic::has_checks(&report.setup.board) {
            report.check_waiting_king();
        }
    }

    fn moves(position: &Position, sink: &mut impl Sink) {
        let (board, us) = (&position.board, position.turn);
        let (Some(king), Some(their_king)) = (board.king(us), board.king(!us)) else { return };
        let (theirs, empty) = (board.side(!us), !board.occupied());
        // An enemy that took our king beside its own would blow up both, so there it is safe.
        let shelter = attacks::king(their_king);

        let steps = attacks::king(king) & empty;
        if steps.any() {
            let attacked = attacked_within(board, !us, king, steps, Occupancy::new(board.occupied()));
            sink.piece(Role::King, king, steps & (shelter | !attacked));
        }
        for rook in position.castling & us.back_rank() {
            if may_castle(position, Move::castling(king, rook), shelter) {
                sink.special(Move::castling(king, rook));
            }
        }

        let threats = if shelter.contains(king) { Threats::NONE } else { Threats::to(board, us, king) };
        let quiet = match threats.checkers.len() {
            0 => empty,
            1 => empty & threats.evasion_targets(king),
            _ => Bitboard::EMPTY,
        };
        let victims = theirs & !attacks::king(king);
        let survives = |from: Square, to: Square, victim: Square| {
            let gone = blast(board, to) | from.bit() | victim.bit();
            shelter.contains(king)
                || gone.contains(their_king)
                || board.attackers_among(king, !us, theirs & !gone, board.occupied() & !gone).is_empty()
        };

        position.unpinned_moves(
            quiet | victims,
            &mut Filter {
                sink,
                allowed: |_, from: Square, targets: Bitboard| {
                    let mut allowed = targets & quiet;
                    if threats.pin_lines().contains(from) {
                        allowed &= attacks::line(king, from);
                    }
                    for to in targets & victims {
                        allowed |= to.bit().only_if(survives(from, to, to));
                    }
                    allowed
                },
            },
        );
        if let Some(to) = (position.passed & !attacks::king(king)).first() {
            for from in attacks::pawn_attackers(us, to) & board.pieces(us, Role::Pawn) {
                let mv = Move::en_passant(from, to);
                if survives(from, to, mv.victim_square()) {
                    sink.special(mv);
                }
            }
        }
    }

    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        VariantEnd::won_if(|color| position.board.pieces(!color, Role::King).is_empty())
    }

    /// Not while the kings touch, nor once one is gone.
    fn has_checks(board: &Board) -> bool {
        let kings = board.role(Role::King);
        kings.several() && (attacks::king(kings.only()) & kings).is_empty()
    }

    /// The undo's note has four bits for each square of the `zone`, which name the piece that blew up there.
    #[inline(always)]
    fn make(position: &mut Position, mv: Move) -> Undo {
        let undo = position.make_standard(mv);
        if undo.captured.is_none() {
            return undo;
        }
        let (board, mut note) = (&mut position.board, 0);
        for square in blast(board, mv.to()) {
            let (color, role) = (board.color_on(square), board.role_on(square));
            board.toggle(color, role, square.bit());
            note |= ((role as u64 + 1) | (color as u64) << 3) << note_offset(mv.to(), square);
            position.castling &= !(square.bit() | color.back_rank().only_if(role == Role::King));
        }
        undo.with_note(note)
    }

    fn unmake(position: &mut Position, mv: Move, undo: Undo) {
        for square in zone(mv.to()).only_if(undo.captured.is_some()) {
            let bits = (undo.note() >> note_offset(mv.to(), square)) as u32;
            if let Some(role) = Role::from_index((bits & 7).wrapping_sub(1)) {
                position.board.set(square, Some(Piece { color: Color::white_if(bits & 8 == 0), role }));
            }
        }
        position.unmake_standard(mv, undo);
    }

    fn can_win(position: &Position, color: Color) -> bool {
        let board = &position.board;
        let (kings, bishops) = (board.role(Role::King), board.role(Role::Bishop));
        let (ours, theirs) = (board.side(color) & !kings, board.side(!color) & !kings);
        if !kings.several() {
            (kings & board.side(color)).any()
        } else if ours.is_empty() {
            false
        } else if theirs.any() {
            // An enemy piece may blow up beside its king, unless ours can never take it.
            let never_meet = |shade: Bitboard| (ours & !shade | theirs & shade).is_empty();
            ours | theirs != bishops || !(never_meet(Bitboard::DARK) || never_meet(!Bitboard::DARK))
        } else {
            // A bare king must be mated, which one rook, one minor piece or two knights cannot do.
            let too_few = if ours == board.role(Role::Knight) { 2 } else { 1 };
            (board.role(Role::Queen) | board.role(Role::Pawn)).any() || ours.len() > too_few
        }
    }

    fn refusal(
        position: &Position,
        role: Role,
        from: Square,
        to: Square,
    ) -> Option<(IllegalReason, &'static str)> {
        let (board, us) = (&position.board, position.turn);
        let captures = board.side(!us).contains(to) || role == Role::Pawn && from.file() != to.file();
        if captures && (zone(to) & board.pieces(us, Role::King)).any() {
            Some((IllegalReason::ExplodesOwnKing, "the capture would blow up its own king"))
        } else {
            let cause = (IllegalReason::KingInCheck, "the king would be in check after the explosion");
            captures.then_some(cause)
        }
    }
}

/// A square and those around it.
#[inline(always)]
fn zone(centre: Square) -> Bitboard {
    attacks::king(centre) | centre.bit()
}

/// The squares that a capture on `centre` clears.
#[inline(always)]
pub(super) fn blast(board: &Board, centre: Square) -> Bitboard {
    attacks::king(centre) & board.occupied() & !board.role(Role::Pawn) | centre.bit()
}

fn note_offset(centre: Square, square: Square) -> u32 {
    4 * (zone(centre) & Bitboard(square.bit().0 - 1)).len()
}

/// Each square of the king's path must be unattacked or in `shelter`, the last with the rook already moved.
#[inline(always)]
fn may_castle(position: &Position, mv: Move, shelter: Bitboard) -> bool {
    let (board, them) = (&position.board, !position.turn);
    let castling = Castling::new(position.turn, mv.from().bit(), mv.to().bit(), mv.is_kingside());
    if (castling.way & board.occupied()).any() {
        return false;
    }
    let (king_to, rook_to) = mv.castling_targets();
    let is_safe = |square: Square, occupied: Bitboard| {
        shelter.contains(square) || board.attackers_among(square, them, board.side(them), occupied).is_empty()
    };
    let lifted = board.occupied() ^ mv.from().bit();
    (castling.king_path & !king_to.bit() | mv.from().bit()).into_iter().all(|square| is_safe(square, lifted))
        && is_safe(king_to, lifted ^ castling.rook | rook_to.bit())
}
