//! Joins the tags and the movetext, and makes sure that the whole can be read back.

use super::lines::Lines;
use super::moves;
use super::options::WriteOptions;
use super::order::Movetext;
use super::tags::{Section, Tag, within};
use crate::error::Error;
use crate::pgn::comment::EvaluationUnit;
use crate::position::Position;

/// A game to write.
pub(crate) struct Draft<'a> {
    pub tags: &'a [Tag<'a>],
    pub start: &'a Position,
    pub movetext: Movetext,
    pub unit: EvaluationUnit,
    /// Whether the tags that should give the start were at fault, so that `start` only stands in.
    pub is_start_refused: bool,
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
        let verdict = section.check(self.is_start_refused, options.limits);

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
            .and_then(|()| within(text.trim_ascii_end().len(), options.limits.game_bytes, "byte", ""))
            .and_then(|()| within(nesting, options.limits.nesting, "nested variation", ""));
        (String::from_utf8(text).unwrap_or_default(), verdict)
    }
}
