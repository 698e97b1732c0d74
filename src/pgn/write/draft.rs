//! Joins the tags and the movetext, and makes sure that the whole can be read back.

use super::lines::Lines;
use super::moves;
use super::options::WriteOptions;
use super::order::Movetext;
use super::tags::{Section, Tag};
use crate::error::{Error, ErrorKind};
use crate::pgn::comment::EvaluationUnit;
use crate::position::Position;
use crate::text::counted;

/// A game to write.
pub(crate) struct Draft<'a> {
    pub tags: &'a [Tag<'a>],
    pub start: &'a Position,
    pub movetext: Movetext,
    /// That of the evaluations, if their text does not decide it.
    pub unit: Option<EvaluationUnit>,
    /// Whether the game was read with a fault, which may be the very tags that should give the start.
    pub has_error: bool,
}

impl Draft<'_> {
    /// The PGN, if it reads back the same.
    pub fn write(self, options: &WriteOptions) -> Result<String, Error> {
        let (text, verdict) = self.write_anyway(options);
        verdict.map(|()| text)
    }

    /// The PGN, and whether it reads back the same.
    pub fn write_anyway(self, options: &WriteOptions) -> (String, Result<(), Error>) {
        let mut fen = None;
        let section = Section::new(self.tags, self.start, &mut fen);
        let header = section.text();
        let verdict = section.check(&header, (!self.has_error).then_some(self.start), options.limits);

        let header_length = header.len();
        let mut lines = Lines::after(header);
        let movetext = moves::select(self.movetext, self.unit, options);
        let nesting = moves::write(&mut lines, self.start, &movetext, options.language);
        lines.add(section.marker().as_bytes());
        let mut text = lines.finish();
        // The export format can double a game's size, and one that was just read should not be refused for that.
        if text.len() > options.limits.game_bytes as usize {
            text.truncate(header_length);
            moves::write_tightly(&mut text, self.start, &movetext, options.language);
            text.extend_from_slice(format!(" {}\n\n", section.marker()).as_bytes());
        }

        let verdict = verdict
            .and_then(|()| within(text.trim_ascii_end().len(), options.limits.game_bytes, "byte"))
            .and_then(|()| within(nesting, options.limits.nesting, "nested variation"));
        (String::from_utf8(text).unwrap_or_default(), verdict)
    }
}

fn within(count: usize, limit: u32, what: &str) -> Result<(), Error> {
    if count <= limit as usize {
        return Ok(());
    }
    let message =
        format!("The game could not be read back: it has more than the limit of {}", counted(limit, what));
    Err(Error::new(ErrorKind::LimitExceeded, message))
}
