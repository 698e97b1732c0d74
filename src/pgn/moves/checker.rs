//! Plays each token of a game, and decides what a fault costs.

use super::checks;
use super::faults::{self, invalid, past_limit, quoting};
use super::header::{Header, may_set_up};
use super::numbering::Numbering;
use super::recording::quote;
use super::target::Target;
use crate::error::Error;
use crate::notation::Language;
use crate::pgn::comment::EvaluationUnit;
use crate::pgn::comment::stored::{may_be_stored, settle_unit};
use crate::pgn::game::Game;
use crate::pgn::options::Limits;
use crate::pgn::replay::Replay;
use crate::pgn::sections::Part;
use crate::pgn::swar::{leading, within};
use crate::pgn::tape::{CLOSE, OPEN};
use crate::pgn::tokens::{Fault, Kind, Plain, Span, Token};
use crate::position::Position;
use crate::types::{Color, Move};
use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    /// Before the movetext.
    #[default]
    Tags,
    Playing,
    /// After a lone capital, which may be the piece of the next move.
    AfterLetter(u8),
    /// After a fault in a side line, until the bracket that closes `depth`. Text is kept as a comment.
    /// A variation with no move to replace was never opened on the tape.
    Quoting {
        depth: u32,
        is_on_tape: bool,
    },
    /// Only tags are wanted, and there are none, so one move is checked to tell a game from other text.
    Probing,
    /// After a fault in the main line, when only tags are wanted, or when a search has given the game up.
    Ignoring,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Search {
    /// The game reaches the position, or none is searched for.
    #[default]
    Wanted,
    Undecided,
    GivenUp,
}

/// What is known of the game being read, beyond its contents.
#[derive(Default)]
struct Progress {
    mode: Mode,
    search: Search,
    /// The lengths of the tape and of the comments after those that come before the movetext.
    opening: (usize, usize),
    /// Open variations, and where the outermost opened.
    depth: u32,
    outermost: Span,
    /// The tape's length at the last move number, which shows whether anything has followed it.
    numbered_at: Option<usize>,
    numbering: Numbering,
    /// The last number of the main line that came as a whole token, as one does at which the text stops.
    number: Option<(u32, Span)>,
    result: Option<&'static str>,
    is_too_long: bool,
    /// The text of a side line, from its fault on.
    unread: Vec<u8>,
    /// Where each comment starts that [`may_be_stored`].
    stored: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Checker {
    limits: Limits,
    language: Language,
    game: Game,
    header: Header,
    line: Replay,
    progress: Progress,
    /// The last move number of the game before.
    previous_number: u32,
    target: Option<Target>,
    /// Whether a search, which must play the moves, gives its games without them.
    drops_moves: bool,
    /// The games so far, with those that a search has skipped.
    pub games_read: u64,
}

impl Checker {
    pub fn new(tags_only: bool, limits: Limits) -> Checker {
        Checker { game: Game { tags_only, ..Game::default() }, limits, ..Checker::default() }
    }

    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    pub fn search_for(&mut self, position: &Position) {
        self.target = Some(Target { position: *position });
        self.drops_moves |= std::mem::take(&mut self.game.tags_only);
    }

    pub fn has_tag(&self, name: &[u8]) -> bool {
        self.header.has_tag(name)
    }

    pub fn take(&mut self, part: Part, on_game: &mut dyn FnMut(&mut Game)) {
        match part {
            Part::Token(token) => match token.kind {
                Kind::Tag | Kind::UnquotedTag => self.tag(token),
                Kind::Fault(fault) => self.fault(fault, token),
                Kind::Comment if self.progress.mode == Mode::Tags => {
                    self.comment(token);
                    self.progress.opening = (self.game.tape.len(), self.game.comments.len());
                }
                _ => self.movetext(token),
            },
            Part::EndOfGame(range) => {
                self.finish(range);
                self.hand_over(on_game);
                self.clear(false);
            }
            Part::EndOfTitle { keeps_comments } => self.clear(keeps_comments),
        }
    }

