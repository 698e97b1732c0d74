//! Counts the leaves of the move tree, with the generator and make that every other call uses.

use crate::error::{Error, ErrorKind};
use crate::movegen::{Groups, MoveList};
use crate::position::Position;
use crate::types::{Color, Move};
use std::hint::black_box;

/// The greatest depth that perft takes. It bounds the stack; time runs out long before.
pub const MAX_PERFT_DEPTH: u32 = 20;

impl Position {
    /// The number of move sequences of length `depth`. The last moves are counted, not made.
    ///
    /// ```
    /// assert_eq!(quintessence_chess::Position::new().perft(3)?, 8902);
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn perft(&self, depth: u32) -> Result<u64, Error> {
        check_depth(depth).map(|()| self.count_leaves(depth))
    }

    /// The same number as [`Position::perft`], but every last move is made too.
    pub fn perft_making_leaves(&self, depth: u32) -> Result<u64, Error> {
        check_depth(depth).map(|()| self.make_leaves(depth))
    }

    /// Each legal move with its share of [`Position::perft`]. Depth 0 has no moves.
    ///
    /// ```
    /// let shares = quintessence_chess::Position::new().divide(2)?;
    /// assert!(shares.len() == 20 && shares.iter().all(|&(_, count)| count == 20));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn divide(&self, depth: u32) -> Result<Vec<(Move, u64)>, Error> {
        check_depth(depth)?;
        let Some(rest) = depth.checked_sub(1) else { return Ok(Vec::new()) };
        Ok(self.legal_moves().iter().map(|&mv| (mv, self.after(mv).count_leaves(rest))).collect())
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        match (depth, self.turn) {
            (0, _) => 1,
            (1, _) => self.count_legal_moves().into(),
            (2, _) if !self.is_standard() => self.count_variant_replies().into(),
            (2, Color::White) => self.count_replies::<true>().into(),
            (2, Color::Black) => self.count_replies::<false>().into(),
            _ => {
                let mut moves = MoveList::new();
                self.legal_moves_into(&mut moves);
                moves.iter().map(|&mv| self.after(mv).count_leaves(depth - 1)).sum()
            }
        }
    }

    /// Nearly all of perft's time goes here, so it is compiled once for each colour.
    #[inline(never)]
    fn count_replies<const WHITE: bool>(&self) -> u32 {
        let us = Color::white_if(WHITE);
        let mut groups = Groups::new();
        groups.fill(self);
        let mut total = groups.specials().iter().map(|&mv| self.after(mv).count_legal_moves()).sum();
        for group in groups.steps() {
            group.for_each_step(|from, to| total += self.after_step(us, group.role, from, to).count_as(!us));
        }
        total
    }

    fn make_leaves(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        if depth > 1 || !self.is_standard() {
            let mut moves = MoveList::new();
            self.legal_moves_into(&mut moves);
            return moves.iter().map(|&mv| self.after(mv).make_leaves(depth - 1)).sum();
        }
        let mut groups = Groups::new();
        groups.fill(self);
        let mut total = groups.specials().len() as u64;
        for &mv in groups.specials() {
            black_box(&self.after(mv));
        }
        for group in groups.steps() {
            group.for_each_step(|from, to| {
                black_box(&self.after_step(self.turn, group.role, from, to));
                total += 1;
            });
        }
        total
    }
}

fn check_depth(depth: u32) -> Result<(), Error> {
    if depth <= MAX_PERFT_DEPTH {
        return Ok(());
    }
    Err(Error::new(
        ErrorKind::LimitExceeded,
        format!("The perft depth is above the limit of {MAX_PERFT_DEPTH}"),
    ))
}
