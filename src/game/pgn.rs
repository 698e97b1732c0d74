//! A game from PGN, and to PGN.

use super::history::Game;
use crate::error::Error;
use crate::outcome::Ending;
use crate::pgn::{self, Event, WriteOptions};

impl Game {
    /// The game in PGN's export format, as [`pgn::write`] gives it. Without a `Result` among the tags,
    /// the result is that of the [outcome](Game::outcome), or `*`.
    ///
    /// ```
    /// let mut game = quintessence_chess::Game::new();
    /// game.play_text("e4")?;
    /// let text = game.to_pgn(&[("White", "Orla Venn"), ("Result", "1-0")])?;
    /// assert!(text.contains("[White \"Orla Venn\"]") && text.ends_with("\n1. e4 1-0\n\n"));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn to_pgn(&self, tags: &[(&str, &str)]) -> Result<String, Error> {
        self.to_pgn_ended(tags, self.outcome().map(Ending::from))
    }

    /// The same for an [ending](Game::ending) that the board may not show, such as a flag fall. It fills
    /// `Result`, and `Termination` where PGN has a word, unless they are among the tags.
    pub fn to_pgn_ended(&self, tags: &[(&str, &str)], ending: Option<Ending>) -> Result<String, Error> {
        let mut tags = tags.to_vec();
        let filled =
            [("Result", ending.map(Ending::result)), ("Termination", ending.and_then(Ending::termination))];
        for (name, value) in filled {
            if tags.iter().all(|tag| tag.0 != name) {
                tags.extend(value.map(|value| (name, value)));
            }
        }
        pgn::write(&tags, self.start(), self.moves().map(Event::Move), WriteOptions::default())
    }
}

impl TryFrom<&pgn::Game> for Game {
    type Error = Error;

    /// The main line of a game that was read. It fails if that line is not whole, whatever the side lines are.
    fn try_from(read: &pgn::Game) -> Result<Game, Error> {
        read.check_whole()?;
        Game::from_moves(read.start()?, read.mainline())
    }
}
