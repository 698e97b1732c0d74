//! Every ending, with those that turn on who can still mate.

use super::basic::Outcome;
use super::winnability::MateVerdict;
use crate::position::Position;
use crate::types::Color;

/// How a game ended: by an [`Outcome`], or in one of the ways that [`EndingOptions`] adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// Mate, stalemate, too little material, repetition, or too many quiet moves.
    Outcome(Outcome),
    /// No series of legal moves ends in mate.
    DeadPosition,
    /// A side ran out of time.
    Timeout {
        /// The other side.
        winner: Color,
    },
    /// A side ran out of time, but the other could never have mated.
    TimeoutDraw,
}

impl Ending {
    /// Who won, unless the game is drawn.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Ending::Outcome(Outcome::Checkmate { winner }) | Ending::Timeout { winner } => Some(winner),
            _ => None,
        }
    }

    /// The name that the npm package gives this ending, such as `"dead-position"`.
    pub const fn reason(self) -> &'static str {
        match self {
            Ending::Outcome(Outcome::Checkmate { .. }) => "checkmate",
            Ending::Outcome(Outcome::Stalemate) => "stalemate",
            Ending::Outcome(Outcome::InsufficientMaterial) => "insufficient-material",
            Ending::Outcome(Outcome::FivefoldRepetition) => "fivefold-repetition",
            Ending::Outcome(Outcome::SeventyFiveMoves) => "seventy-five-moves",
            Ending::Outcome(Outcome::ThreefoldRepetition) => "threefold-repetition",
            Ending::Outcome(Outcome::FiftyMoves) => "fifty-moves",
            Ending::DeadPosition => "dead-position",
            Ending::Timeout { .. } => "timeout",
            Ending::TimeoutDraw => "timeout-draw",
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        Ending::Outcome(outcome)
    }
}

/// What [`Position::ending`] judges, beyond the endings that need no claim. The default is nothing more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndingOptions {
    claim_draw: bool,
    dead_position: bool,
    out_of_time: Option<Color>,
}

impl EndingOptions {
    /// Whether threefold repetition and the 50-move rule end the game.
    #[must_use]
    pub const fn claim_draw(self, claim_draw: bool) -> EndingOptions {
        EndingOptions { claim_draw, ..self }
    }

    /// Whether the game ends where [`Position::is_dead`] holds.
    #[must_use]
    pub const fn dead_position(self, dead_position: bool) -> EndingOptions {
        EndingOptions { dead_position, ..self }
    }

    /// The side whose flag has fallen. It loses, unless [`Position::can_mate`] proves that the other
    /// side cannot mate.
    #[must_use]
    pub const fn out_of_time(self, out_of_time: Option<Color>) -> EndingOptions {
        EndingOptions { out_of_time, ..self }
    }
}

impl Position {
    /// How the game has ended, if it has. What ends it by itself comes first, then a claim, then the clock.
    ///
    /// ```
    /// use quintessence_chess::{Color, Ending, EndingOptions, Position};
    ///
    /// let wall = Position::from_fen("3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1")?;
    /// let options = EndingOptions::default();
    /// assert_eq!(wall.ending(1, options), None);
    /// assert_eq!(wall.ending(1, options.dead_position(true)), Some(Ending::DeadPosition));
    /// assert_eq!(wall.ending(1, options.out_of_time(Some(Color::White))), Some(Ending::TimeoutDraw));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn ending(&self, repetitions: u32, options: EndingOptions) -> Option<Ending> {
        if let Some(outcome) = self.outcome(repetitions, false) {
            return Some(outcome.into());
        }
        if options.dead_position && self.is_dead() {
            return Some(Ending::DeadPosition);
        }
        if options.claim_draw
            && let Some(outcome) = self.claimable_draw(repetitions)
        {
            return Some(outcome.into());
        }
        let winner = !options.out_of_time?;
        Some(match self.can_mate(winner) {
            MateVerdict::No => Ending::TimeoutDraw,
            MateVerdict::Yes(_) | MateVerdict::Unknown => Ending::Timeout { winner },
        })
    }
}
