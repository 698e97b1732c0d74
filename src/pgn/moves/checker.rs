//! Plays each token of a game, and decides what a fault costs.

use super::faults::{self, invalid, located, past_limit, quoting};
use super::header::Header;
use super::line::Line;
use super::numbering::{Numbering, STARTS_AGAIN};
use crate::error::Error;
use crate::notation::Language;
use crate::pgn::game::Game;
use crate::pgn::options::Limits;
use crate::pgn::sections::Part;
use crate::pgn::tape::{CLOSE, COMMENT, NAG, OPEN, TERMINATOR};
use crate::pgn::tokens::{Flaw, Kind, Span, Token, tagged_result};
use crate::position::Position;
use crate::types::{Color, Move};

/// Side lines may have any number of faults, but listing them all would take memory out of all proportion.
const MOST_ERRORS: u32 = 1024;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    /// Before the movetext.
    #[default]
    Tags,
    Playing,
    /// After a lone capital, which may be the piece of the next move.
    AfterLetter(u8),
    /// After a fault in a side line, until the bracket that closes `depth`. Text is kept as a comment.
    Quoting {
        depth: u32,
        is_on_tape: bool,
    },
    /// Only tags are wanted, and there are none, so one move is checked to tell a game from other text.
    Probing,
    /// After a fault in the main line, or when only tags are wanted.
    Ignoring,
}

/// What is known of the game being read, beyond its contents.
#[derive(Default)]
struct Progress {
    mode: Mode,
    /// Open variations, and where the outermost opened.
    depth: u32,
    outermost: Span,
    /// The tape's length at the last move number, which shows whether anything has followed it.
    numbered_at: Option<usize>,
    numbering: Numbering,
    result: Option<&'static str>,
    is_too_long: bool,
    quoted: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Checker {
    limits: Limits,
    language: Language,
    game: Game,
    header: Header,
    line: Line,
    progress: Progress,
    /// The last move number of the game before.
    previous_number: u32,
}

impl Checker {
    pub fn new(tags_only: bool, limits: Limits) -> Checker {
        Checker { game: Game { tags_only, ..Game::default() }, limits, ..Checker::default() }
    }

    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    #[inline(always)]
    pub fn take(&mut self, part: Part, on_game: &mut dyn FnMut(&Game)) {
        match part {
            Part::Token(token) if self.take_plain(token) => {}
            Part::Token(token) => self.take_any(token),
            Part::EndOfGame => {
                self.finish();
                on_game(&self.game);
                self.clear();
            }
            Part::EndOfTitle => self.clear(),
        }
    }

    /// A short cut for the tokens that need no judgement. Returns whether `token` was one.
    #[inline(always)]
    fn take_plain(&mut self, token: Token) -> bool {
        let progress = &mut self.progress;
        match (progress.mode, token.kind) {
            (Mode::Playing, Kind::Word { head: Some(head) }) if self.language.reads_english() => {
                let Some(mv) = self.line.play_plain(head, token.text.len()) else { return false };
                self.game.tape.push(mv.code());
            }
            (Mode::Playing, Kind::Number { value: value @ 2.., dots: dots @ 1.. }) if progress.depth == 0 => {
                progress.numbered_at = Some(self.game.tape.len());
                return dots > 1 || progress.numbering.follow(value);
            }
            (Mode::Playing, Kind::Comment) => self.comment(token.text),
            (Mode::Ignoring, Kind::Word { .. } | Kind::Comment) => {}
            _ => return false,
        }
        true
    }

    fn take_any(&mut self, token: Token) {
        match token.kind {
            Kind::Tag | Kind::UnquotedTag => self.tag(token),
            Kind::Flaw(flaw) => self.flaw(flaw, token),
            Kind::Comment if self.progress.mode == Mode::Tags => self.comment_if_wanted(token.text),
            _ => self.movetext(token),
        }
    }

    fn tag(&mut self, token: Token) {
        if !self.progress.is_too_long
            && let Err(error) = self.header.add(token, &self.limits)
        {
            self.stop(error);
        }
    }

    fn flaw(&mut self, flaw: Flaw, token: Token) {
        self.progress.is_too_long |= matches!(flaw, Flaw::LongGame | Flaw::LongTag);
        let error = || faults::of_flaw(flaw, token, self.limits.game_bytes);
        match self.progress.mode {
            _ if self.game.is_cut || self.game.tags_only && flaw == Flaw::BadGlyph => {}
            _ if flaw.is_fatal() => self.stop(error()),
            Mode::Quoting { .. } => self.quote(token),
            _ => self.fail(error(), token),
        }
    }