    /// Takes a token that needs no judgement, and returns whether it was one.
    #[inline(always)]
    pub fn take_plain(&mut self, token: Plain) -> bool {
        let Checker { progress, game, line, .. } = self;
        match token {
            Plain::Tag { name, value } => !game.is_cut && self.header.add_plain(name, value, &self.limits),
            _ if progress.mode != Mode::Playing => self.ignores(token),
            Plain::Word { head, length } => {
                let played = if self.language.reads_english() { line.play_plain(head, length) } else { None };
                let Some(mv) = played else { return false };
                game.tape.push(mv.code());
                if progress.search == Search::Undecided {
                    self.compare_with_target();
                }
                true
            }
            Plain::Number { value, dots } => {
                let is_expected = match dots {
                    1 => progress.depth > 0 || line.has_moved() && progress.numbering.follow(value),
                    _ => line.position().turn == Color::Black && line.has_moved(),
                };
                if is_expected {
                    progress.numbered_at = Some(game.tape.len());
                }
                is_expected
            }
            Plain::Comment(text) => {
                game.record_plain_comment(text);
                true
            }
            Plain::Glyph(glyph) => {
                game.record_glyph(glyph);
                true
            }
        }
    }

    #[inline(always)]
    fn ignores(&mut self, token: Plain) -> bool {
        self.is_ignoring()
            && match token {
                Plain::Word { head, length } => is_one_word(head, length),
                // Numbers may still show the true cause of a fault, or that the next game is the rest of this one.
                Plain::Number { value, dots: 1 } if !self.game.tags_only && self.progress.depth == 0 => {
                    self.progress.numbering.follow(value)
                }
                _ => true,
            }
    }

    /// Inlined, this test would join that for [`Mode::Playing`] in a jump table, which is slow in wasm.
    #[inline(never)]
    fn is_ignoring(&self) -> bool {
        self.progress.mode == Mode::Ignoring
    }

    /// Decides a search, if the main line has reached its position or no longer can.
    #[inline(never)]
    fn compare_with_target(&mut self) {
        let (progress, position) = (&mut self.progress, self.line.position());
        let Some(target) = self.target.as_ref().filter(|_| progress.depth == 0) else { return };
        if position.is_repetition_of(&target.position) {
            progress.search = Search::Wanted;
        } else if !target.may_follow(position) && !progress.numbering.has_jumped() {
            (progress.search, progress.mode) = (Search::GivenUp, Mode::Ignoring);
        }
    }

    fn tag(&mut self, token: Token) {
        if !self.progress.is_too_long {
            let Err(error) = self.header.add(token, &self.limits) else { return };
            self.stop(error);
        }
        self.game.is_start_refused |= may_set_up(token);
    }

    fn comment(&mut self, token: Token) {
        if may_be_stored(token.value) {
            self.progress.stored.push(self.game.comments.len());
        }
        self.game.record_comment(token.text);
    }

    fn fault(&mut self, fault: Fault, token: Token) {
        self.progress.is_too_long |= matches!(fault, Fault::LongGame | Fault::LongTag);
        self.game.is_start_refused |= token.kind.is_tag() && may_set_up(token);
        let error = || faults::of_fault(fault, token, self.limits.game_bytes);
        match self.progress.mode {
            _ if self.game.is_cut || self.game.tags_only && fault == Fault::BadGlyph => {}
            _ if fault.is_fatal() => self.stop(error()),
            Mode::Quoting { .. } => quote(&mut self.progress.unread, token),
            _ => self.fail(error(), token),
        }
    }

    /// Finds the starting position, once the tags are all there.
    fn begin_moves(&mut self) {
        match self.header.start() {
            Ok(start) => self.game.start = start,
            Err(error) => {
                self.game.is_start_refused = true;
                self.stop(error);
            }
        }
        self.line = Replay::new(&self.game.start);
        self.progress.mode = match (self.game.is_cut, self.game.tags_only) {
            (false, false) => Mode::Playing,
            (false, true) if self.header.text.is_empty() => Mode::Probing,
            _ => Mode::Ignoring,
        };
        if self.target.is_some() {
            self.progress.search = Search::Undecided;
            if !self.game.is_cut {
                self.compare_with_target();
            }
        }
    }

