//! A game from PGN, and to PGN.

use super::history::Game;
use crate::error::{Error, ErrorKind};
use crate::pgn;

impl TryFrom<&pgn::Game> for Game {
    type Error = Error;

    /// The main line of a game that was read. It fails if that line is not whole, whatever the side lines are.
    fn try_from(read: &pgn::Game) -> Result<Game, Error> {
        match read.errors().last() {
            Some(fault) if read.is_cut_short() => Err(fault.clone()),
            _ if read.tags_only => {
                Err(Error::new(ErrorKind::InvalidArgument, "The game was read without its moves"))
            }
            _ => Game::from_moves(read.start(), read.mainline()),
        }
    }
}
