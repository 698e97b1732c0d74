//! Guesses how far a position is from mate. A bad guess costs time, and never changes a verdict.
//!
//! The weights have no unit. They were fitted to need few nodes on real games and on blocked positions.

use crate::attacks;
use crate::board::Board;
use crate::types::{Bitboard, Color, Piece, Role, Square};

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

/// Lower is nearer to a mate by `winner`.
pub(super) fn estimate(board: &Board, winner: Color) -> u32 {
    let Some(king) = board.king(!winner) else { return 0 };
    net_cost(board, winner, king) + plan_cost(board, winner, king)
}

/// What any mate needs: the winner's pieces near the loser's `king`, no flight for it, and a check.
fn net_cost(board: &Board, winner: Color, king: Square) -> u32 {
    let pieces = board.side(winner) & !board.role(Role::Pawn);
    let mut attacked = attacks::pawns(winner, board.pieces(winner, Role::Pawn));
    for square in pieces {
        let piece = Piece { color: winner, role: board.role_on(square) };
        attacked |= attacks::of(piece, square, board.occupied() & !king.bit());
    }
    let flights = attacks::king(king) & !board.side(!winner) & !attacked;
    let kings = board.role(Role::King);
    approach(pieces & kings, king, 2, 11)
        + approach(pieces & !kings, king, 2, 3)
        + 3 * flights.len()
        + 5 * u32::from(!attacked.contains(king))
}

/// What the winner's material needs. Each plan costs more than the one before, so promotion is progress.
fn plan_cost(board: &Board, winner: Color, king: Square) -> u32 {
    let defenders = board.side(!winner) & !board.role(Role::Pawn) & !king.bit();
    if (board.side(winner) & board.straight_sliders()).any() {
        // A rook or a queen mates at the edge, where the loser's pieces only get in the way.
        3 * steps_to(CORNERS, king) + 11 * defenders.len()
    } else if let Some(promotion) = promotion_cost(board, winner) {
        30 + promotion + 3 * steps_to(CORNERS, king) + 2 * defenders.len()
    } else {
        40 + minor_piece_cost(board, winner, king)
    }
}

/// A knight or a bishop mates in a corner, beside a piece of the loser's that cannot meet the check.
fn minor_piece_cost(board: &Board, winner: Color, king: Square) -> u32 {
    let (knights, bishops) = (board.role(Role::Knight), board.role(Role::Bishop));
    let ours = board.side(winner);
    let only_shade = [Bitboard::DARK, !Bitboard::DARK]
        .into_iter()
        .find(|&shade| (ours & (knights | bishops & !shade)).is_empty());
    let (corners, blockers) = match only_shade {
        Some(shade) => (CORNERS & shade, knights | bishops & !shade),
        None => (CORNERS, knights | bishops | board.role(Role::Rook)),
    };
    let blocker_cost = if (blockers & !ours).any() {
        approach(blockers & !ours, king, 1, 3)
    } else {
        15 + promotion_cost(board, !winner).unwrap_or(0)
    };
    9 * steps_to(corners, king) + blocker_cost
}

/// The cost of promoting the best pawn of `color`, unless each has a pawn just ahead of it.
fn promotion_cost(board: &Board, color: Color) -> Option<u32> {
    let pawns = board.role(Role::Pawn);
    let free = board.side(color) & pawns & !pawns.shift(-color.forward());
    let cost = |pawn: Square| {
        let goal = Square::at(pawn.file(), color.relative_rank(7));
        2 * distance(pawn, goal) + 8 * (attacks::between(pawn, goal) & pawns).len()
    };
    free.into_iter().map(cost).min()
}

/// `weight` times the mean number of king's steps that bring one of `pieces` within `near` of `target`.
fn approach(pieces: Bitboard, target: Square, near: u32, weight: u32) -> u32 {
    let steps: u32 = pieces.into_iter().map(|square| distance(square, target).saturating_sub(near)).sum();
    weight * steps / pieces.len().max(1)
}

/// The fewest steps along files and ranks from `from` to one of `targets`.
fn steps_to(targets: Bitboard, from: Square) -> u32 {
    let steps = |to: Square| from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
    targets.into_iter().map(steps).min().unwrap_or(0).into()
}

/// In king's steps.
fn distance(a: Square, b: Square) -> u32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}
