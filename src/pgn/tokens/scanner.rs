//! Cuts text into tokens. A token is cut only once all that decides it is there, so where a chunk ends
//! cannot change the result.

use super::braces::{Braces, Comment};
use super::cursor::Cursor;
use super::extents::{self, ends_word, find, is_line_end};
use super::token::{Fault, Kind, LONGEST_WORD, Plain, Sink, Span, Token, Unit, characters};
use super::words::Words;
use super::{plain, tags};
use crate::pgn::encoding::Encoding;
use crate::text::{is_blank, take_while, trim_end};
use std::borrow::Cow;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// As much of a chunk as nearly always completes the token that the last one cut.
const SEAM: usize = 256;

#[derive(Clone, Copy)]
enum Mode {
    Tokens,
    /// Up to a byte that passes the test.
    Skipping(fn(u8) -> bool),
    /// In a comment past its limit, which may never close: up to its `}`, or to the next game's tags.
    Overrun {
        after_tag: bool,
    },
}

pub(crate) struct Scanner {
    /// Text that has not been cut yet.
    unread: Vec<u8>,
    /// How long that must be for another try, unless a line ends before.
    awaited: usize,
    is_closed: bool,
    encoding: Encoding,
    /// The most bytes that a tag or comment may have.
    longest: usize,
    mode: Mode,
    cursor: Cursor,
    words: Words,
    braces: Braces,
    /// The last line that started with the `>` of a mail.
    quoted_line: Option<u32>,
    /// The offset up to which a comment's spare `{` is known to find no partner.
    unbalanced_until: Option<u32>,
}

impl Scanner {
    pub fn new(encoding: Encoding, longest: u32) -> Scanner {
        Scanner {
            unread: Vec::new(),
            awaited: 0,
            is_closed: false,
            encoding,
            longest: longest as usize,
            mode: Mode::Tokens,
            cursor: Cursor::START,
            words: Words::default(),
            braces: Braces::default(),
            quoted_line: None,
            unbalanced_until: None,
        }
    }

    /// Gives every token that `text` completes. `unit` is what it was made from.
    pub fn feed(&mut self, text: &[u8], unit: Unit, sink: &mut impl Sink) {
        self.cursor.unit = unit;
        // Only the seam between two chunks is copied. The rest is read where it lies.
        let (seam, rest) = text.split_at(text.len().min(SEAM));
        self.append(seam, sink);
        match seam.len().checked_sub(self.unread.len()) {
            Some(start) if !rest.is_empty() => self.unread = self.scan(&text[start..], sink).to_vec(),
            _ => self.append(rest, sink),
        }
    }

    /// Ends the input. A line end closes every token but a comment.
    pub fn finish(&mut self, sink: &mut impl Sink) {
        (self.is_closed, self.awaited) = (true, 0);
        self.append(b"\n", sink);
        self.give(Kind::End, b"", 0, &mut |token| sink.take(token));
    }

    fn append(&mut self, text: &[u8], sink: &mut impl Sink) {
        self.unread.extend_from_slice(text);
        // A line end closes any token but a comment, which is not read twice. So no live feed is kept waiting.
        if !text.is_empty() && self.unread.len() >= self.awaited || find(text, 0, is_line_end).is_some() {
            let mut unread = std::mem::take(&mut self.unread);
            let left = self.scan(&unread, sink).len();
            unread.drain(..unread.len() - left);
            self.unread = unread;
        }
    }

