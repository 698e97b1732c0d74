//! Decides where games begin and end, and keeps their tags, comments and limits.

use super::game::Game;
use super::movetext::Line;
use super::tape::{COMMENT, TERMINATOR};
use super::titles::Clues;
use super::{Limits, OnGame, Options, spellings, tags};
use crate::error::{Error, ErrorKind, Location};
use crate::notation::fen::Rules;
use crate::position::Position;
use crate::text::{excerpt, extend, fill, is_blank, is_one_of, number, take_while, trim_end};

/// Where a token starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub offset: u32,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd)]
pub(super) enum Phase {
    #[default]
    Empty,
    Tags,
    Moves,
    /// The result has been read, and only comments still belong to the game.
    Ended,
}

/// A tag's value, as a range of the game's tags.
#[derive(Clone, Copy)]
struct KnownTag {
    start: usize,
    end: usize,
    place: Place,
}

/// What is known about the game being read, beyond its contents.
#[derive(Default)]
pub(super) struct Progress {
    pub phase: Phase,
    /// The offset of the first token.
    start: Option<u32>,
    is_too_long: bool,
    /// Whether there was a tag or a legal move. Until then, the text may be a title.
    pub is_game: bool,
    pub clues: Clues,
    /// Open variations, which are still counted after a fault.
    pub depth: u32,
    /// Where the outermost of them opened.
    pub outermost_variation: Place,
    pub result: Option<&'static str>,
    fen_tag: Option<KnownTag>,
    variant_tag: Option<KnownTag>,
    result_tag: Option<KnownTag>,
}

pub(super) struct Builder {
    pub options: Options,
    pub game: Game,
    pub progress: Progress,
    pub line: Line,
    /// A hash of each tag's name, and where the name starts.
    names: Vec<(u32, usize)>,
    is_first: bool,
}

impl Builder {
    pub fn new(options: Options) -> Builder {
        let (game, progress, line) = Default::default();
        Builder { options, game, progress, line, names: Vec::new(), is_first: true }
    }

    pub fn limits(&self) -> &Limits {
        &self.options.limits
    }

    /// Keeps the game's first fault.
    #[cold]
    #[inline(never)]
    pub fn fail(&mut self, error: Error, token: &[u8], place: Place) {
        if self.game.error.is_none() {
            let at = fill("Line %, column %", &[&number(place.line), &number(place.column)]);
            let mut error = error.reworded("%: %", &at);
            error.details_mut().location =
                Some(Location { line: place.line, column: place.column, token: excerpt(token) });
            self.game.error = Some(error);
        }
    }

    #[cold]
    #[inline(never)]
    pub fn malformed(&mut self, template: &str, token: &[u8], place: Place) {
        self.fail(Error::from_template(ErrorKind::InvalidPgn, template, &[&excerpt(token)]), token, place);
    }

    #[cold]
    #[inline(never)]
    pub fn past_limit(&mut self, template: &str, limit: u32, token: &[u8], place: Place) {
        self.progress.clues.is_broken_game |= self.game.error.is_none();
        self.fail(Error::from_template(ErrorKind::LimitExceeded, template, &[&number(limit)]), token, place);
    }

    /// Counts a token, which ends at the offset `end`, towards the game's size.
    #[inline]
    pub fn measure(&mut self, token: &[u8], place: Place, end: u32) {
        if end.wrapping_sub(*self.progress.start.get_or_insert(place.offset)) > self.limits().game_bytes {
            self.past_limit(
                "The game is longer than the limit of % bytes",
                self.limits().game_bytes,
                token,
                place,
            );
            (self.progress.start, self.progress.is_too_long) = (Some(end), true);
        }
    }

    /// How many more bytes, from `offset` on, the game may have, if it has begun by `opened`.
    #[inline(always)]
    pub fn room_from(&self, opened: u32, offset: u32) -> usize {
        let used = offset.wrapping_sub(self.progress.start.unwrap_or(opened));
        self.limits().game_bytes.saturating_sub(used) as usize
    }

    pub fn unclosed_comment(&mut self, place: Place, at_limit: bool) {
        if at_limit {
            let template = "The comment that opens here is not closed within the game's limit of % bytes";
            self.past_limit(template, self.limits().game_bytes, b"{", place);
            self.progress.start.get_or_insert(place.offset);
            self.progress.phase = Phase::Moves;
        } else {
            self.progress.clues.is_broken_game = true;
            self.malformed("The comment that opens here is not closed", b"{", place);
        }
    }

