//! Plays moves and takes them back, and answers what depends on the moves made.

use crate::error::Error;
use crate::notation::San;
use crate::outcome::{Ending, EndingOptions, Outcome};
use crate::position::{Position, Undo};
use crate::types::Move;
use std::fmt;

/// A position with the moves that led to it, so that it knows its repetitions and its outcome.
/// A call that fails changes nothing.
///
/// It takes any legal move, even after a draw, as databases hold such games. A server asks for the
/// [ending](Game::ending) after each move.
///
/// ```
/// use quintessence_chess::{Game, Outcome};
///
/// let mut game = Game::new();
/// for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play_text(san)?;
/// }
/// assert_eq!((game.repetitions(), game.outcome()), (3, None));
/// assert_eq!(game.claimable_draw(), Some(Outcome::ThreefoldRepetition));
///
/// game.undo();
/// assert_eq!(game.to_string(), "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1");
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Game {
    start: Position,
    position: Position,
    history: Vec<(Move, Undo)>,
}

impl From<Position> for Game {
    /// A game that begins at `start`.
    fn from(start: Position) -> Game {
        Game { start, position: start, history: Vec::new() }
    }
}

impl Game {
    /// A game from the usual start. `Game::from(position)` begins at any other.
    pub fn new() -> Game {
        Game::default()
    }

    /// A game from `start` through `moves`, each of which is checked. Null moves are allowed.
    pub fn from_moves(start: Position, moves: impl IntoIterator<Item = Move>) -> Result<Game, Error> {
        let mut game = Game::from(start);
        for mv in moves {
            if mv == Move::NULL { game.play_null() } else { game.play(mv) }?;
        }
        Ok(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.history.iter().map(|&(mv, _)| mv)
    }

    /// The move that led to the position.
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The SAN of that move.
    pub fn last_san(&self) -> Option<San> {
        let (&(mv, undo), mut before) = (self.history.last()?, self.position);
        before.unmake(mv, undo);
        Some(before.san_unchecked(mv))
    }

    /// Plays `mv` if it is legal, and otherwise says why not.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.history.push((mv, self.position.make(mv)?));
        Ok(())
    }

    /// Plays a move that is given as [`Position::parse_move`] reads it, and returns it.
    pub fn play_text(&mut self, text: &str) -> Result<Move, Error> {
        let mv = self.position.parse_move(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Passes, for analysis, unless the side to move is in check.
    pub fn play_null(&mut self) -> Result<(), Error> {
        self.history.push((Move::NULL, self.position.make_null()?));
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (mv, undo) = self.history.pop()?;
        self.position.unmake(mv, undo);
        Some(mv)
    }

    /// How often the position has stood, this time included.
    pub fn repetitions(&self) -> u32 {
        self.position.repetitions(self.history.iter().rev().copied())
    }

    /// How the game has ended without any claim, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome(self.repetitions(), false)
    }

    /// The draw that a player may claim, by threefold repetition or the 50-move rule, in a game that goes on.
    /// For a claim by announcing a move, play that move first.
    pub fn claimable_draw(&self) -> Option<Outcome> {
        self.position
            .outcome(self.repetitions(), true)
            .filter(|outcome| matches!(outcome, Outcome::ThreefoldRepetition | Outcome::FiftyMoves))
    }

    /// How the game has ended, with claims, a fallen flag and a resignation judged as `options` say.
    pub fn ending(&self, options: EndingOptions) -> Option<Ending> {
        self.position.ending(self.repetitions(), options)
    }

    /// The SAN of each move made.
    pub fn san_history(&self) -> impl Iterator<Item = San> {
        self.moves().scan(self.start, |position, mv| {
            let san = position.san_unchecked(mv);
            position.make_unchecked(mv);
            Some(san)
        })
    }

    /// The command that gives this game to a UCI engine, such as `position startpos moves e2e4`.
    /// Engines stop reading at a null move, so it starts after the last one.
    pub fn uci_position(&self) -> String {
        self.start.uci_position(&self.moves().collect::<Vec<_>>())
    }
}

impl PartialEq for Game {
    /// Games are equal when their starts, their rules and their moves are.
    fn eq(&self, other: &Game) -> bool {
        self.start == other.start
            && self.start.is_chess960() == other.start.is_chess960()
            && self.moves().eq(other.moves())
    }
}

impl Eq for Game {}

impl fmt::Display for Game {
    /// The moves in SAN, with their numbers.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.start.san_line(self.moves()).expect("each move was checked when it was played"))
    }
}
