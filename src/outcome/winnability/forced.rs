//! The quick test: every line comes to a dead end within a few plies.

use super::proof;
use crate::position::Position;
use crate::types::Color;

/// An ordinary position costs this many moves, as its first line stays open.
const PLIES: u32 = 7;
/// Bounds the time where line after line closes.
const POSITIONS: u32 = 500;

/// True only if `winner` can never mate.
pub(super) fn never_mates(position: &Position, winner: Color) -> bool {
    proof::rules_out_mate(position, winner)
        || Walk { winner, budget: POSITIONS }.all_lines_close(position, PLIES)
}

struct Walk {
    winner: Color,
    budget: u32,
}

impl Walk {
    fn all_lines_close(&mut self, position: &Position, plies: u32) -> bool {
        if plies == 0 || self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let moves = position.legal_moves();
        if moves.is_empty() {
            return !proof::has_mated(position, self.winner);
        }
        moves.iter().all(|&mv| {
            let next = position.after(mv);
            proof::is_worth_retrying(position, &next) && proof::rules_out_mate(&next, self.winner)
                || self.all_lines_close(&next, plies - 1)
        })
    }
}
