//! Splits a word of movetext, such as `12.Nf3!?N`, into its number, its move and its signs.

use super::spellings::{self, are_signs, take_sign};
use super::token::{Fault, Kind, Span, Token, Unit};
use crate::notation::{looks_like_move, other_notation};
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
    pub fn read(&mut self, text: &str, mut span: Span, unit: Unit, emit: &mut dyn FnMut(Token)) {
        let has_decimal_comma = text.starts_with("0,5") || text.ends_with("0,5");
        let parts_words = |character: char| match character {
            '"' | '_' => true,
            ',' => !has_decimal_comma,
            ..='\x7f' => false,
            _ => matches!(plain_typography(character.encode_utf8(&mut [0; 4])).as_bytes(), b" " | b"\""),
        };
        for piece in text.split_inclusive(parts_words) {
            let written = piece.strip_suffix(parts_words).unwrap_or(piece);
            let plain = (!written.is_ascii()).then(|| plain_typography(written));
            let word = plain.as_deref().unwrap_or(written).as_bytes();
            span.to = span.from + unit.count(written.as_bytes());
            if !word.is_empty() {
                self.join(word, span.take(word), emit);
            }
            span.from += unit.count(piece.as_bytes());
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
                emit(Token::new(
                    Kind::Result(result),
                    &joined,
                    Span { end: span.end, to: span.to, ..*first },
                ));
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
        while let Some((first, rest)) = split_after_move(word) {
            self.read_one(first);
            word = rest;
        }
        self.read_one(word);
    }

    fn read_one(&mut self, mut word: &[u8]) {
        // Signs such as "better is" stand before their move, but their glyphs belong after it.
        let mut rest = word;
        while rest.first().is_some_and(|byte| !byte.is_ascii()) && take_sign(&mut rest).is_some() {}
        let mut signs_before: &[u8] = &[];
        if rest.len() < word.len() && !are_signs(word) && are_signs(&word[..word.len() - rest.len()]) {
            (signs_before, word) = (&word[..word.len() - rest.len()], rest);
            self.span.take(signs_before);
        }

        if spellings::result(trim_end(word, |byte| byte == b'.')).is_none() {
            word = self.number(word);
        }
        let word = trim_end(word, |byte| byte == b'.');
        if let Some(result) = spellings::result(word) {
            // After the result they would start another game.
            self.signs(signs_before);
            return self.give(Kind::Result(result), word);
        } else if let Some(glyph) = spellings::letter(word) {
            self.give(Kind::Letter(glyph), word);
        } else if word.starts_with(b"$") {
            self.numbered_glyph(word);
        } else {
            self.annotated_move(word);
        }
        self.signs(signs_before);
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
        let number = &word[..word.len() - rest.len()];
        let span = self.span.take(number);
        // The text does not stop at a number that has more of its word after it.
        let to = if rest.is_empty() { span.to } else { span.from };
        (self.emit)(Token::new(Kind::Number { value, dots }, number, Span { to, ..span }));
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
            _ => self.give(Kind::Fault(Fault::BadGlyph), word),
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

/// Parts a move from a result or a move number that is joined to it: `Qxf7#1-0`, or chess.js's `e52.`
fn split_after_move(word: &[u8]) -> Option<(&[u8], &[u8])> {
    const LONGEST_NUMBERED_MOVE: usize = 24;
    let mut splits = (2..word.len().min(LONGEST_NUMBERED_MOVE)).map(|index| word.split_at(index));
    splits.find(|&(mut first, rest)| {
        let mut after_digits = rest;
        let digits = take_while(&mut after_digits, |byte| byte.is_ascii_digit());
        if !matches!((digits, after_digits), ([b'1'..=b'9', ..], [b'.', ..]))
            && (digits.len() != 1 || rest.len() > 7 || spellings::result(rest).is_none())
        {
            return false;
        }
        if let Some(dot) = first.iter().rposition(|&byte| byte == b'.') {
            first = &first[dot + 1..];
        }
        match trim_end(first, |byte| matches!(byte, b'+' | b'#' | b'!' | b'?')) {
            b"O-O" | b"O-O-O" | b"0-0" | b"0-0-0" | b"--" => true,
            mv @ ([.., b'a'..=b'h', b'1'..=b'8'] | [.., b'1' | b'8' | b'=', b'A'..=b'Z']) => {
                looks_like_move(mv)
            }
            _ => false,
        }
    })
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
