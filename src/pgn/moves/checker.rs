//! Plays each token of a game, and decides what a fault costs.

use super::checks;
use super::faults::{self, invalid, past_limit, quoting};
use super::header::Header;
use super::line::Line;
use super::numbering::Numbering;
use super::recording::quote;
use crate::error::Error;
use crate::notation::Language;
use crate::pgn::game::Game;
use crate::pgn::options::Limits;
use crate::pgn::sections::Part;
use crate::pgn::tokens::{Flaw, Kind, Plain, Span, Token};
use crate::types::Color;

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
    /// The text of a side line, from its fault on.
    unread: Vec<u8>,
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

    pub fn take(&mut self, part: Part, on_game: &mut dyn FnMut(&Game)) {
        match part {
            Part::Token(token) => match token.kind {
                Kind::Tag | Kind::UnquotedTag => self.tag(token),
                Kind::Flaw(flaw) => self.flaw(flaw, token),
                Kind::Comment if self.progress.mode == Mode::Tags => self.game.record_comment(token.text),
                _ => self.movetext(token),
            },
            Part::EndOfGame => {
                self.finish();
                on_game(&self.game);
                self.clear();
            }
            Part::EndOfTitle => self.clear(),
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
                self.language.reads_english() && line.play_plain(head, length, &mut game.tape)
            }
            Plain::Number { value, dots } => {
                let is_expected = match dots {
                    1 => progress.depth > 0 || line.has_move() && progress.numbering.follow(value),
                    _ => line.position().turn == Color::Black && line.has_move(),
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
    fn ignores(&self, token: Plain) -> bool {
        self.is_ignoring()
            && match token {
                Plain::Word { head, length } => is_one_word(&head[..length]),
                // After a fault, numbers may still show its true cause.
                Plain::Number { .. } => self.game.tags_only,
                _ => true,
            }
    }

    /// Inlined, this test would join that for [`Mode::Playing`] in a jump table, which is slow in wasm.
    #[inline(never)]
    fn is_ignoring(&self) -> bool {
        self.progress.mode == Mode::Ignoring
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
            Mode::Quoting { .. } => quote(&mut self.progress.unread, token),
            _ => self.fail(error(), token),
        }
    }

    /// Finds the starting position, once the tags are all there.
    fn begin_moves(&mut self) {
        match self.header.start() {
            Ok(start) => self.game.start = start,
            Err(error) => self.stop(error),
        }
        self.line.restart(&self.game.start);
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
            Kind::Number { value: value @ 1.., dots } if !self.game.tags_only => {
                self.note_number(value, dots, token)
            }
            _ => {}
        }
    }

    /// Notes a number of the main line.
    fn note_number(&mut self, value: u32, dots: u32, token: Token) {
        if !self.line.has_move() && !self.game.is_cut {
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
                } else if !self.line.has_move() {
                    checks::check_opening_number(position, token)?;
                }
            }
            Kind::Word => {
                let mv = checks::find(position, token, self.language)?;
                self.line.play(mv, &mut self.game.tape);
            }
            Kind::GlyphOrCheck(_, glyph) if position.is_check() => self.game.record_glyph(glyph),
            Kind::Glyph(glyph) | Kind::GlyphOrCheck(glyph, _) => self.game.record_glyph(glyph),
            Kind::Letter(glyph) => {
                self.progress.mode = Mode::AfterLetter(token.text[0]);
                self.game.record_glyph(glyph);
            }
            Kind::Open => self.open_variation(token),
            Kind::Close => self.line.leave(&mut self.game.tape),
            Kind::Comment => self.game.record_comment(token.text),
            // A variation's own result is kept as a comment.
            Kind::Result(result) if self.progress.depth > 0 && result != "*" => {
                self.game.record_comment(result.as_bytes())
            }
            _ => {}
        }
        Ok(())
    }

    fn open_variation(&mut self, token: Token) {
        let (depth, nesting) = (self.progress.depth, self.limits.nesting);
        if depth > nesting {
            self.stop(past_limit("Variations are nested deeper than the", nesting, "level", token));
        } else if !self.line.branch(&mut self.game.tape) {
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
            self.line.leave(&mut self.game.tape);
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
        // The tag wins, and the result that it contradicts is kept as a comment.
        if let Some(result) = self.progress.result
            && self.header.settle_result(result)
        {
            self.game.record_comment(result.as_bytes());
        }
        std::mem::swap(&mut self.game.tags, &mut self.header.text);
    }

    fn clear(&mut self) {
        self.game.clear();
        self.header.clear();
        self.progress = Progress::default();
    }
}

fn is_one_word(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'+')
}
