//! Who can still mate, by any series of legal moves (articles 5.2.2 and 6.9).
//!
//! The three steps are those of Miguel Ambrona's paper "A Practical Algorithm for Chess Unwinnability"
//! (FUN 2022). The side that is to mate is called the winner, and the other the loser.
//!
//! 1. `forced` follows every line for a few plies, and gives up at the first that stays open.
//! 2. `proof` rules mate out without moving, from the squares that each piece could ever `reach`.
//! 3. `search` plays for both sides, led by `guide` and `novelty`, until it mates or has `seen` every position.
//!
//! `guide` and `novelty` only choose the order, so no verdict rests on them.

mod forced;
mod guide;
mod novelty;
mod proof;
mod reach;
mod search;
mod seen;
mod steps;

pub use search::MateVerdict;

use crate::error::{Error, ErrorKind};
use crate::position::Position;
use crate::types::Color;

/// The budget of [`Position::can_mate`].
pub const DEFAULT_MATE_NODES: u32 = 100_000;
/// The highest budget that [`Position::can_mate_within`] takes.
pub const MAX_MATE_NODES: u32 = 10_000_000;

impl Position {
    /// Whether a quick test proves that neither side can mate. It is cheap enough for every move, and
    /// misses the dead positions that take a search, which [`Position::can_mate`] makes.
    /// In a variant it only counts the material.
    ///
    /// ```
    /// use quintessence_chess::Position;
    ///
    /// // White must take the queen.
    /// assert!(Position::from_fen("Kq6/8/1k6/8/8/8/8/8 w - - 0 1")?.is_dead());
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        if !self.is_standard() {
            return self.is_insufficient_material();
        }
        Color::ALL.into_iter().all(|winner| forced::never_mates(self, winner))
    }

    /// Whether some series of legal moves ends in mate by `color`. Clocks and repetition play no part.
    /// The search knows only standard chess: in a variant this is `Unknown`, and [`Position::can_mate_within`] fails.
    ///
    /// ```
    /// use quintessence_chess::{Color, MateVerdict, Position};
    ///
    /// let mut position = Position::new();
    /// let MateVerdict::Yes(line) = position.can_mate(Color::Black) else { panic!() };
    /// for mv in line {
    ///     position.make(mv)?;
    /// }
    /// assert!(position.is_checkmate());
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn can_mate(&self, color: Color) -> MateVerdict {
        if self.is_standard() { self.mate_verdict(color, DEFAULT_MATE_NODES) } else { MateVerdict::Unknown }
    }

    /// [`Position::can_mate`] with a budget of its own, which is refused above [`MAX_MATE_NODES`].
    /// Time and memory grow in line with it, and the memory is freed on return.
    pub fn can_mate_within(&self, color: Color, nodes: u32) -> Result<MateVerdict, Error> {
        self.require_standard("The search for a mate")?;
        check_budget(nodes).map(|()| self.mate_verdict(color, nodes))
    }

    pub(super) fn mate_verdict(&self, winner: Color, nodes: u32) -> MateVerdict {
        if forced::never_mates(self, winner) { MateVerdict::No } else { search::run(self, winner, nodes) }
    }
}

pub(super) fn check_budget(nodes: u32) -> Result<(), Error> {
    if nodes <= MAX_MATE_NODES {
        return Ok(());
    }
    let message = format!("The number of nodes is above the limit of {MAX_MATE_NODES}");
    Err(Error::new(ErrorKind::LimitExceeded, message))
}
