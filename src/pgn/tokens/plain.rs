//! A short cut for what makes up nearly all of a database: ASCII tags and comments, numbers and short moves.
//! It stops before anything else. Whatever it cuts, the scanner's general path would cut in the same way.

use super::cursor::Cursor;
use super::swar::{leading, letters, split_run, within};
use super::tags::LONGEST_NAME;
use super::token::{Kind, Token};

/// Cuts plain tokens of at most `longest` bytes off `text`, and returns the rest.
#[inline(always)]
pub(super) fn scan<'a>(
    text: &'a [u8],
    cursor: &mut Cursor,
    longest: usize,
    emit: &mut impl FnMut(Token),
) -> &'a [u8] {
    let mut run = Run { rest: text, cursor: *cursor, longest };
    while let Some(&head) = run.rest.first_chunk::<8>() {
        let cut = match head[0] {
            b'A'..=b'Z' | b'a'..=b'z' => run.word(head, emit),
            b'1'..=b'9' => run.number(head, emit),
            b'{' => run.comment(emit),
            b'[' => run.tag(emit),
            _ => run.blank(head),
        };
        if cut.is_none() {
            break;
        }
    }
    *cursor = run.cursor;
    run.rest
}

/// Each method passes one token and the space after it, or returns `None` and changes nothing.
struct Run<'a> {
    rest: &'a [u8],
    cursor: Cursor,
    longest: usize,
}

impl Run<'_> {
    #[inline(always)]
    fn pass(&mut self, length: usize) -> Option<()> {
        let length = length + usize::from(self.rest.get(length) == Some(&b' '));
        self.rest = &self.rest[length..];
        self.cursor.skip(length);
        self.cursor.note_token();
        Some(())
    }

    #[inline(always)]
    fn blank(&mut self, head: [u8; 8]) -> Option<()> {
        match head {
            [b'\n', ..] => self.cursor.end_line(),
            [b' ', ..] | [b'\r', b'\n', ..] => self.cursor.skip(1),
            _ => return None,
        }
        self.rest = &self.rest[1..];
        Some(())
    }

    /// Letters and digits up to a rank, or `O-O`, and perhaps a check mark.
    #[inline(always)]
    fn word(&mut self, head: [u8; 8], emit: &mut impl FnMut(Token)) -> Option<()> {
        let word = u64::from_le_bytes(head);
        let mut length = leading(letters(word) | within(word, b'0', b'9'));
        if !self.rest[length - 1].is_ascii_digit() {
            length = head.starts_with(b"O-O").then_some(3)?;
        }
        length += usize::from(self.rest.get(length) == Some(&b'+'));
        let (text, [..=b' ' | b')', ..]) = self.rest.split_at(length) else { return None };
        emit(Token::new(Kind::Word { head: (length < 8).then_some(head) }, text, self.cursor.span(length)));
        self.pass(length)
    }

    /// Digits and dots, before a blank or a letter.
    #[inline(always)]
    fn number(&mut self, head: [u8; 8], emit: &mut impl FnMut(Token)) -> Option<()> {
        let (mut value, mut digits) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = head.get(digits) {
            (value, digits) = (value * 10 + u32::from(digit - b'0'), digits + 1);
        }
        let dots = match head[digits..] {
            [b'.', b'.', b'.', ..] => 3,
            [b'.', ..] => 1,
            _ => return None,
        };
        let length = digits + dots;
        let (text, [..=b' ' | b'A'..=b'Z' | b'a'..=b'z', ..]) = self.rest.split_at(length) else {
            return None;
        };
        emit(Token::new(Kind::Number { value, dots: dots as u32 }, text, self.cursor.span(length)));
        self.pass(length)
    }

    /// A comment on one line.
    #[inline(always)]
    fn comment(&mut self, emit: &mut impl FnMut(Token)) -> Option<()> {
        let (text, [b'}', ..]) = split_run(&self.rest[1..], |word| within(word, b' ', b'z'))? else {
            return None;
        };
        let length = text.len() + 2;
        let text = Some(text.trim_ascii()).filter(|text| !text.is_empty() && length <= self.longest)?;
        emit(Token::new(Kind::Comment, text, self.cursor.span(length)));
        self.pass(length)
    }

    /// `[Name "value"]`, with no escape.
    #[inline(always)]
    fn tag(&mut self, emit: &mut impl FnMut(Token)) -> Option<()> {
        let in_value =
            |word| within(word, b' ', b'~') & !within(word, b'"', b'"') & !within(word, b'\\', b'\\');
        let (name, [b' ', b'"', rest @ ..]) = split_run(&self.rest[1..], letters)? else { return None };
        let (value, [b'"', b']', rest @ ..]) = split_run(rest, in_value)? else { return None };
        let length = self.rest.len() - rest.len();
        if !(1..=LONGEST_NAME).contains(&name.len()) || length > self.longest {
            return None;
        }
        emit(Token { kind: Kind::Tag, text: name, value, span: self.cursor.span(length) });
        self.pass(length)
    }
}
