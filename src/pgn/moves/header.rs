//! Collects a game's tags, and finds the position that they set up.

use super::faults::{invalid, located, past_limit};
use crate::error::Error;
use crate::notation::Rules;
use crate::pgn::options::Limits;
use crate::pgn::tape::{TERMINATOR, push_string};
use crate::pgn::tokens::{Span, Token, is_standard_result, tagged_result};
use crate::pgn::variants::{named_by_tag, rules_of_tag};
use crate::position::Position;
use crate::text::{Prefix, is_one_of, take_while};
use crate::types::Variant;
use std::ops::Range;

#[derive(Default)]
pub(super) struct Header {
    /// Name, value, name, value and so on, as a game keeps them.
    pub text: Vec<u8>,
    /// Where each name stands in `text`.
    names: Vec<Range<usize>>,
    /// Tags read, repeated ones too.
    count: u32,
    fen: Option<(Vec<u8>, Span)>,
    variant: Option<(Vec<u8>, Span)>,
}

/// Whether a tag, or text that was meant for one, may say where the game starts.
pub(super) fn may_set_up(tag: Token) -> bool {
    let mut text = tag.text.strip_prefix(b"[").unwrap_or(tag.text).trim_ascii_start();
    tag.text == b"[" || is_one_of(take_while(&mut text, |byte| byte.is_ascii_alphabetic()), "fen variant")
}

impl Header {
    pub fn clear(&mut self) {
        self.text.clear();
        self.names.clear();
        (self.count, self.fen, self.variant) = (0, None, None);
    }

    /// Adds a new tag that sets nothing up and is within the limits, and returns whether it was such.
    pub fn add_plain(&mut self, name: Prefix, value: Prefix, limits: &Limits) -> bool {
        let is_plain = self.count < limits.tags
            && name.len() + value.len() <= limits.tag_bytes as usize
            && !name.eq_ignore_ascii_case(b"FEN")
            && !name.eq_ignore_ascii_case(b"Variant")
            && self.find(&name).is_none();
        if is_plain {
            self.count += 1;
            self.push(name, value);
        }
        is_plain
    }

    pub fn add(&mut self, tag: Token, limits: &Limits) -> Result<(), Error> {
        let Token { text: name, value, span, .. } = tag;
        if self.count >= limits.tags {
            return Err(past_limit("The game has more than the", limits.tags, "tag", tag));
        } else if name.len() + value.len() > limits.tag_bytes as usize {
            return Err(past_limit("The tag is longer than the", limits.tag_bytes, "byte", tag));
        }
        self.count += 1;
        let result = if name == b"Result" { tagged_result(value) } else { None };
        let standard = result.map(str::as_bytes).filter(|result| is_standard_result(result));
        self.set(name, standard.unwrap_or(value));

        let earlier = |known: &mut Option<_>| known.replace((value.trim_ascii().to_vec(), span));
        if name.eq_ignore_ascii_case(b"FEN")
            && earlier(&mut self.fen).is_some_and(|(fen, _)| fen != value.trim_ascii())
        {
            return Err(invalid("The game has two different FEN tags", tag));
        } else if name.eq_ignore_ascii_case(b"Variant")
            && earlier(&mut self.variant)
                .is_some_and(|(other, _)| named_by_tag(&other) != named_by_tag(value))
        {
            return Err(invalid("The game has two different Variant tags", tag));
        }
        Ok(())
    }

    /// Where the value of a tag starts.
    #[inline(always)]
    fn find(&self, name: &[u8]) -> Option<usize> {
        let is_same = |place: &&Range<usize>| {
            place.len() == name.len() && self.text[place.start..].iter().zip(name).all(|(a, b)| a == b)
        };
        Some(self.names.iter().find(is_same)?.end + 1)
    }

    pub fn has_tag(&self, name: &[u8]) -> bool {
        self.find(name).is_some()
    }

    /// Whether the `Result` tag says that the game is over.
    pub fn has_result(&self) -> bool {
        self.find(b"Result")
            .and_then(|start| tagged_result(self.string_at(start)))
            .is_some_and(|result| result != "*")
    }

    fn string_at(&self, start: usize) -> &[u8] {
        take_while(&mut &self.text[start..], |byte| byte != TERMINATOR)
    }

    /// Fills a missing or open `Result` tag from the movetext. Returns whether the tag contradicts it instead.
    pub fn settle_result(&mut self, result: &str) -> bool {
        match self.find(b"Result").map(|start| self.string_at(start)) {
            None | Some(b"" | b"?" | b"*") => self.set(b"Result", result.as_bytes()),
            Some(tag) => {
                return result != "*" && tag != result.as_bytes() && tagged_result(tag) != Some(result);
            }
        }
        false
    }

    /// A name that is there already keeps its place.
    fn set(&mut self, name: &[u8], value: &[u8]) {
        if let Some(start) = self.find(name) {
            let end = start + self.string_at(start).len();
            self.text = [&self.text[..start], value, &self.text[end..]].concat();
            for later in self.names.iter_mut().filter(|other| other.start > end) {
                let moved = later.start - end + start + value.len();
                *later = moved..moved + later.len();
            }
        } else {
            self.push(name.into(), value.into());
        }
    }

    #[inline(always)]
    fn push(&mut self, name: Prefix, value: Prefix) {
        self.names.push(self.text.len()..self.text.len() + name.len());
        push_string(&mut self.text, name);
        push_string(&mut self.text, value);
    }

    /// Whether a `FEN` tag holds a position, or tries to.
    pub fn has_fen(&self) -> bool {
        self.fen.as_ref().is_some_and(|(fen, _)| !fen.is_empty() && !is_one_of(fen, "? - *"))
    }

    pub fn start(&self) -> Result<Position, Error> {
        let (variant, rules) = match &self.variant {
            Some((name, span)) => rules_of_tag(name).map_err(|error| located(error, name, *span))?,
            None => (Variant::Standard, Rules::PreferStandard),
        };
        match &self.fen {
            Some((fen, span)) if self.has_fen() => {
                Position::read_fen(variant, str::from_utf8(fen).unwrap_or_default(), rules, false)
                    .map_err(|error| located(error, fen, *span))
            }
            _ => Ok(Position { chess960: rules == Rules::Chess960, ..Position::usual_start(variant) }),
        }
    }
}

/// The position that these values of `FEN` and `Variant` set up.
pub(crate) fn start_of(fen: &str, variant: &str) -> Option<Position> {
    let tag = |value: &str| Some((value.trim_ascii().into(), Span::default()));
    Header { fen: tag(fen), variant: tag(variant), ..Header::default() }.start().ok()
}
