//! The crate's ways to write: a game that was read, or one that is given move by move.

use super::draft::Draft;
use super::options::WriteOptions;
use super::order::Movetext;
use super::tags::Tag;
use crate::error::{Error, ErrorKind};
use crate::pgn::comment::EvaluationUnit;
use crate::pgn::game::Game;
use crate::pgn::replay::Replay;
use crate::pgn::tape::{CLOSE, COMMENT, Event, NAG, OPEN, TERMINATOR};
use crate::position::Position;
use std::fmt::{self, Display};

/// A game in PGN's export format. It ends with a blank line, so games can be joined as they are.
///
/// The seven-tag roster is filled in, and `FEN`, `SetUp` and `Variant` are added where `start` needs them.
/// `[%eval 31,22]` counts centipawns, and is written in pawns.
/// It is an error if a move is illegal, or if the text would not read back the same.
///
/// ```
/// use quintessence_chess::Position;
/// use quintessence_chess::pgn::{self, Event, WriteOptions};
///
/// let start = Position::new();
/// let events = [Event::Move(start.parse_move("e4")?), Event::Comment("best by test")];
/// let text = pgn::write(&[("Result", "1-0")], &start, events, WriteOptions::default())?;
/// assert!(text.ends_with("\n1. e4 { best by test } 1-0\n\n"));
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
pub fn write<'a>(
    tags: &[(&str, &str)],
    start: &Position,
    events: impl IntoIterator<Item = Event<'a>>,
    options: WriteOptions,
) -> Result<String, Error> {
    let malformed = |message| Err(Error::new(ErrorKind::InvalidArgument, message));
    let (mut replay, mut tape, mut comments) = (Replay::new(start), Vec::new(), Vec::new());
    for event in events {
        let entry = match event {
            Event::Move(mv) => replay.position().san(mv).map(|_| mv.code())?,
            Event::Comment(text) => {
                comments.extend(text.bytes().map(|byte| if byte == TERMINATOR { b' ' } else { byte }));
                comments.push(TERMINATOR);
                COMMENT
            }
            Event::Nag(glyph) => NAG + u16::from(glyph),
            Event::BeginVariation if replay.has_moved() => OPEN,
            Event::BeginVariation => return malformed("The variation has no move before it to replace"),
            Event::EndVariation if replay.depth() > 0 => CLOSE,
            Event::EndVariation => return malformed("No variation is open to be ended"),
        };
        replay.step(entry, &[]);
        tape.push(entry);
    }
    let movetext = Movetext::arranged(&tape, &comments);
    Draft { tags, start, movetext, unit: EvaluationUnit::Centipawns, is_start_refused: false }.write(&options)
}

impl Game {
    /// The game as [`write()`] gives it. Without `options.partial`, a game that has lost moves is an error.
    ///
    /// ```
    /// use quintessence_chess::pgn::{self, Options, WriteOptions};
    ///
    /// let games = pgn::read_all(b"e4 {usual} (d4) e5 *", Options::default());
    /// let mut options = WriteOptions::default();
    /// (options.comments, options.variations) = (false, false);
    /// assert!(games[0].to_pgn(options)?.ends_with("\n1. e4 e5 *\n\n"));
    /// assert!(games[0].to_string().ends_with("\n1. e4 { usual } (1. d4) 1... e5 *\n\n"));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn to_pgn(&self, options: WriteOptions) -> Result<String, Error> {
        if !options.partial {
            self.check_whole().map_err(|error| error.prefixed("The game has lost moves"))?;
        }
        self.draft(&self.tags().collect::<Vec<_>>()).write(&options)
    }

    /// What `[%eval 31,22]` counts in this game: centipawns, unless an earlier release stored pawns so.
    pub fn evaluation_unit(&self) -> EvaluationUnit {
        if self.counts_pawns { EvaluationUnit::Pawns } else { EvaluationUnit::Centipawns }
    }

    fn draft<'a>(&'a self, tags: &'a [Tag<'a>]) -> Draft<'a> {
        let movetext = Movetext::arranged(&self.tape, &self.comments);
        Draft {
            tags,
            start: &self.start,
            movetext,
            unit: self.evaluation_unit(),
            is_start_refused: self.is_start_refused,
        }
    }
}

/// All that was read, in the export format. [`Game::to_pgn`] has options, and tells if anything is lost.
impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draft(&self.tags().collect::<Vec<_>>()).write_anyway(&WriteOptions::default()).0)
    }
}
