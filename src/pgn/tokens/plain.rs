//! A short cut for what makes up nearly all of a database: ASCII tags and comments, numbers and short moves.
//! It stops before anything else. Whatever it cuts, the scanner's general path would cut in the same way.
//!
//! Here and in each `take_plain`, inlining makes one loop of all the stages, with no token built in memory.

use super::cursor::Cursor;
use super::runs::split_run;
use super::spellings::take_sign;
use super::tags::LONGEST_NAME;
use super::token::{Kind, Plain, Sink};
use crate::pgn::swar::{leading, within};
use crate::text::{Prefix, trim_end};

/// Offers plain tokens from `text` until one is declined, and returns the rest.
#[inline(never)]
pub(super) fn scan<'a>(text: &'a [u8], cursor: &mut Cursor, sink: &mut impl Sink) -> &'a [u8] {
    let allowed = &text[..text.len().min(sink.plain_room(cursor.offset) as usize)];
    let mut run =
        Run { text: allowed, end: cursor.offset.wrapping_add(allowed.len() as u32), cursor: *cursor, sink };
    loop {
        let before = run.text.len();
        while run.offer(tag(run.text)) {}
        while run.ply() {}
        run.annotated_move();
        run.pass_blank();
        if run.text.len() == before {
            *cursor = run.cursor;
            cursor.offset = run.offset(run.text);
            return &text[allowed.len() - run.text.len()..];
        }
    }
}

struct Run<'a, 'b, S> {
    text: &'a [u8],
    /// The offset of the text's end.
    end: u32,
    cursor: Cursor,
    sink: &'b mut S,
}

impl<'a, S: Sink> Run<'a, '_, S> {
    #[inline(always)]
    fn offset(&self, rest: &[u8]) -> u32 {
        self.end.wrapping_sub(rest.len() as u32)
    }

    /// Passes a move with its number and its comment, or as much of that as is there. Returns whether a move was.
    #[inline(always)]
    fn ply(&mut self) -> bool {
        self.offer(number(self.text));
        let has_move = self.offer(word(self.text));
        self.offer(comment(self.text));
        has_move
    }

    /// Passes a move with a sign such as `?!`. Too few have one for [`Run::ply`] to look, but without this, reading
    /// the tags of Lichess's games takes 12% longer.
    #[inline(always)]
    fn annotated_move(&mut self) {
        if let Some((word, glyph)) = word_and_glyph(self.text)
            && self.offer(word)
        {
            self.offer(glyph);
        }
    }

    /// Passes a token and the blank after it, if the sink takes it.
    #[inline(always)]
    fn offer(&mut self, cut: Cut<'a>) -> bool {
        let Some((token, rest)) = cut else { return false };
        let is_taken = self.sink.take_plain(token);
        if is_taken {
            (self.text, self.cursor.opens_line) = (rest, false);
            self.pass_blank();
        }
        is_taken
    }

    #[inline(always)]
    fn pass_blank(&mut self) {
        if let [b' ', rest @ ..] = self.text {
            self.text = rest;
        } else if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = self.text
            // A blank line is a token.
            && !self.cursor.opens_line
        {
            self.text = rest;
            self.cursor.start_line(self.offset(rest));
        }
    }
}

/// A token, and the text after it.
type Cut<'a> = Option<(Plain<'a>, &'a [u8])>;

/// Up to seven bytes before a blank, which start as a move does.
#[inline(always)]
fn word(text: &[u8]) -> Cut<'_> {
    let head = text.first_chunk().filter(|head| head[0] >= b'A')?;
    let length = leading(!within(u64::from_le_bytes(*head), 0, b' '));
    matches!(length, 1..8).then_some((Plain::Word { head, length }, text.get(length..)?))
}

