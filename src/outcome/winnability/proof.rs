//! Rules mate out without moving: by material, or because no square could hold a mated king.

use super::reach::Reach;
use super::steps;
use crate::attacks;
use crate::position::Position;
use crate::types::{Bitboard, Color, Role, Square};

/// Whether `winner` has given mate.
pub(super) fn has_mated(position: &Position, winner: Color) -> bool {
    position.turn != winner && position.is_checkmate()
}

/// True only if `winner` has not mated, and never can.
pub(super) fn rules_out_mate(position: &Position, winner: Color) -> bool {
    let Some(king) = position.board.king(!winner) else { return true };
    if is_edited(position) {
        return false;
    }
    if !position.has_mating_material(winner) {
        // A FEN may show a mate that no move could give, such as a double check by two bishops.
        return !has_mated(position, winner);
    }
    Reach::of(position).is_some_and(|reach| {
        let checked = reach.squares(king) & reach.attacks(winner);
        !checked.into_iter().any(|square| could_be_mate(position, &reach, winner, square))
    })
}

/// The proofs assume two kings that are never taken, which a board from an editor need not have.
fn is_edited(position: &Position) -> bool {
    let (board, turn) = (&position.board, position.turn);
    board.king(turn).is_none() || board.king(!turn).is_none_or(|king| board.attackers(king, turn).any())
}

/// Whether the move from `before` to `after` changed something for good, or left a check behind. After any
/// other move each piece reaches what it did before, so a proof that failed would fail again.
pub(super) fn is_worth_retrying(before: &Position, after: &Position) -> bool {
    after.halfmoves == 0 || after.castling != before.castling || before.passed.any() || before.is_check()
}

/// Whether the loser's king, in check on `square`, could be left without a flight.
///
/// Each neighbouring square must be attacked by the winner, or hold one of the loser's pieces. Two things
/// are scarce: the winner's king guards from one place only, and a piece blocks one square only.
fn could_be_mate(position: &Position, reach: &Reach, winner: Color, square: Square) -> bool {
    let board = &position.board;
    let flights = attacks::king(square) & !reach.attacks(winner);
    let blockers = board.side(!winner) & !board.role(Role::King);
    let posts = board.king(winner).map_or(Bitboard::EMPTY, |king| reach.squares(king));
    let posts = posts & !attacks::king(square) & !square.bit();
    let near = posts & steps::around(flights);
    posts.any() && can_block(reach, blockers, flights)
        || near.into_iter().any(|post| can_block(reach, blockers, flights & !attacks::king(post)))
}

/// False only if `blockers` cannot fill all of `flights` at once: one is out of reach, or too few can come.
fn can_block(reach: &Reach, blockers: Bitboard, flights: Bitboard) -> bool {
    let (mut covered, mut comers) = (Bitboard::EMPTY, 0);
    for blocker in blockers {
        let squares = reach.squares(blocker) & flights;
        covered |= squares;
        comers += u32::from(squares.any());
    }
    covered == flights && comers >= flights.len()
}
