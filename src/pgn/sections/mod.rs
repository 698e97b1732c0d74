//! The section stage: decides where games begin and end, and which text is only a title.
//!
//! It judges tokens by their look, and never by a position. So a fault in a game moves no boundary, and
//! reading tags alone finds the same games.

mod section;

use super::tokens::{
    Fault, Kind, Plain, Span, Token, is_known_tag, is_standard_result, is_vital_tag, tagged_result, tight,
};
use section::{Section, State, moves_in};
use std::ops::Range;

/// What the section stage gives: tokens, and after them what they were.
pub(super) enum Part<'a> {
    Token(Token<'a>),
    /// With where its text stands in the input.
    EndOfGame(Range<u64>),
    /// The comments before it may go on to the next game.
    EndOfTitle {
        keeps_comments: bool,
    },
}

/// A token that waits for a later one to tell what it is, or one between the two.
struct Held {
    kind: Kind,
    text: Vec<u8>,
    value: Vec<u8>,
    span: Span,
}

/// Past this many, held tokens are judged as if nothing followed.
const MOST_HELD: usize = 64;

pub(super) struct Sections {
    longest: u32,
    section: Section,
    is_first: bool,
    first_tag: Vec<u8>,
    /// The `Result` tag, if its value would be taken for a move or a sign in movetext: `0-0`, `--+`.
    odd_result: Vec<u8>,
    held: Vec<Held>,
}

impl Sections {
    /// `longest` is the most bytes that a game may have.
    pub fn new(longest: u32) -> Sections {
        let (section, first_tag, odd_result, held) = Default::default();
        Sections { longest, section, is_first: true, first_tag, odd_result, held }
    }

    /// How many bytes from `offset` on may hold plain tokens: those that keep the game within its limit.
    pub fn plain_room(&self, offset: u32) -> u32 {
        let is_open =
            matches!(self.section.state, State::Tags | State::Moves) && !self.section.is_after_tags();
        if is_open && self.odd_result.is_empty() {
            self.longest.saturating_sub(offset.wrapping_sub(self.section.start))
        } else {
            0
        }
    }

    /// Lets through a token that stands in the midst of its section and decides nothing, if `accept` takes it.
    #[inline(always)]
    pub fn take_plain(&mut self, token: Plain, accept: impl FnOnce(Plain) -> bool) -> bool {
        let section = &mut self.section;
        let is_routine = match token {
            Plain::Tag { name, value } => {
                section.state == State::Tags && (*name != *b"Result" || is_standard_result(&value))
            }
            Plain::Number { value: 0 | 1, dots: 1 } | Plain::Number { value: 0, .. } => false,
            _ => section.state == State::Moves,
        };
        if !is_routine || !accept(token) {
            return false;
        }
        match token {
            Plain::Number { value, .. } if section.depth == 0 => section.last_number = value,
            Plain::Word { .. } => section.has_words = true,
            _ => {}
        }
        true
    }

    /// Takes note of text that came as no whole token.
    pub fn reach(&mut self, to: u64) {
        if self.held.is_empty() && !matches!(self.section.state, State::Empty | State::Ended) {
            self.section.range.end = to;
        }
    }

    /// `is_repeated` marks a tag whose name is among those that this section has given.
    pub fn take(&mut self, token: Token, is_repeated: bool, emit: &mut dyn FnMut(Part)) {
        if token.kind == Kind::BlankLine {
            return self.blank_line(emit);
        }
        let may_open_game = self.section.is_after_tags() && token.kind.is_tag() && !self.holds_movetext();
        if may_open_game && is_repeated && !self.repeats_heading(token) {
            self.end_section(emit);
            self.route_held(emit);
            return self.route(token, emit);
        }
        let is_aside = may_open_game || matches!(token.kind, Kind::Comment | Kind::Number { value: 0, .. });
        if !self.held.is_empty() && (!is_aside || self.held.len() == MOST_HELD) {
            self.release(token, emit);
        }
        let must_wait = match (self.section.state, token.kind) {
            (State::Ended, Kind::Number { .. }) => self.section.depth == 0,
            (State::Tags | State::Moves, Kind::Word | Kind::Glyph(_) | Kind::GlyphOrCheck(..)) => {
                token.text == self.odd_result && !self.section.after_number
            }
            _ => may_open_game,
        };
        if must_wait || !self.held.is_empty() {
            let Token { kind, text, value, span } = token;
            self.held.push(Held { kind, text: text.to_vec(), value: value.to_vec(), span });
        } else {
            self.route(token, emit);
        }
    }

