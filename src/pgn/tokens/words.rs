//! Splits a word of movetext, such as `12.Nf3!?N`, into its number, its move and its signs.

use super::spellings::{self, are_signs, take_sign};
use super::token::{Flaw, Kind, Span, Token};
use crate::notation::other_notation;
use crate::text::{parse_number, plain_typography, take_while, trim_end};

/// Joins a result that is written with spaces, such as `1 - 0`. Any other word passes at once.
#[derive(Default)]
pub(super) struct Words {
    /// The words so far of what may be such a result.
    held: Vec<(Vec<u8>, Span)>,
}

impl Words {
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Reads text with no blank in it. Commas and typographic spaces may still part several words there.
    pub fn read(&mut self, text: &str, mut span: Span, emit: &mut dyn FnMut(Token)) {
        let plain = (!text.is_ascii()).then(|| plain_typography(text));
        let text = plain.as_deref().unwrap_or(text).as_bytes();
        let has_decimal_comma = text.starts_with(b"0,5") || text.ends_with(b"-0,5");
        for word in
            text.split(|&byte| matches!(byte, b' ' | b'"' | b'_') || byte == b',' && !has_decimal_comma)
        {
            if !word.is_empty() {
                self.join(word, span.take(word), emit);
            }
            span = Span { start: span.start.wrapping_add(1), column: span.column.wrapping_add(1), ..span };
        }
    }

    fn join(&mut self, word: &[u8], span: Span, emit: &mut dyn FnMut(Token)) {
        if let Some((_, first)) = self.held.first() {
            let mut joined = Vec::new();
            self.held.iter().for_each(|(held, _)| joined.extend_from_slice(held));
            joined.extend_from_slice(word);
            if spellings::opens_result(&joined) {
                return self.held.push((word.to_vec(), span));
            } else if let Some(result) = spellings::result(&joined) {
                emit(Token::new(Kind::Result(result), &joined, Span { end: span.end, ..*first }));
                return self.held.clear();
            }
            self.release(emit);
        }
        if spellings::opens_result(word) {
            self.held.push((word.to_vec(), span));
        } else {
            Parts { span, emit }.read(word);
        }
    }

    /// Lets go of held words, as something else than a word follows them.
    pub fn release(&mut self, emit: &mut dyn FnMut(Token)) {
        for (word, span) in &self.held {
            Parts { span: *span, emit }.read(word);
        }
        self.held.clear();
    }
}

/// Gives the tokens of one word, from left to right.
struct Parts<'a> {
    span: Span,
    emit: &'a mut dyn FnMut(Token),
}