    /// Whether moves, comments and glyphs go on the tape.
    #[inline]
    pub fn is_recording(&self) -> bool {
        self.game.error.is_none() && !self.options.tags_only
    }

    #[inline(never)]
    pub fn comment(&mut self, text: &[u8], place: Place, end: u32) {
        self.measure(text, place, end);
        self.store_comment(text);
    }

    #[inline(never)]
    pub fn store_comment(&mut self, mut text: &[u8]) {
        take_while(&mut text, is_blank);
        text = trim_end(text, is_blank);
        if self.is_recording() && !text.is_empty() {
            let start = self.game.comments.len();
            extend(&mut self.game.comments, text);
            for byte in self.game.comments.iter_mut().skip(start).filter(|byte| **byte == TERMINATOR) {
                *byte = b' ';
            }
            extend(&mut self.game.comments, &[TERMINATOR]);
            self.record(COMMENT);
        }
    }

    #[inline(never)]
    pub fn record(&mut self, entry: u16) {
        if self.is_recording() {
            self.game.tape.push(entry);
        }
    }

    #[inline(never)]
    pub fn tag(&mut self, name: &[u8], value: &[u8], place: Place, end: u32, on_game: &mut OnGame) {
        let hash = name.iter().fold(0u32, |hash, &byte| hash.wrapping_mul(0x0100_0193) ^ u32::from(byte));
        if self.progress.phase > Phase::Tags || self.has_tag(name, hash) {
            self.end_before_tag(on_game);
        }
        (self.progress.phase, self.progress.is_game) = (Phase::Tags, true);
        self.measure(name, place, end);
        let Limits { tags, tag_bytes, .. } = *self.limits();
        if self.names.len() >= tags as usize {
            self.past_limit("The game has more than the limit of % tags", tags, name, place);
        } else if name.len() + value.len() > tag_bytes as usize {
            self.past_limit("The tag is longer than the limit of % bytes", tag_bytes, name, place);
        } else if !self.progress.is_too_long {
            self.names.push((hash, self.game.tags.len()));
            self.store_tag(name, value, place);
        }
    }

    fn has_tag(&self, name: &[u8], hash: u32) -> bool {
        self.names.iter().any(|&(other, start)| {
            other == hash
                && take_while(&mut self.game.tags.get(start..).unwrap_or_default(), |byte| byte != TERMINATOR)
                    == name
        })
    }

    fn store_tag(&mut self, name: &[u8], value: &[u8], place: Place) {
        let standard = if name == b"Result" { spellings::tagged_result(value) } else { None };
        let value = standard.map_or(value, str::as_bytes);
        let text = &mut self.game.tags;
        let start = text.len() + name.len() + 1;
        for part in [name, value] {
            text.extend_from_slice(part);
            text.push(TERMINATOR);
        }
        let known = match (name.len(), name.first().map(u8::to_ascii_lowercase)) {
            (3, Some(b'f')) if is_one_of(name, "fen") => &mut self.progress.fen_tag,
            (7, Some(b'v')) if is_one_of(name, "variant") => &mut self.progress.variant_tag,
            (6, _) if name == b"Result" => &mut self.progress.result_tag,
            _ => return,
        };
        *known = Some(KnownTag { start, end: start + value.len(), place });
    }

    fn value_of(&self, tag: Option<KnownTag>) -> Option<(&[u8], Place)> {
        let KnownTag { start, end, place } = tag?;
        Some((self.game.tags.get(start..end)?, place))
    }

    pub fn result_tag(&self) -> Option<&[u8]> {
        Some(self.value_of(self.progress.result_tag)?.0)
    }

