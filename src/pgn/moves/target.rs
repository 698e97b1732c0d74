//! Tells whether a game can still reach the position that is searched for.

use crate::position::Position;
use crate::types::{Bitboard, Color, Role};

pub(super) struct Target {
    pub position: Position,
}

impl Target {
    /// `false` is a proof: castling rights and captured men never return, and pawns never go back.
    /// Not all of that holds in a variant.
    pub fn may_follow(&self, now: &Position) -> bool {
        if !(now.is_standard() && self.position.is_standard()) {
            return now.state().variant == self.position.state().variant;
        }
        (self.position.castling & !now.castling).is_empty()
            && self.pawns_may_follow(now, Color::White)
            && self.pawns_may_follow(now, Color::Black)
    }

    #[inline(always)]
    fn pawns_may_follow(&self, now: &Position, color: Color) -> bool {
        let (pawns, wanted) = (pawns_going_up(now, color), pawns_going_up(&self.position, color));
        let Some(captures) = now.board.side(!color).len().checked_sub(self.position.board.side(!color).len())
        else {
            return false;
        };
        // Each wanted pawn needs one of its own that has come no further.
        let are_enough = (2..8).all(|ranks| {
            let behind = (1 << (8 * ranks)) - 1;
            (pawns & behind).count_ones() >= (wanted & behind).count_ones()
        });
        // One with none below it on its file must capture its way there.
        let files_ahead = [8, 16, 32].into_iter().fold(pawns, |filled, step| filled | filled << step);
        let must_capture = wanted & !files_ahead;
        are_enough && must_capture & Bitboard::rank(1).0 == 0 && must_capture.count_ones() <= captures
    }
}

/// The pawns of `color`, on a board that is turned to have their home at the bottom.
#[inline(always)]
fn pawns_going_up(position: &Position, color: Color) -> u64 {
    let Bitboard(pawns) = position.board.pieces(color, Role::Pawn);
    color.pick(pawns, pawns.swap_bytes())
}
