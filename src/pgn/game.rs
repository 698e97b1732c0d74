use super::mainline;
use super::tape::{self, Event};
use crate::error::{Error, ErrorKind};
use crate::position::Position;
use crate::types::Move;
use std::ops::Range;

/// A game as it was read. It is flat, so no depth of variations can overflow the stack.
/// Games are equal whatever their [`range`](Game::range).
#[derive(Clone, Debug, Default)]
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
    /// Whether `[%eval 2,20]` is two pawns here.
    pub(crate) counts_pawns: bool,
    /// Whether a `FEN` or `Variant` tag was at fault, so that `start` only stands in.
    pub(crate) is_start_refused: bool,
    pub(crate) range: Option<Range<u64>>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (&self.tags, &self.comments, &self.tape) == (&other.tags, &other.comments, &other.tape)
            && (self.start, &self.errors) == (other.start, &other.errors)
            && (self.is_cut, self.tags_only, self.counts_pawns)
                == (other.is_cut, other.tags_only, other.counts_pawns)
    }
}

impl Eq for Game {}

impl Game {
    /// Names and values, in the order of the file. A result in the movetext fills a `Result` that is missing or `*`.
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

    /// Where the game's text stands among the bytes that were fed, from its first token to its last. It is `None`
    /// once text and bytes in another encoding than UTF-8 have been mixed.
    pub fn range(&self) -> Option<Range<u64>> {
        self.range.clone()
    }

    /// The position before the first move. It is an error if the `FEN` or `Variant` tag is at fault.
    pub fn start(&self) -> Result<Position, Error> {
        match self.errors.last() {
            Some(fault) if self.is_start_refused => Err(fault.clone()),
            _ => Ok(self.start),
        }
    }

    /// The position at the end of the main line, as far as it was read. It is an error if the
    /// [start](Game::start) is, or if only tags were read.
    pub fn end(&self) -> Result<Position, Error> {
        Ok(self.mainline().fold(self.start_of_moves()?, |position, mv| position.after(mv)))
    }

    /// After how many moves of the main line `position` first stands. Positions are equal as for repetition.
    /// It is an error where [`end`](Game::end) is.
    pub fn find(&self, position: &Position) -> Result<Option<usize>, Error> {
        Ok(mainline::find(self.start_of_moves()?, self.mainline(), position))
    }

    /// The [Polyglot key](Position::polyglot_key) of the start, and after each move of the main line.
    /// It is an error where [`end`](Game::end) is.
    pub fn keys(&self) -> Result<Vec<u64>, Error> {
        mainline::keys(self.start_of_moves()?, self.mainline())
    }

    fn start_of_moves(&self) -> Result<Position, Error> {
        let start = self.start()?;
        self.check_has_moves().map(|()| start)
    }

    /// Fails if moves were lost. A fault in a side line loses none, as its text is kept.
    pub(crate) fn check_whole(&self) -> Result<(), Error> {
        match self.errors.last() {
            Some(fault) if self.is_cut => Err(fault.clone()),
            _ => self.check_has_moves(),
        }
    }

    fn check_has_moves(&self) -> Result<(), Error> {
        if self.tags_only {
            return Err(Error::new(ErrorKind::InvalidArgument, "The game was read without its moves"));
        }
        Ok(())
    }

    /// The movetext, in the order of the file.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        tape::events(&self.tape, &self.comments)
    }

    /// The moves of the main line.
    pub fn mainline(&self) -> impl Iterator<Item = Move> {
        tape::mainline(&self.tape).into_iter().filter_map(Move::from_code)
    }
}
