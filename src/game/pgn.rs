//! A game from PGN, and to PGN.

use super::history::Game;
use crate::error::Error;
use crate::pgn;

impl TryFrom<&pgn::Game> for Game {
    type Error = Error;

    /// The main line of a game that was read. It fails on a game with an error.
    fn try_from(read: &pgn::Game) -> Result<Game, Error> {
        match read.error() {
            Some(error) => Err(error.clone()),
            None => Game::from_moves(read.start(), read.mainline()),
        }
    }
}
