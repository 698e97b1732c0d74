//! The quick test: every line soon comes to a dead end.

use super::proof;
use crate::position::Position;
use crate::types::Color;

/// How many lines may be followed. Each move gets an equal share of its position's, so forced play is
/// followed far, and an ordinary position is given up after three plies of its first line.
const LINES: usize = 4096;

/// True only if `winner` has not mated, and never can.
pub(super) fn never_mates(position: &Position, winner: Color) -> bool {
    proof::rules_out_mate(position, winner) || all_lines_close(position, winner, LINES)
}

/// A line closes in stalemate, in a mate by the loser, or where a proof applies.
fn all_lines_close(position: &Position, winner: Color, lines: usize) -> bool {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return !proof::has_mated(position, winner);
    }
    // Even a single move uses up some, as forced moves can go round in a circle.
    let share = lines / moves.len().max(2);
    share > 0
        && moves.iter().all(|&mv| {
            let next = position.after(mv);
            let proved = proof::is_worth_retrying(position, &next) && proof::rules_out_mate(&next, winner);
            proved || all_lines_close(&next, winner, share)
        })
}
