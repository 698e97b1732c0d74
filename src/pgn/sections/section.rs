//! What the tokens so far say of one game or title.

use crate::notation::{looks_like_move, other_notation};
use crate::pgn::tokens::{Kind, Span, Token, is_other_board};
use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
    /// At most comments so far.
    #[default]
    Empty,
    /// Text with no tag before it, which does not start with a move.
    Untagged,
    Tags,
    Moves,
    /// After a result or a fence. Comments still belong to the game, up to a blank line after a result.
    Ended,
}

/// What is known of the game or title being read.
#[derive(Default)]
pub(super) struct Section {
    pub state: State,
    pub has_tokens: bool,
    /// The offset of the first of them.
    pub start: u32,
    /// Where the text stands in the input.
    pub range: Range<u64>,
    /// Whether it opens with a comment that followed the game before, which no title may take with it.
    pub has_late_comment: bool,
    /// Whether a blank line has come among its tags, or a broken one, at which a file may have been cut off.
    pub has_gap: bool,
    /// Whether the first tag had no quotes, and so may be a heading such as `[Round 2]`.
    pub opens_unquoted: bool,
    /// Open variations.
    pub depth: u32,
    /// The main line's last move number, or 0.
    pub last_number: u32,
    /// Kept up only where it counts: in untagged text, and in a game with an odd result.
    pub after_number: bool,
    pub has_words: bool,
    /// In untagged text: whether a word has been no move, and how many moves are named.
    pub has_prose: bool,
    pub moves_named: usize,
    /// In untagged text: whether it holds a FEN, so that moves after it may not start from the usual position.
    pub has_board: bool,
    /// Once ended: on which line, and whether by a result.
    pub end_line: u32,
    pub has_result: bool,
}

impl Section {
    /// Whether a tag here may be the first of another game.
    pub fn is_after_tags(&self) -> bool {
        self.state == State::Tags && self.has_gap
    }

    pub fn note_number(&mut self, kind: Kind) {
        match kind {
            Kind::Comment => {}
            Kind::Number { value, dots } => {
                self.after_number = true;
                // Without a dot it is a year or a round, unless it continues a game's count.
                let counts_on = self.state == State::Moves && value.wrapping_sub(self.last_number) <= 2;
                if self.depth == 0 && value > 0 && (dots > 0 || counts_on) {
                    self.last_number = value;
                }
            }
            _ => self.after_number = false,
        }
    }

    /// A `1.` that opens a line starts a game: after a title, after a result, or after later numbers.
    pub fn starts_again(&self, token: Token) -> bool {
        let may_end = match self.state {
            State::Untagged => !self.has_board,
            State::Ended => true,
            State::Moves => self.depth == 0 && self.last_number > 1,
            State::Empty | State::Tags => false,
        };
        may_end && token.span.opens_line && matches!(token.kind, Kind::Number { value: 1, dots: ..=1 })
    }

    /// Whether a move with this number, after the game's end, still belongs to the game.
    pub fn goes_on_at(&self, value: u32, dots: u32, line: u32) -> bool {
        if value == 1 && dots <= 1 {
            return line == self.end_line && self.last_number == 0 && !self.has_words;
        }
        self.last_number > 0 && (line - self.end_line <= 1 || value.wrapping_sub(self.last_number) <= 1)
    }

    pub fn note_movetext(&mut self, token: Token) {
        self.state = match self.state {
            State::Empty => State::Untagged,
            State::Tags => State::Moves,
            state => state,
        };
        self.has_words |= token.kind == Kind::Word;
        match token.kind {
            Kind::Open => self.depth = self.depth.saturating_add(1),
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            // The stars and scores of a title end nothing.
            Kind::Result(_) if self.state == State::Moves || self.moves_named > 0 || self.last_number > 0 => {
                self.end(token.span, true);
            }
            Kind::Fault(fault) if fault.is_fatal() => self.rule_out_title(),
            Kind::Word | Kind::Fault(_) if self.state == State::Untagged && self.moves_named < 2 => {
                self.note_untagged(token.text)
            }
            _ => {}
        }
    }

    fn note_untagged(&mut self, word: &[u8]) {
        // In prose, `A1` is a group and `1858` a year, unless a move number stands before them.
        let is_doubtful = matches!(word, [b'A'..=b'H', _] | [b'1'..=b'8', _, _, _, ..]);
        let is_expected = self.after_number || !self.has_prose && word.len() == 2;
        let moves = if is_doubtful && !is_expected { 0 } else { moves_in(word) };
        self.has_board |= is_other_board(word);
        if moves > 0 && (!self.has_prose || self.has_board && self.after_number) {
            self.state = State::Moves;
        }
        self.moves_named += moves;
        self.has_prose |= word.iter().any(u8::is_ascii_alphanumeric);
    }

    pub fn rule_out_title(&mut self) {
        if matches!(self.state, State::Empty | State::Untagged) {
            self.state = State::Moves;
        }
    }

    pub fn end(&mut self, span: Span, by_result: bool) {
        (self.state, self.end_line, self.has_result) = (State::Ended, span.line, by_result);
    }
}

/// How many moves a word names, in any language or notation. Punctuation may have joined several.
pub(super) fn moves_in(word: &[u8]) -> usize {
    let is_move = |word: &[u8]| {
        let may_be = word.iter().any(|byte| matches!(byte, b'1'..=b'8' | b'x'));
        word.starts_with(b"O-O") || may_be && looks_like_move(word)
    };
    if is_move(word) || other_notation(word).is_some() {
        return 1;
    }
    word.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()).filter(|part| is_move(part)).count()
}
