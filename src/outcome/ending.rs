//! Every ending, with those that turn on who can still mate.

use super::basic::Outcome;
use super::winnability::{MateVerdict, check_budget};
use crate::error::Error;
use crate::position::Position;
use crate::types::Color;

/// The budget of the search that judges a flag fall or a resignation, unless [`EndingOptions::nodes`] sets one.
pub const DEFAULT_ENDING_NODES: u32 = 1_000_000;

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
    /// A side resigned.
    Resignation {
        /// The other side.
        winner: Color,
    },
    /// A side resigned, but the other could never have mated (article 5.1.2).
    ResignationDraw,
}

impl Ending {
    /// Who won, unless the game is drawn.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Ending::Outcome(Outcome::Checkmate { winner })
            | Ending::Timeout { winner }
            | Ending::Resignation { winner } => Some(winner),
            #[cfg(feature = "variants")]
            Ending::Outcome(Outcome::VariantEnd { winner }) => winner,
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
            Ending::Outcome(Outcome::DeadPosition) | Ending::DeadPosition => "dead-position",
            #[cfg(feature = "variants")]
            Ending::Outcome(Outcome::VariantEnd { .. }) => "variant-end",
            Ending::Timeout { .. } => "timeout",
            Ending::TimeoutDraw => "timeout-draw",
            Ending::Resignation { .. } => "resignation",
            Ending::ResignationDraw => "resignation-draw",
        }
    }

    /// The value of PGN's `Result` tag: `1-0`, `0-1` or `1/2-1/2`.
    pub const fn result(self) -> &'static str {
        match self.winner() {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    /// The value of PGN's `Termination` tag, where it has a word of its own for this ending.
    pub const fn termination(self) -> Option<&'static str> {
        match self {
            Ending::Timeout { .. } | Ending::TimeoutDraw => Some("time forfeit"),
            _ => None,
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        if outcome == Outcome::DeadPosition { Ending::DeadPosition } else { Ending::Outcome(outcome) }
    }
}

/// What [`Position::ending`] judges. The default is the endings that need no claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingOptions {
    claim_draw: bool,
    dead_position: bool,
    out_of_time: Option<Color>,
    resigned: Option<Color>,
    nodes: u32,
}

impl Default for EndingOptions {
    fn default() -> EndingOptions {
        let nodes = DEFAULT_ENDING_NODES;
        EndingOptions { claim_draw: false, dead_position: true, out_of_time: None, resigned: None, nodes }
    }
}

impl EndingOptions {
    /// Whether threefold repetition and the 50-move rule end the game.
    #[must_use]
    pub const fn claim_draw(self, claim_draw: bool) -> EndingOptions {
        EndingOptions { claim_draw, ..self }
    }

    /// Whether the game ends where [`Position::is_dead`] holds. `false` plays on, as Lichess does.
    #[must_use]
    pub const fn dead_position(self, dead_position: bool) -> EndingOptions {
        EndingOptions { dead_position, ..self }
    }

    /// The side whose flag has fallen. It loses, unless [`Position::can_mate`] proves that the other
    /// side cannot mate. In a variant, [`Position::has_mating_material`] decides.
    #[must_use]
    pub const fn out_of_time(self, out_of_time: Option<Color>) -> EndingOptions {
        EndingOptions { out_of_time, ..self }
    }

    /// The side that has resigned. It loses, with the same exception.
    #[must_use]
    pub const fn resigned(self, resigned: Option<Color>) -> EndingOptions {
        EndingOptions { resigned, ..self }
    }

    /// The budget of the search for that proof, as [`Position::can_mate_within`] takes it.
    pub fn nodes(self, nodes: u32) -> Result<EndingOptions, Error> {
        check_budget(nodes).map(|()| EndingOptions { nodes, ..self })
    }
}

impl Position {
    /// How the game has ended, if it has. What ends it by itself comes first, then a claim, the clock
    /// and a resignation.
    ///
    /// ```
    /// use quintessence_chess::{Color, Ending, EndingOptions, Position};
    ///
    /// let wall = Position::from_fen("3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1")?;
    /// let options = EndingOptions::default();
    /// assert_eq!(wall.ending(1, options), Some(Ending::DeadPosition));
    /// assert_eq!(wall.ending(1, options.dead_position(false)), None);
    ///
    /// let bare_king = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w")?;
    /// assert_eq!(bare_king.ending(1, options.resigned(Some(Color::White))), Some(Ending::ResignationDraw));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn ending(&self, repetitions: u32, options: EndingOptions) -> Option<Ending> {
        if let Some(outcome) = self.judge(repetitions, options.claim_draw, options.dead_position) {
            return Some(outcome.into());
        }
        let winner = !options.out_of_time.or(options.resigned)?;
        let is_drawn = if self.is_standard() {
            self.mate_verdict(winner, options.nodes) == MateVerdict::No
        } else {
            !self.has_mating_material(winner)
        };
        Some(match (options.out_of_time, is_drawn) {
            (Some(_), false) => Ending::Timeout { winner },
            (Some(_), true) => Ending::TimeoutDraw,
            (None, false) => Ending::Resignation { winner },
            (None, true) => Ending::ResignationDraw,
        })
    }
}