    /// After a result it ends the game, so that a live feed need not wait for the next.
    fn blank_line(&mut self, emit: &mut dyn FnMut(Part)) {
        match self.section.state {
            _ if self.holds_movetext() => {}
            State::Ended if self.section.has_result && self.section.depth == 0 => self.end_section(emit),
            State::Tags => {
                self.route_held(emit);
                self.section.has_gap = true;
            }
            _ => {}
        }
    }

    /// `[Round 2]` above a game whose tags have quotes is its heading, and no game of its own.
    fn repeats_heading(&self, tag: Token) -> bool {
        self.section.opens_unquoted && tag.kind == Kind::Tag && tag.text == self.first_tag
    }

    fn holds_movetext(&self) -> bool {
        self.held.first().is_some_and(|first| !first.kind.is_tag())
    }

    /// Settles what the first held token is, now that `next` is known.
    fn release(&mut self, next: Token, emit: &mut dyn FnMut(Part)) {
        let mut held = std::mem::take(&mut self.held);
        let Held { kind, text, span, .. } = &mut held[0];
        let is_move = matches!(next.kind, Kind::Word) && moves_in(next.text) > 0;
        if let Kind::Number { value, dots } = *kind {
            if is_move && self.section.goes_on_at(value, dots, span.line) {
                self.resume(text, *span, emit);
            }
        } else if !kind.is_tag() {
            let is_last = match next.kind {
                Kind::Fence | Kind::End | Kind::Comment => true,
                Kind::Word => next.span.opens_line && !is_move,
                other => other.is_tag() || self.section.starts_again(next),
            };
            if is_last {
                // The tag has the result, and this one contradicts none.
                *kind = Kind::Result("*");
            }
        }
        self.held = held;
        self.route_held(emit);
    }

    fn route_held(&mut self, emit: &mut dyn FnMut(Part)) {
        for Held { kind, text, value, span } in std::mem::take(&mut self.held) {
            self.route(Token { kind, text: &text, value: &value, span }, emit);
        }
    }

    /// Goes on with a game that seemed to have ended, as its two halves must not both look sound.
    fn resume(&mut self, text: &[u8], span: Span, emit: &mut dyn FnMut(Part)) {
        self.section.state = State::Moves;
        if self.section.has_result {
            emit(Part::Token(Token::new(Kind::Fault(Fault::MovesAfterResult), text, span)));
        }
    }

    fn route(&mut self, token: Token, emit: &mut dyn FnMut(Part)) {
        match token.kind {
            Kind::End => return self.end_input(emit),
            Kind::Fence => return self.fence(token.span, emit),
            Kind::Comment => {
                self.section.has_late_comment |= self.section.state == State::Empty && !self.is_first
            }
            Kind::UnquotedTag if !self.is_tag(token) => {
                let text = [b"[", token.text, b" ", token.value, b"]"].concat();
                return self.route(Token::new(Kind::Fault(Fault::Bracketed), &text, token.span), emit);
            }
            kind if kind.is_tag() => self.enter_tags(token, emit),
            Kind::Fault(Fault::Bracketed | Fault::Html) if self.section.state == State::Tags => {}
            _ => self.enter_movetext(token, emit),
        }
        if !self.section.has_tokens {
            (self.section.has_tokens, self.section.start) = (true, token.span.start);
            self.section.range.start = token.span.from;
        }
        self.section.range.end = token.span.to;
        if token.span.end.wrapping_sub(self.section.start) > self.longest {
            emit(Part::Token(Token::new(Kind::Fault(Fault::LongGame), token.text, token.span)));
            self.section.start = token.span.end;
            self.section.rule_out_title();
        }
        self.section.note_number(token.kind);
        emit(Part::Token(token));
    }

