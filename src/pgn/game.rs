use super::tape::{self, Event};
use crate::error::Error;
use crate::position::Position;
use crate::types::Move;

/// A game as it was read. It is flat, so no depth of variations can overflow the stack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// UTF-8: name, value, name, value and so on.
    pub(crate) tags: Vec<u8>,
    /// UTF-8: one string for each `COMMENT` of the tape.
    pub(crate) comments: Vec<u8>,
    pub(crate) tape: Vec<u16>,
    pub(crate) start: Position,
    pub(crate) error: Option<Error>,
}

impl Game {
    /// Names and values, in the order of the file. A result in the movetext fills a missing `Result`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        tape::tags(&self.tags)
    }

    /// The value of one tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|tag| tag.0 == name).map(|tag| tag.1)
    }

    /// The first fault. Events stop there.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// The position before the first move. If the `FEN` tag is at fault, this is the usual start.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> Position {
        self.mainline().fold(self.start, |position, mv| position.after(mv))
    }

    /// The movetext, in the order of the file.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        tape::events(&self.tape, &self.comments)
    }

    /// The moves of the main line.
    pub fn mainline(&self) -> impl Iterator<Item = Move> {
        tape::mainline(&self.tape)
    }
}