    /// Finds the starting position, once the tags are all there.
    fn begin_moves(&mut self) {
        match self.header.start() {
            Ok(start) => self.game.start = start,
            Err(error) => self.stop(error),
        }
        self.line.restart(self.game.start);
        self.progress.mode = match (self.game.is_cut, self.game.tags_only) {
            (false, false) => Mode::Playing,
            (false, true) if self.header.text.is_empty() => Mode::Probing,
            _ => Mode::Ignoring,
        };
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
                self.check_letter(letter, token).and_then(|()| self.play(token))
            }
            Mode::Quoting { depth, .. } if self.progress.depth < depth => return self.end_quoting(),
            Mode::Quoting { .. } => return self.quote(token),
            Mode::Probing if matches!(token.kind, Kind::Word { .. }) => {
                self.progress.mode = Mode::Ignoring;
                self.find(token).map(drop)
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
            Kind::Number { value: value @ 1.., dots } if !self.game.tags_only => {
                let is_first =
                    progress.numbering.last() == 0 && self.game.tape.iter().all(|&entry| entry == COMMENT);
                let goes_on = is_first && value > 1 && value.wrapping_sub(self.previous_number) <= 1;
                if dots <= 1 {
                    progress.numbering.note(value, token.span, &self.game);
                }
                if goes_on && !self.header.has_fen() {
                    self.stop(quoting(
                        "The game starts at ",
                        token,
                        ", so it may be the rest of the one before",
                    ));
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, token: Token) -> Result<(), Error> {
        let after_number = self.progress.numbered_at == Some(self.game.tape.len());
        let position = self.line.position();
        match token.kind {
            Kind::Number { dots: 0, .. } | Kind::Letter(_) if after_number => {
                return Err(located(
                    position.explain_word(token.text, self.language),
                    token.text,
                    token.span,
                ));
            }
            Kind::Number { value, dots } => {
                self.progress.numbered_at = Some(self.game.tape.len());
                return self.check_number(value, dots, token);
            }
            Kind::Word { .. } => {
                let mv = self.find(token)?;
                self.line.play(mv);
                self.game.tape.push(mv.code());
            }
            Kind::GlyphOrCheck(_, glyph) if position.is_check() => self.glyph(glyph),
            Kind::Glyph(glyph) | Kind::GlyphOrCheck(glyph, _) => self.glyph(glyph),
            Kind::Letter(glyph) => {
                self.progress.mode = Mode::AfterLetter(token.text[0]);
                self.glyph(glyph);
            }
            Kind::Open => self.open_variation(token),
            Kind::Close => {
                self.line.leave();
                self.game.tape.push(CLOSE);
            }
            Kind::Comment => self.comment(token.text),
            // A variation's own result is kept as a comment.
            Kind::Result(result) if self.progress.depth > 0 && result != "*" => {
                self.comment(result.as_bytes())
            }
            _ => {}
        }
        Ok(())
    }

    fn find(&self, word: Token) -> Result<Move, Error> {
        let position = self.line.position();
        let refusal = || located(position.explain_word(word.text, self.language), word.text, word.span);
        position.find_word(word.text, self.language, true).ok_or_else(refusal)
    }

    /// `N f3` may be a novelty and a pawn's move, or a knight's move with a space in it.
    fn check_letter(&self, letter: u8, next: Token) -> Result<(), Error> {
        let joined = [&[letter], next.text].concat();
        let is_move = |language| self.line.position().find_word(&joined, language, false).is_some();
        // D is the queen in most languages, and in English it would be taken for a file.
        if matches!(next.kind, Kind::Word { .. }) && (is_move(self.language) || is_move(Language::German)) {
            return Err(quoting("The lone letter before ", next, " may be a sign, or the piece that moves"));
        }
        Ok(())
    }

    /// The numbers that show at once that the next move would be misread.
    fn check_number(&self, value: u32, dots: u32, token: Token) -> Result<(), Error> {
        let position = self.line.position();
        let is_whites_turn = position.turn == Color::White;
        if self.progress.depth == 0 {
            let is_late = is_whites_turn && position.plies > self.game.start.plies + 1;
            if value == 1 && dots > 0 && token.span.opens_line && is_late {
                return Err(invalid(STARTS_AGAIN, token));
            }
        } else if !self.line.has_move() && is_whites_turn && dots > 1 {
            return Err(quoting("", token, " is Black's move, but the variation replaces one of White's"));
        }
        Ok(())
    }

    fn open_variation(&mut self, token: Token) {
        let depth = self.progress.depth;
        if depth > self.limits.nesting {
            self.stop(past_limit("Variations are nested deeper than the", self.limits.nesting, "", token));
        } else if self.line.branch() {
            self.game.tape.push(OPEN);
        } else {
            self.list(invalid("The variation has no move before it to replace", token), token);
            self.progress.mode = Mode::Quoting { depth, is_on_tape: false };
        }
    }

    fn glyph(&mut self, glyph: u8) {
        self.game.tape.push(NAG + u16::from(glyph));
    }

    #[inline(always)]
    fn comment(&mut self, text: &[u8]) {
        self.game.comments.extend_from_slice(text);
        self.game.comments.push(TERMINATOR);
        self.game.tape.push(COMMENT);
    }

    fn comment_if_wanted(&mut self, text: &[u8]) {
        if !self.game.tags_only && !self.game.is_cut && !text.is_empty() {
            self.comment(text);
        }
    }

    /// Ends the line in which `token` stands.
    fn fail(&mut self, error: Error, token: Token) {
        if self.progress.depth == 0 || self.game.tags_only {
            return self.stop(error);
        }
        self.list(error, token);
        self.progress.mode = Mode::Quoting { depth: self.progress.depth, is_on_tape: true };
        self.quote(token);
    }

    /// Notes the fault of a side line.
    fn list(&mut self, error: Error, token: Token) {
        let errors = &mut self.game.errors;
        if errors.len() < MOST_ERRORS as usize {
            errors.push(error);
        } else if errors.len() == MOST_ERRORS as usize {
            errors.push(past_limit(
                "More side lines have faults, but the list ends at its",
                MOST_ERRORS,
                "",
                token,
            ));
        }
    }

    /// Ends the main line. No later fault is noted.
    fn stop(&mut self, error: Error) {
        if !self.game.is_cut {
            self.game.errors.push(error);
            self.game.is_cut = true;
        }
        if self.progress.mode != Mode::Tags {
            self.progress.mode = Mode::Ignoring;
        }
    }

    /// Adds a token to the unread text of a side line.
    fn quote(&mut self, token: Token) {
        let quoted = &mut self.progress.quoted;
        let is_suffix = matches!(token.text, [b')' | b'!' | b'?', ..]) && token.kind != Kind::Comment;
        if !is_suffix && !matches!(quoted.last(), None | Some(b'(')) {
            quoted.push(b' ');
        }
        quoted.extend_from_slice(token.text);
    }

    fn end_quoting(&mut self) {
        let quoted = std::mem::take(&mut self.progress.quoted);
        self.comment_if_wanted(&quoted);
        if let Mode::Quoting { is_on_tape: true, .. } = self.progress.mode {
            self.line.leave();
            self.game.tape.push(CLOSE);
        }
        self.progress.mode = Mode::Playing;
    }

    /// Notes the faults that show only at the end, and completes the tags.
    fn finish(&mut self) {
        if self.progress.mode == Mode::Tags {
            self.begin_moves();
        }
        if self.progress.depth > 0 {
            let bracket = Token::new(Kind::Open, b"(", self.progress.outermost);
            self.stop(invalid("The variation that opens here is not closed", bracket));
        }
        self.previous_number = self.progress.numbering.last();
        std::mem::take(&mut self.progress.numbering).judge(&mut self.game);
        match (self.progress.result, self.header.get(b"Result")) {
            (Some(result), None | Some(b"" | b"?")) => self.header.set(b"Result", result.as_bytes()),
            // The tag wins, and the result that it contradicts is kept as a comment.
            (Some(result), Some(tag))
                if result != "*" && tag != result.as_bytes() && tagged_result(tag) != Some(result) =>
            {
                self.comment_if_wanted(result.as_bytes());
            }
            _ => {}
        }
        std::mem::swap(&mut self.game.tags, &mut self.header.text);
    }

    fn clear(&mut self) {
        let game = &mut self.game;
        game.comments.clear();
        game.tape.clear();
        game.errors.clear();
        (game.start, game.is_cut) = (Position::START, false);
        self.header.clear();
        self.progress = Progress::default();
    }
}
