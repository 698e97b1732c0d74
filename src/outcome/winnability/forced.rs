//! The quick test: every line comes to a dead end within a few plies.

use super::proof;
use crate::position::Position;
use crate::types::Color;

/// An ordinary position costs this many moves, as its first line stays open.
const PLIES: u32 = 7;
/// The most moves to try, which bounds the time where line after line closes.
const MOVES: u32 = 1000;

/// True only if `winner` has not mated, and never can.
pub(super) fn never_mates(position: &Position, winner: Color) -> bool {
    let mut walk = Walk { winner, moves_left: MOVES };
    proof::rules_out_mate(position, winner) || walk.all_lines_close(position, PLIES)
}

struct Walk {
    winner: Color,
    moves_left: u32,
}

impl Walk {
    /// A line closes in stalemate, in a mate by the loser, or where a proof applies.
    fn all_lines_close(&mut self, position: &Position, plies: u32) -> bool {
        if plies == 0 {
            return false;
        }
        let moves = position.legal_moves();
        if moves.is_empty() {
            return !proof::has_mated(position, self.winner);
        }
        let Some(moves_left) = self.moves_left.checked_sub(moves.len() as u32) else { return false };
        self.moves_left = moves_left;
        moves.iter().all(|&mv| {
            let next = position.after(mv);
            let proved =
                proof::is_worth_retrying(position, &next) && proof::rules_out_mate(&next, self.winner);
            proved || self.all_lines_close(&next, plies - 1)
        })
    }
}