    /// `[White Orla]` is a tag where one is expected, and `[White resigns]` among moves is none.
    fn is_tag(&self, token: Token) -> bool {
        let opens_game = is_vital_tag(token.text) || token.text == self.first_tag;
        match self.section.state {
            State::Tags => true,
            State::Moves => opens_game && token.span.opens_line,
            State::Empty => opens_game || is_known_tag(token.text),
            State::Untagged | State::Ended => opens_game || token.span.opens_line && is_known_tag(token.text),
        }
    }

    fn enter_tags(&mut self, token: Token, emit: &mut dyn FnMut(Part)) {
        let state = self.section.state;
        if state != State::Tags {
            if state != State::Empty {
                self.end_section(emit);
            }
            token.text.clone_into(&mut self.first_tag);
            (self.section.state, self.section.opens_unquoted) =
                (State::Tags, token.kind == Kind::UnquotedTag);
        }
        self.section.has_gap |= matches!(token.kind, Kind::Fault(_));
        if token.text == b"Result" {
            let is_odd = tagged_result(token.value).is_none() && token.value != b"?";
            self.odd_result = if is_odd { tight(token.value) } else { Vec::new() };
        }
    }

    fn enter_movetext(&mut self, token: Token, emit: &mut dyn FnMut(Part)) {
        let section = &self.section;
        let is_on_end_line = token.span.line == section.end_line;
        match (section.state, token.kind) {
            _ if section.starts_again(token) => self.end_section(emit),
            // That result was a variation's own. A comment or bracket that is left open is its game's fault.
            (State::Ended, _) if section.depth > 0 => self.section.state = State::Moves,
            (State::Ended, Kind::Fault(Fault::UnclosedComment | Fault::EndlessComment)) => {
                self.section.state = State::Moves;
            }
            (State::Ended, Kind::Close) => {}
            (State::Ended, Kind::Result(_) | Kind::Glyph(_) | Kind::Open) if !section.has_result => {
                self.section.state = State::Moves;
            }
            (State::Ended, Kind::Word)
                if is_on_end_line && section.last_number > 0 && moves_in(token.text) > 0 =>
            {
                self.resume(token.text, token.span, emit);
            }
            (State::Ended, _) => self.end_section(emit),
            _ => {}
        }
        self.section.note_movetext(token);
    }

    fn fence(&mut self, span: Span, emit: &mut dyn FnMut(Part)) {
        let section = &mut self.section;
        match section.state {
            State::Untagged if section.has_prose && !section.has_board => self.end_section(emit),
            State::Moves if section.depth == 0 => section.end(span, false),
            _ => {}
        }
    }

    /// Text that holds moves is never a title, but the heading of a whole file may name one.
    fn is_title(&self) -> bool {
        self.section.state == State::Untagged && self.section.moves_named <= usize::from(self.is_first)
    }

    fn end_section(&mut self, emit: &mut dyn FnMut(Part)) {
        let is_title = self.is_title();
        let Section { start, range, has_late_comment, .. } = std::mem::take(&mut self.section);
        if !is_title {
            emit(Part::EndOfGame(range));
        } else {
            emit(Part::EndOfTitle { keeps_comments: has_late_comment });
            if has_late_comment {
                self.section =
                    Section { has_tokens: true, start, range, has_late_comment, ..Section::default() };
            }
        }
        self.is_first &= is_title;
        self.odd_result.clear();
    }

    /// Text that is all there is, or that may be the start of a game that was cut off, is never a title.
    /// A late comment that no game follows is a game of its own.
    fn end_input(&mut self, emit: &mut dyn FnMut(Part)) {
        let is_all_there_is = self.is_first && self.section.has_tokens;
        let is_game = self.section.state != State::Empty && !self.is_title();
        if !is_all_there_is && !is_game && self.section.last_number == 0 {
            if !self.section.has_late_comment {
                return;
            }
            emit(Part::EndOfTitle { keeps_comments: true });
        }
        emit(Part::EndOfGame(self.section.range.clone()));
    }
}
