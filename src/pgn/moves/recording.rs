//! The ways in which a game grows while it is read.

use super::faults::past_limit;
use crate::error::Error;
use crate::pgn::comment::parts::as_words;
use crate::pgn::game::Game;
use crate::pgn::tape::{COMMENT, NAG, push_string};
use crate::pgn::tokens::{Kind, Token};
use crate::position::Position;
use crate::text::Prefix;

/// Any number of side lines may have faults, but to list them all would take memory out of all proportion.
const MOST_ERRORS: u32 = 1024;

impl Game {
    /// Keeps the buffers for the next game, with this much of the tape and of the comments.
    pub(super) fn clear(&mut self, (tape, comments): (usize, usize)) {
        self.tape.truncate(tape);
        self.comments.truncate(comments);
        self.errors.clear();
        (self.start, self.is_cut, self.is_start_refused) = (Position::START, false, false);
    }

    pub(super) fn record_glyph(&mut self, glyph: u8) {
        self.tape.push(NAG + u16::from(glyph));
    }

    pub(super) fn record_comment(&mut self, text: &[u8]) {
        self.record_plain_comment(text.into());
    }

    /// [`Game::record_comment`], inlined for the path of clean files.
    #[inline(always)]
    pub(super) fn record_plain_comment(&mut self, text: Prefix) {
        if !self.tags_only && !self.is_cut && !text.is_empty() {
            push_string(&mut self.comments, text);
            self.tape.push(COMMENT);
        }
    }

    /// Notes the fault of a side line.
    pub(super) fn record_fault(&mut self, error: Error, token: Token) {
        if self.errors.len() < MOST_ERRORS as usize {
            self.errors.push(error);
        } else if self.errors.len() == MOST_ERRORS as usize {
            self.errors.push(past_limit("The side lines have more than the", MOST_ERRORS, "fault", token));
        }
    }

    /// Ends the main line. No later fault is noted.
    pub(super) fn cut(&mut self, error: Error) {
        if !self.is_cut {
            self.errors.push(error);
            self.is_cut = true;
        }
    }
}

/// Adds a token to the unread text of a side line. Its clocks and evaluations must not become a sound move's.
pub(super) fn quote(unread: &mut Vec<u8>, token: Token) {
    let is_suffix = matches!(token.text, [b')' | b'!' | b'?', ..]) && token.kind != Kind::Comment;
    if !is_suffix && !matches!(unread.last(), None | Some(b'(')) {
        unread.push(b' ');
    }
    unread.extend_from_slice(&as_words(token.text));
}