    /// A tag off the common form, by what follows its opening bracket.
    pub fn irregular_tag(&mut self, text: &[u8], closed: bool, place: Place, end: u32, on_game: &mut OnGame) {
        if closed && let Some((name, value)) = tags::split(text) {
            return self.tag(name, &value, place, end, on_game);
        }
        // Brackets with no value are a fault among the moves, or a title, unless they would set up the game.
        let name = take_while(&mut text.trim_ascii(), |byte| byte.is_ascii_alphabetic());
        let is_tag = text.contains(&b'"')
            || !closed && tags::is_bare_name(text)
            || is_one_of(name, "event fen variant");
        if is_tag || self.progress.phase == Phase::Tags {
            if self.progress.phase > Phase::Tags {
                self.end_before_tag(on_game);
            }
            (self.progress.phase, self.progress.is_game) = (Phase::Tags, true);
        } else {
            self.enter_movetext(on_game);
        }
        self.measure(text, place, end);
        let mut token = Vec::new();
        for part in [b"[", text.trim_ascii_end(), if closed { "]" } else { "" }.as_bytes()] {
            extend(&mut token, part);
        }
        self.malformed(if closed { "Malformed tag '%'" } else { "Unterminated tag '%'" }, &token, place);
    }

    /// Finds the starting position, once the tags are all there.
    #[inline(never)]
    pub fn begin_moves(&mut self) {
        self.progress.phase = Phase::Moves;
        match self.starting_position() {
            Ok(start) => self.game.start = start,
            Err((error, token, place)) => self.fail(error, token.as_bytes(), place),
        }
        self.line.restart(self.game.start);
    }

    /// The position that the next word would be played in, while no movetext has been read.
    pub fn tagged_start(&self) -> Position {
        self.starting_position().unwrap_or_default()
    }

    #[inline(never)]
    fn starting_position(&self) -> Result<Position, (Error, String, Place)> {
        let mut rules = Rules::PreferStandard;
        if let Some((name, place)) = self.value_of(self.progress.variant_tag) {
            rules = super::rules_of_variant(name).ok_or_else(|| {
                let name = excerpt(name);
                (
                    Error::from_template(
                        ErrorKind::UnsupportedVariant,
                        "The variant '%' is not supported",
                        &[&name],
                    ),
                    name,
                    place,
                )
            })?;
        }
        match self.value_of(self.progress.fen_tag) {
            Some((fen @ [_, ..], place)) => {
                Position::from_fen_under(str::from_utf8(fen).unwrap_or_default(), rules, false)
                    .map_err(|error| (error, excerpt(fen), place))
            }
            _ => Ok(Position { chess960: rules == Rules::Chess960, ..Position::START }),
        }
    }

    /// Whether the text since the last game is no game.
    pub fn is_title(&self) -> bool {
        let progress = &self.progress;
        !progress.is_game && progress.phase != Phase::Ended && progress.clues.is_title(self.is_first)
    }

    fn end_before_tag(&mut self, on_game: &mut OnGame) {
        if self.is_title() { self.clear() } else { self.end_game(on_game) }
    }

    /// Text that is all there is, or that may be the start of a game that was cut off, is never a title.
    pub fn end_of_input(&mut self, on_game: &mut OnGame) {
        let is_all_there_is = self.is_first && (self.progress.start.is_some() || self.game.error.is_some());
        if is_all_there_is || !self.is_title() || self.progress.clues.expects_result() {
            self.end_game(on_game);
        }
    }

    #[inline(never)]
    pub fn end_game(&mut self, on_game: &mut OnGame) {
        if self.progress.phase < Phase::Moves {
            self.begin_moves();
        }
        self.check_line_is_whole();
        match (self.progress.result.map(str::as_bytes), self.result_tag()) {
            (Some(result), None) => self.store_tag(b"Result", result, Place::default()),
            (Some(result), Some(b"" | b"?")) => self.fill_result_tag(result),
            // The tag wins, and the result that it contradicts is kept as a comment.
            (Some(result), Some(tag)) if result != tag && result != b"*" => self.store_comment(result),
            _ => {}
        }
        on_game(&self.game);
        self.is_first = false;
        self.clear();
    }

    fn fill_result_tag(&mut self, result: &[u8]) {
        let Some(KnownTag { start, end, .. }) = self.progress.result_tag else { return };
        let old = std::mem::take(&mut self.game.tags);
        for part in [old.get(..start), Some(result), old.get(end..)] {
            extend(&mut self.game.tags, part.unwrap_or_default());
        }
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        let game = &mut self.game;
        game.tags.clear();
        game.comments.clear();
        game.tape.clear();
        (game.start, game.error) = (Position::START, None);
        self.names.clear();
        self.progress = Progress::default();
    }
}