    fn movetext(&mut self, token: Token) {
        if self.progress.mode == Mode::Tags {
            self.begin_moves();
        }
        self.note_structure(token);
        let outcome = match self.progress.mode {
            Mode::Playing => self.play(token),
            Mode::AfterLetter(letter) => {
                self.progress.mode = Mode::Playing;
                checks::check_letter(self.line.position(), letter, token, self.language)
                    .and_then(|()| self.play(token))
            }
            Mode::Quoting { depth, .. } if self.progress.depth < depth => return self.end_quoting(),
            Mode::Quoting { .. } => return quote(&mut self.progress.unread, token),
            Mode::Probing if matches!(token.kind, Kind::Word) => {
                self.progress.mode = Mode::Ignoring;
                checks::find(self.line.position(), token, self.language).map(drop)
            }
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            self.fail(error, token);
        }
    }

    /// What counts even while moves are not played.
    fn note_structure(&mut self, token: Token) {
        let progress = &mut self.progress;
        match token.kind {
            Kind::Open if progress.depth == 0 => (progress.depth, progress.outermost) = (1, token.span),
            Kind::Open => progress.depth = progress.depth.saturating_add(1),
            Kind::Close if progress.depth > 0 => progress.depth -= 1,
            Kind::Close if !self.game.is_cut => {
                self.stop(quoting("No variation is open for this ", token, " to close"));
            }
            _ if progress.depth > 0 => {}
            Kind::Result(result) => progress.result = Some(result),
            Kind::Number { value: value @ 1.., dots } => {
                // Four digits with no dot are a year.
                progress.number = (dots > 0 || value < 1000).then_some((value, token.span));
                if !self.game.tags_only {
                    self.note_number(value, dots, token);
                }
            }
            _ => {}
        }
    }

    /// Notes a number of the main line.
    fn note_number(&mut self, value: u32, dots: u32, token: Token) {
        if !self.line.has_moved() && self.progress.mode != Mode::Ignoring {
            self.progress.numbering = Numbering::default();
            let counts_on = value > 1 && dots > 0 && value.wrapping_sub(self.previous_number) <= 1;
            if counts_on && !self.header.has_fen() {
                self.stop(quoting("The game starts at ", token, ", so it may be the rest of the one before"));
            }
        }
        if dots <= 1 {
            self.progress.numbering.note(value, token.span, &self.game);
        }
    }

    fn play(&mut self, token: Token) -> Result<(), Error> {
        let after_number = self.progress.numbered_at == Some(self.game.tape.len());
        let position = self.line.position();
        match token.kind {
            Kind::Number { dots: 0, .. } | Kind::Letter(_) if after_number => {
                return Err(checks::refusal(position, token, self.language));
            }
            Kind::Number { .. } => {
                self.progress.numbered_at = Some(self.game.tape.len());
                if self.progress.depth == 0 {
                    checks::check_main_number(position, &self.game.start, token)?;
                } else if !self.line.has_moved() {
                    checks::check_opening_number(position, token)?;
                }
            }
            Kind::Word => {
                // Three dashes that open a line of their own may be a rule under the game.
                let is_in_game = after_number || self.progress.depth > 0 || !token.span.opens_line;
                let mv = match token.text {
                    b"---" if is_in_game && !position.is_check() => Move::NULL,
                    _ => checks::find(position, token, self.language)?,
                };
                self.record(mv.code());
                if self.progress.search == Search::Undecided {
                    self.compare_with_target();
                }
            }
            Kind::GlyphOrCheck(_, glyph) if position.is_check() => self.game.record_glyph(glyph),
            Kind::Glyph(glyph) | Kind::GlyphOrCheck(glyph, _) => self.game.record_glyph(glyph),
            Kind::Letter(glyph) => {
                self.progress.mode = Mode::AfterLetter(token.text[0]);
                self.game.record_glyph(glyph);
            }
            Kind::Open => self.open_variation(token),
            Kind::Close => self.record(CLOSE),
            Kind::Comment => self.comment(token),
            // A variation's own result is kept as a comment.
            Kind::Result(result) if self.progress.depth > 0 && result != "*" => {
                self.game.record_comment(result.as_bytes())
            }
            _ => {}
        }
        Ok(())
    }

