//! Wrong move numbers are common and harmless. This finds those that show that the moves are out of place.

use super::faults::located;
use crate::error::{Error, ErrorKind};
use crate::pgn::game::Game;
use crate::pgn::tokens::Span;

/// Where a number did not follow the one before it, and how much of the game had been read by then.
#[derive(Clone, Copy)]
struct Jump {
    number: u32,
    span: Span,
    tape: usize,
    comments: usize,
    errors: usize,
    was_cut: bool,
}

/// The numbers of White's moves in the main line, as runs that count up by one.
#[derive(Default)]
pub(super) struct Numbering {
    /// The first and last number of each run but the current one.
    runs: Vec<(u32, u32)>,
    first: u32,
    /// 0 until there is a number.
    last: u32,
    first_jump: Option<Jump>,
    last_jump: Option<Jump>,
}

impl Numbering {
    pub fn last(&self) -> u32 {
        self.last
    }

    /// Whether a number has been out of step, so that the moves since may prove to be out of place.
    pub fn has_jumped(&self) -> bool {
        self.first_jump.is_some()
    }

    /// Notes `number` if it is the last again or the next, and returns whether it was.
    #[inline(always)]
    pub fn follow(&mut self, number: u32) -> bool {
        let follows = self.last > 0 && number.wrapping_sub(self.last) <= 1;
        if follows {
            self.last = number;
        }
        follows
    }

    pub fn note(&mut self, number: u32, span: Span, game: &Game) {
        if self.follow(number) {
            return;
        }
        if self.last > 0 {
            self.runs.push((self.first, self.last));
            let (tape, comments, errors) = (game.tape.len(), game.comments.len(), game.errors.len());
            self.last_jump = Some(Jump { number, span, tape, comments, errors, was_cut: game.is_cut });
            self.first_jump = self.first_jump.or(self.last_jump);
        }
        (self.first, self.last) = (number, number);
    }

    /// At the game's end, cuts it back to where its moves went out of place. Later faults only followed from that.
    pub fn judge(mut self, game: &mut Game) {
        let (Some(first_jump), Some(last_jump)) = (self.first_jump, self.last_jump) else { return };
        self.runs.push((self.first, self.last));
        let (jump, fault) = if are_all_there(&self.runs) {
            (first_jump, "The move numbers are out of order, as on a score sheet in two columns")
        } else if self.first == 1 && self.last > 1 {
            (last_jump, STARTS_AGAIN)
        } else {
            return;
        };
        if !jump.was_cut {
            game.tape.truncate(jump.tape);
            game.comments.truncate(jump.comments);
            game.errors.truncate(jump.errors);
            let number = format!("{}.", jump.number);
            game.errors.push(located(Error::new(ErrorKind::InvalidPgn, fault), number.as_bytes(), jump.span));
            game.is_cut = true;
        }
    }
}

pub(super) const STARTS_AGAIN: &str = "The moves start again at '1.', with no result before";

/// Whether the runs hold each number of one range exactly once.
fn are_all_there(runs: &[(u32, u32)]) -> bool {
    let lowest = runs.iter().map(|run| run.0).min().unwrap_or(0);
    let mut seen = vec![false; runs.iter().map(|(first, last)| (last - first) as usize + 1).sum()];
    runs.iter().flat_map(|&(first, last)| first..=last).all(|number| {
        seen.get_mut((number - lowest) as usize).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}
