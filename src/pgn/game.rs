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
    pub(crate) errors: Vec<Error>,
    /// Whether a fault ended the main line.
    pub(crate) is_cut: bool,
    /// Whether moves and comments were skipped.
    pub(crate) tags_only: bool,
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

    /// The first fault.
    pub fn error(&self) -> Option<&Error> {
        self.errors.first()
    }

    /// Every fault. One in a side line ends that line alone, whose unread text stays as a comment.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    /// Whether a fault ended the main line, so that events stop there.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut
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