    /// Plays a legal move or a bracket, and puts it on the tape.
    fn record(&mut self, entry: u16) {
        self.line.follow(entry);
        self.game.tape.push(entry);
    }

    fn open_variation(&mut self, token: Token) {
        let (depth, nesting) = (self.progress.depth, self.limits.nesting);
        if depth > nesting {
            self.stop(past_limit("Variations are nested deeper than the", nesting, "level", token));
        } else if self.line.has_moved() {
            self.record(OPEN);
        } else {
            self.game.record_fault(invalid("The variation has no move before it to replace", token), token);
            self.progress.mode = Mode::Quoting { depth, is_on_tape: false };
        }
    }

    /// Ends the line in which `token` stands.
    fn fail(&mut self, error: Error, token: Token) {
        if self.progress.depth == 0 || self.game.tags_only {
            return self.stop(error);
        }
        self.game.record_fault(error, token);
        self.progress.mode = Mode::Quoting { depth: self.progress.depth, is_on_tape: true };
        quote(&mut self.progress.unread, token);
    }

    /// Ends the main line.
    fn stop(&mut self, error: Error) {
        self.game.cut(error);
        if self.progress.mode != Mode::Tags {
            self.progress.mode = Mode::Ignoring;
        }
    }

    fn end_quoting(&mut self) {
        let unread = std::mem::take(&mut self.progress.unread);
        self.game.record_comment(&unread);
        if let Mode::Quoting { is_on_tape: true, .. } = self.progress.mode {
            self.record(CLOSE);
        }
        self.progress.mode = Mode::Playing;
    }

    /// Notes the faults that show only at the end, and completes the tags.
    fn finish(&mut self, range: Range<u64>) {
        if self.progress.mode == Mode::Tags {
            self.begin_moves();
        }
        if self.progress.depth > 0 {
            let bracket = Token::new(Kind::Open, b"(", self.progress.outermost);
            self.stop(invalid("The variation that opens here is not closed", bracket));
        }
        if let Some((number, span)) = self.progress.number
            && span.to == range.end
            && self.header.has_result()
        {
            let number = format!("{number}.");
            let token = Token::new(Kind::Word, number.as_bytes(), span);
            self.stop(quoting("The game is cut short: its text ends at ", token, ", before its result"));
        }
        self.game.range = Some(range);
        self.previous_number = self.progress.numbering.last();
        std::mem::take(&mut self.progress.numbering).judge(&mut self.game);
        // The tag wins, and the result that it contradicts is kept as a comment.
        if let Some(result) = self.progress.result
            && self.header.settle_result(result)
        {
            self.game.record_comment(result.as_bytes());
        }
        self.game.counts_pawns =
            settle_unit(&mut self.game.comments, &self.progress.stored) == EvaluationUnit::Pawns;
        std::mem::swap(&mut self.game.tags, &mut self.header.text);
    }

    fn hand_over(&mut self, on_game: &mut dyn FnMut(&mut Game)) {
        let game = &mut self.game;
        self.games_read += 1;
        match self.progress.search {
            Search::GivenUp => {}
            Search::Undecided if !game.is_cut => {}
            _ if self.drops_moves => {
                game.tape.clear();
                game.comments.clear();
                game.tags_only = true;
                on_game(game);
                game.tags_only = false;
            }
            _ => on_game(game),
        }
    }

    fn clear(&mut self, keeps_comments: bool) {
        let opening = if keeps_comments { self.progress.opening } else { (0, 0) };
        self.game.clear(opening);
        self.header.clear();
        self.progress = Progress { opening, ..Progress::default() };
    }
}

/// Whether the first `length` bytes of `head` are a single word to the token stage, and neither a sign nor a remark.
#[inline(always)]
fn is_one_word(head: &[u8; 8], length: usize) -> bool {
    let bytes = u64::from_le_bytes(*head);
    let digits = within(bytes, b'0', b'9');
    let others = within(bytes, b'a', b'z') | within(bytes, b'A', b'Z') | within(bytes, b'+', b'+');
    leading(digits | others) >= length && leading(!digits) < length || head[..length] == *b"O-O"
}