/// Such a word, where it ends with one of the six signs that judge a move.
fn word_and_glyph(text: &[u8]) -> Option<(Cut<'_>, Cut<'_>)> {
    let (Plain::Word { head, length }, rest) = word(text)? else { return None };
    let bare = trim_end(&head[..length], |byte| matches!(byte, b'!' | b'?')).len();
    let mut sign = head.get(bare..length).filter(|sign| !sign.is_empty())?;
    let glyph = take_sign(&mut sign).filter(|_| sign.is_empty())?;
    Some((Some((Plain::Word { head, length: bare }, &text[bare..])), Some((Plain::Glyph(glyph), rest))))
}

/// Up to three digits and their dots, before a move. A number at which the text stops needs its span.
#[inline(always)]
fn number(text: &[u8]) -> Cut<'_> {
    let head = text.first_chunk::<4>().filter(|head| head[0].is_ascii_digit())?;
    let digit = |index: usize| u32::from(head[index] - b'0');
    let (value, digits) = match head {
        [_, b'.', ..] => (digit(0), 1),
        [_, b'0'..=b'9', b'.', ..] => (10 * digit(0) + digit(1), 2),
        [_, b'0'..=b'9', b'0'..=b'9', b'.', ..] => (100 * digit(0) + 10 * digit(1) + digit(2), 3),
        _ => return None,
    };
    match text.get(digits + 1..)? {
        rest if opens_move(rest) => Some((Plain::Number { value, dots: 1 }, rest)),
        [b'.', b'.', rest @ ..] if opens_move(rest) => Some((Plain::Number { value, dots: 3 }, rest)),
        _ => None,
    }
}

#[inline(always)]
fn opens_move(text: &[u8]) -> bool {
    matches!(text, [b' ' | b'\n', first, ..] | [b'\r', b'\n', first, ..] | [first, ..] if first.is_ascii_alphabetic())
}

/// A comment on one line, with at most a space at each end.
#[inline(always)]
fn comment(text: &[u8]) -> Cut<'_> {
    let ([b'{', b' ', onward @ ..] | [b'{', onward @ ..]) = text else { return None };
    // With a space after the brace and a comma, it may be a stored evaluation, which the general path notes.
    let stop = if text.len() - onward.len() > 1 { b',' } else { b'}' };
    let (inside, [b'}', rest @ ..]) = split_run(onward, b' '..=b'z', [stop])? else {
        return None;
    };
    let ([inside @ .., b' '] | inside) = inside;
    (*inside.first()? != b' ' && *inside.last()? != b' ')
        .then_some((Plain::Comment(Prefix::of(onward, inside)), rest))
}

/// The first move's number or a standard result, before a blank. Each game has both, and neither is routine
/// for the later stages, so they go there as whole tokens.
pub(super) fn first_number_or_result(text: &[u8]) -> Option<(Kind, &[u8])> {
    let (kind, length) = match text {
        [b'1', b'.', ..=b' ', ..] => (Kind::Number { value: 1, dots: 1 }, 2),
        [b'1', b'-', b'0', ..=b' ', ..] => (Kind::Result("1-0"), 3),
        [b'0', b'-', b'1', ..=b' ', ..] => (Kind::Result("0-1"), 3),
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..=b' ', ..] => (Kind::Result("1/2-1/2"), 7),
        _ => return None,
    };
    Some((kind, &text[..length]))
}

/// `[Name "value"]`, with only letters and `_` in the name, and no escape.
#[inline(always)]
pub(super) fn tag(text: &[u8]) -> Cut<'_> {
    let [b'[', from_name @ ..] = text else { return None };
    let (name, [b' ', b'"', from_value @ ..]) = split_run(from_name, b'A'..=b'z', *b"[\\]^`")? else {
        return None;
    };
    let (value, [b'"', b']', rest @ ..]) = split_run(from_value, b' '..=b'~', [b'"', b'\\'])? else {
        return None;
    };
    let (name, value) = (Prefix::of(from_name, name), Prefix::of(from_value, value));
    matches!(name.len(), 1..=LONGEST_NAME).then_some((Plain::Tag { name, value }, rest))
}