    /// Gives every token that is complete, and returns the rest.
    fn scan<'a>(&mut self, mut text: &'a [u8], sink: &mut impl Sink) -> &'a [u8] {
        loop {
            if matches!(self.mode, Mode::Tokens) && !self.words.is_holding() && !self.braces.has_begun() {
                let rest = plain::scan(text, &mut self.cursor, sink);
                self.count(&text[..text.len() - rest.len()], Unit::Byte, sink);
                text = rest;
            }
            let Some(length) = self.step(text, &mut |token| sink.take(token)) else { break };
            self.count(&text[..length], self.cursor.unit, sink);
            text = &text[length..];
        }
        // Each try starts a token afresh, so a long one must grow by a share between tries to keep time linear.
        self.awaited = text.len() + text.len().saturating_sub(1024) / 2;
        text
    }

    /// Moves the count of the input's units on. ASCII counts the same in any of them.
    #[inline(always)]
    fn count(&mut self, passed: &[u8], unit: Unit, sink: &mut impl Sink) {
        self.cursor.units += unit.count(passed);
        let blanks = passed.len() - trim_end(passed, is_blank).len();
        if blanks < passed.len() && !self.words.is_holding() {
            sink.reach(self.cursor.units - blanks as u64);
        }
    }

    /// Passes one token or some text that is none, and returns its length. `None` waits for more.
    fn step(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        if is_line_end(*text.first()?) && self.cursor.opens_line && matches!(self.mode, Mode::Tokens) {
            self.words.release(emit);
            emit(Token::new(Kind::BlankLine, b"", self.cursor.span(0)));
        }
        // The cursor looks one byte past a CR, and a doubled bracket or a byte-order mark must be seen whole.
        if matches!(text, b"\r" | b"[") || text.len() < 3 && BYTE_ORDER_MARK.starts_with(text) {
            return None;
        }
        match self.mode {
            Mode::Tokens => self.token(text, emit),
            Mode::Skipping(stop) => {
                let end = find(text, 0, stop).inspect(|_| self.mode = Mode::Tokens);
                self.skip(text, end.unwrap_or(text.len()))
            }
            Mode::Overrun { after_tag } => {
                let starts_tags = text[0] == b'[' && self.cursor.span(0).column == 1 && !after_tag;
                if starts_tags || text[0] == b'}' {
                    self.mode = Mode::Tokens;
                } else if !is_blank(text[0]) {
                    self.mode = Mode::Overrun { after_tag: text[0] == b']' };
                }
                self.skip(text, usize::from(!starts_tags))
            }
        }
    }

    fn token(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        let here = self.cursor.span(0);
        match text[0] {
            ..=b' ' => self.skip(text, 1),
            b'[' if text.starts_with(b"[[") => self.skip(text, 1),
            b'[' => self.tag(text, emit),
            b'{' => self.comment(text, emit),
            b';' => self.line_comment(text, emit),
            b'(' => self.give(Kind::Open, b"(", 1, emit),
            b')' => self.give(Kind::Close, b")", 1, emit),
            b'}' if self.is_unbalanced() => self.give(Kind::Fault(Fault::StrayBrace), b"}", 1, emit),
            b'}' | b']' => self.skip(text, 1),
            b'*' | b'`' => self.markdown(text, emit),
            b'>' => {
                self.quoted_line = here.opens_line.then_some(here.line).or(self.quoted_line);
                self.skip(text, 1)
            }
            b'%' if here.column == 1 => {
                self.cursor.opens_line = false;
                self.skip_to(is_line_end)
            }
            _ if text.starts_with(BYTE_ORDER_MARK) => {
                self.cursor.narrow(BYTE_ORDER_MARK.len());
                self.skip(text, BYTE_ORDER_MARK.len())
            }
            _ => self.word(text, emit),
        }
    }

    fn skip(&mut self, text: &[u8], length: usize) -> Option<usize> {
        self.cursor.pass(text, length);
        Some(length)
    }

    fn skip_to(&mut self, stop: fn(u8) -> bool) -> Option<usize> {
        self.mode = Mode::Skipping(stop);
        Some(0)
    }

    /// Gives a token that takes the next `length` bytes, which are ASCII and end no line.
    fn give(&mut self, kind: Kind, text: &[u8], length: usize, emit: &mut dyn FnMut(Token)) -> Option<usize> {
        self.give_token(Token::new(kind, text, self.cursor.span(length)), emit)
    }

    fn give_token(&mut self, token: Token, emit: &mut dyn FnMut(Token)) -> Option<usize> {
        self.words.release(emit);
        emit(token);
        (self.cursor.offset, self.cursor.opens_line) = (token.span.end, false);
        Some(token.span.end.wrapping_sub(token.span.start) as usize)
    }

    /// Passes a token that may span lines and hold wide characters.
    fn pass(&mut self, text: &[u8], length: usize) -> Option<usize> {
        self.cursor.pass(text, length);
        self.cursor.opens_line = false;
        let token = &text[..length];
        let last_line = &token[trim_end(token, |byte| !is_line_end(byte)).len()..];
        if !last_line.is_ascii() {
            self.cursor
                .narrow(last_line.len() - characters(self.encoding.decode_token(last_line).as_bytes()));
        }
        Some(length)
    }

    /// At most `limit` bytes of `text`, and whether no more will be seen.
    fn window<'a>(&self, text: &'a [u8], limit: usize) -> (&'a [u8], bool) {
        (&text[..text.len().min(limit)], self.is_closed || text.len() > limit)
    }

    fn word(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        if let Some((kind, word)) = plain::first_number_or_result(text).filter(|_| !self.words.is_holding()) {
            return self.give(kind, word, word.len(), emit);
        }
        let (window, is_all) = self.window(text, LONGEST_WORD as usize + 1);
        let markup = extents::html_tag(window)?;
        let Some(mut length) = (markup > 0).then_some(markup).or_else(|| extents::word(window)) else {
            is_all.then(|| self.give(Kind::Fault(Fault::LongWord), b"", 0, emit))?;
            self.cursor.skip(1);
            return self.skip_to(ends_word).map(|_| 1);
        };
        let is_entity = markup == 0 && extents::ends_with_entity(&text[..=length]);
        length += usize::from(is_entity);
        let (word, span) =
            (self.encoding.decode_token(&text[..length]), self.cursor.span_of(&text[..length]));
        if markup > 0 || is_entity {
            self.words.release(emit);
            emit(Token::new(Kind::Fault(Fault::Html), word.as_bytes(), span));
        } else if word.starts_with("~~~") {
            self.give(Kind::Fence, b"", 0, emit);
        } else {
            // A word that was not UTF-8 has a character for each of its bytes.
            let unit = if matches!(word, Cow::Owned(_)) { Unit::Utf16 } else { self.cursor.unit };
            self.words.read(&word, span, unit, emit);
        }
        self.pass(text, length)
    }

    /// One star is a result. Two stars or a backquote only stress some words, and three of either are a fence.
    fn markdown(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        let (mut rest, is_all) = self.window(text, 64);
        let length = take_while(&mut rest, |byte| byte == text[0]).len();
        let label = take_while(&mut rest, |byte| byte.is_ascii_alphabetic() && text[0] == b'`').len();
        match length {
            _ if rest.is_empty() && !is_all => None,
            1 if text[0] == b'*' => self.give(Kind::Result("*"), b"*", 1, emit),
            1 | 2 => self.skip(text, length),
            _ => {
                let has_label = rest.first().is_some_and(|&byte| is_blank(byte));
                self.give(Kind::Fence, b"", length + if has_label { label } else { 0 }, emit)
            }
        }
    }

    fn tag(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        let (window, is_all) = self.window(text, self.longest + 1);
        // The first tag of each game comes this way.
        if let Some((Plain::Tag { name, value }, rest)) = plain::tag(window) {
            let span = self.cursor.span(window.len() - rest.len());
            return self.give_token(Token { kind: Kind::Tag, text: &name, value: &value, span }, emit);
        }
        let Some(length) = extents::tag(window, is_all) else {
            is_all.then(|| self.give(Kind::Fault(Fault::LongTag), b"[", 0, emit))?;
            return self.skip_to(is_line_end);
        };
        self.words.release(emit);
        let mut tag = self.encoding.decode_token(&text[..length]).into_owned().into_bytes();
        blank_out_nul(&mut tag);
        let opened_line = self.cursor.span(0).opens_line;
        let is_token = tags::read(&tag, self.cursor.span_of(&text[..length]), emit);
        self.pass(text, length);
        self.cursor.opens_line = opened_line && !is_token;
        Some(length)
    }

    fn is_unbalanced(&self) -> bool {
        self.unbalanced_until.is_some_and(|until| until.wrapping_sub(self.cursor.offset) as i32 > 0)
    }

    fn comment(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        let (window, is_all) = self.window(text, self.longest);
        match self.braces.comment(window, !self.is_unbalanced(), is_all)? {
            Comment::Closed { length, searched } => {
                if let Some(searched) = searched {
                    self.unbalanced_until = Some(self.cursor.span(searched).end);
                }
                self.give_comment(&text[1..length - 1], self.cursor.span_of(&text[..length]), emit);
                self.pass(text, length)
            }
            Comment::BeforeTags(start) => {
                self.give(Kind::Fault(Fault::UnclosedComment), b"{", 0, emit);
                self.pass(text, start)
            }
            Comment::Open => {
                // The line end that `finish` adds is not the comment's.
                let is_endless = text.len() > self.longest + usize::from(self.is_closed);
                let fault = if is_endless { Fault::EndlessComment } else { Fault::UnclosedComment };
                self.give(Kind::Fault(fault), b"{", 0, emit);
                self.mode = Mode::Overrun { after_tag: trim_end(window, is_blank).ends_with(b"]") };
                self.skip(text, window.len())
            }
        }
    }

    fn line_comment(&mut self, text: &[u8], emit: &mut dyn FnMut(Token)) -> Option<usize> {
        let (window, is_all) = self.window(text, self.longest + 1);
        let Some(length) = find(window, 1, is_line_end) else {
            is_all.then(|| self.give(Kind::Fault(Fault::LongGame), b";", 0, emit))?;
            return self.skip_to(is_line_end);
        };
        self.give_comment(&text[1..length], self.cursor.span_of(&text[..length]), emit);
        self.pass(text, length)
    }

    fn give_comment(&mut self, inside: &[u8], span: Span, emit: &mut dyn FnMut(Token)) {
        let mut comment = self.encoding.decode_token(inside).into_owned().into_bytes();
        blank_out_nul(&mut comment);
        if self.quoted_line == Some(span.line) {
            blank_out_mail_quotes(&mut comment);
        }
        let mut comment = trim_end(&comment, is_blank);
        take_while(&mut comment, is_blank);
        self.words.release(emit);
        if !comment.is_empty() {
            emit(Token { value: inside, ..Token::new(Kind::Comment, comment, span) });
        }
    }
}

/// No token holds a NUL, so a later stage may end strings with it.
fn blank_out_nul(text: &mut [u8]) {
    text.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = b' ');
}

/// Replaces the `>` that start each line but the first.
fn blank_out_mail_quotes(text: &mut [u8]) {
    let mut opens_line = false;
    for byte in text {
        if opens_line && *byte == b'>' {
            *byte = b' ';
        }
        opens_line = is_line_end(*byte) || opens_line && is_blank(*byte);
    }
}