impl Parts<'_> {
    fn give(&mut self, kind: Kind, text: &[u8]) {
        (self.emit)(Token::new(kind, text, self.span.take(text)));
    }

    fn read(&mut self, mut word: &[u8]) {
        // Signs such as "better is" stand before their move, but their glyphs belong after it.
        let mut rest = word;
        while rest.first().is_some_and(|byte| !byte.is_ascii()) && take_sign(&mut rest).is_some() {}
        if rest.len() < word.len() && !are_signs(word) && are_signs(&word[..word.len() - rest.len()]) {
            let signs = &word[..word.len() - rest.len()];
            self.span.take(signs);
            self.read(rest);
            return self.signs(signs);
        }

        if spellings::result(trim_end(word, |byte| byte == b'.')).is_none() {
            word = self.number(word);
        }
        let word = trim_end(word, |byte| byte == b'.');
        if let Some(result) = spellings::result(word) {
            self.give(Kind::Result(result), word);
        } else if let Some(glyph) = spellings::letter(word) {
            self.give(Kind::Letter(glyph), word);
        } else if word.starts_with(b"$") {
            self.numbered_glyph(word);
        } else {
            self.annotated_move(word);
        }
    }

    /// Gives the move number that `word` starts with, if any, and returns the rest.
    fn number<'a>(&mut self, word: &'a [u8]) -> &'a [u8] {
        let mut rest = word;
        let digits = take_while(&mut rest, |byte| byte.is_ascii_digit());
        let value = parse_number(digits).unwrap_or(0);
        if rest.is_empty() && !digits.starts_with(b"0") && !is_numeric_move(digits) {
            self.give(Kind::Number { value, dots: 0 }, word);
            return rest;
        }
        // Markdown has `1\.` for a number that starts no list.
        rest = rest.strip_prefix(b"\\").unwrap_or(rest);
        let dots = take_while(&mut rest, |byte| byte == b'.').len() as u32;
        if dots == 0 {
            return word;
        }
        // The number may be repeated, as in `1.1.e4`. The digits of `5.0-0` are its move's.
        let repeats = take_while(&mut { rest }, |byte| byte.is_ascii_digit() || byte == b'.');
        if repeats.ends_with(b".") {
            rest = &rest[repeats.len()..];
        }
        self.give(Kind::Number { value, dots }, &word[..word.len() - rest.len()]);
        rest
    }

    /// `$` and a number. It ends with its digits, so a move may follow at once.
    fn numbered_glyph(&mut self, word: &[u8]) {
        let mut rest = &word[1..];
        match parse_number(take_while(&mut rest, |byte| byte.is_ascii_digit())) {
            Some(glyph @ ..256) if rest.first().is_none_or(u8::is_ascii_alphabetic) => {
                self.give(Kind::Glyph(glyph as u8), &word[..word.len() - rest.len()]);
                self.annotated_move(rest);
            }
            _ => self.give(Kind::Flaw(Flaw::BadGlyph), word),
        }
    }

    /// A move with any signs after it, or signs alone.
    fn annotated_move(&mut self, word: &[u8]) {
        if are_signs(word) {
            return self.signs(word);
        }
        let mut body = without_signs(word);
        let mut signs = &word[body.len()..];
        take_while(&mut signs, |byte| byte == b'.');
        // In `Qh5+-` the plus starts the sign. It is a check mark only if the signs do not read with it.
        while let [b'+' | b'#', rest @ ..] = signs
            && !are_signs(signs)
        {
            signs = rest;
        }
        if !are_signs(signs) {
            // A null move is all punctuation. Anything else here will be refused as a move.
            body = trim_end(word, |byte| matches!(byte, b'!' | b'?'));
            signs = &word[body.len()..];
        }
        if !body.is_empty() && !spellings::is_remark(body) {
            let has_dot = word.get(body.len()) == Some(&b'.');
            self.give(Kind::Word, if has_dot { body } else { &word[..word.len() - signs.len()] });
        }
        if let [b'+', after_check @ ..] = signs
            && are_signs(after_check)
        {
            let (whole, mut after_check) = (signs, after_check);
            if let (Some(glyph), Some(other)) = (take_sign(&mut signs), take_sign(&mut after_check)) {
                self.give(Kind::GlyphOrCheck(glyph, other), &whole[..whole.len() - signs.len()]);
            }
        }
        self.signs(signs);
    }

    fn signs(&mut self, mut signs: &[u8]) {
        while let whole = signs
            && let Some(glyph) = take_sign(&mut signs)
        {
            self.give(Kind::Glyph(glyph), &whole[..whole.len() - signs.len()]);
        }
    }
}

/// Correspondence players write a move as four or five digits. It must not be dropped as a number.
fn is_numeric_move(digits: &[u8]) -> bool {
    other_notation(digits).is_some()
}

/// What a word holds up to the last character that can end a move.
fn without_signs(word: &[u8]) -> &[u8] {
    // After the first or last rank an N is a knight, and elsewhere a novelty.
    let word = trim_end(word, |byte| matches!(byte, b'!' | b'?'));
    let word = match word {
        [rest @ .., b'T', b'N'] => rest,
        [.., b'2'..=b'7' | b'O' | b'+' | b'!' | b'?', b'N'] => &word[..word.len() - 1],
        _ => word,
    };
    let ends_move = |last: char| last.is_ascii_alphanumeric() || matches!(last, ')' | 'А'..='я' | '♔'..='♟');
    str::from_utf8(word).unwrap_or_default().trim_end_matches(|last| !ends_move(last)).as_bytes()
}
