//! Finds where a comment in braces ends, or that it does not.

use super::extents::{is_line_end, opening_before};
use crate::text::{is_blank, trim_end};

pub(super) enum Comment {
    /// If it holds a `{` that is never closed, `searched` bytes had no `}` to spare.
    Closed { length: usize, searched: Option<usize> },
    /// It was left open, and the next game's tags start at this index.
    BeforeTags(usize),
    /// It runs to the end of the text.
    Open,
}

/// Where the standard's reading stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Braces,
    Movetext,
    LineComment,
}

/// Keeps its place when the text runs out, as a comment may span any number of chunks.
#[derive(Default)]
pub(super) struct Braces {
    index: usize,
    depth: u32,
    place: Place,
    first_end: Option<usize>,
    /// Where the last tag opened within a line, and where the first block of tags starts.
    inner_tag: Option<usize>,
    tags: Option<usize>,
}

impl Braces {
    pub fn has_begun(&self) -> bool {
        self.index > 0
    }

    /// A comment ends at its first `}`. Only if it `may_nest`, and that would leave a stray `}` in its game, do its
    /// braces pair up. `text` starts with the comment, and `None` waits for more, unless this `is_all`.
    pub fn comment(&mut self, text: &[u8], may_nest: bool, is_all: bool) -> Option<Comment> {
        let found = (self.index..text.len()).find_map(|index| self.step(&text[..=index], may_nest));
        if found.is_none() && !is_all {
            self.index = text.len();
            return None;
        }
        let Braces { first_end, tags, .. } = std::mem::take(self);
        let unpaired = first_end.map(|length| Comment::Closed { length, searched: Some(text.len()) });
        Some(found.or(unpaired).or(tags.map(Comment::BeforeTags)).unwrap_or(Comment::Open))
    }

    /// Takes the last byte of `seen`.
    fn step(&mut self, seen: &[u8], may_nest: bool) -> Option<Comment> {
        let (&byte, before) = seen.split_last()?;
        match (byte, self.first_end) {
            (_, Some(length)) if ends_game(seen) => {
                return Some(Comment::Closed { length, searched: Some(before.len()) });
            }
            (b'\n' | b'\r', _) if self.place == Place::LineComment => self.place = Place::Movetext,
            _ if self.place == Place::LineComment => {}
            (b';', _) if self.place == Place::Movetext => self.place = Place::LineComment,
            (b'"', None) if self.tags.is_none() => self.note_tag(before),
            (b'{', None) if self.tags.is_some() => return self.tags.map(Comment::BeforeTags),
            (b'{', _) => (self.depth, self.place) = (self.depth + 1, Place::Braces),
            (b'}', _) if self.depth == 1 || !may_nest => {
                return Some(Comment::Closed { length: seen.len(), searched: None });
            }
            (b'}', _) => {
                (self.depth, self.place) = (self.depth - 1, Place::Movetext);
                self.first_end.get_or_insert(seen.len());
            }
            _ => {}
        }
        None
    }

    /// A block of tags has one at the very start of a line, where our writer puts none within a comment.
    /// If a file was cut off and another joined on, the block starts in the line above.
    fn note_tag(&mut self, before_quote: &[u8]) {
        let Some(start) = opening_before(before_quote) else { return };
        let ([above @ .., b'\r', b'\n'] | [above @ .., b'\n' | b'\r']) = &before_quote[..start] else {
            self.inner_tag = Some(start);
            return;
        };
        let is_joined_on =
            |&inner: &usize| above.ends_with(b"\"]") && !above[inner..].iter().any(|&byte| is_line_end(byte));
        self.tags = self.inner_tag.filter(is_joined_on).or(Some(start));
    }
}

/// Whether `text` ends where a line of tags begins, or with a result and a blank line.
fn ends_game(text: &[u8]) -> bool {
    match text {
        [.., b'\n' | b'\r', b'[', b'A'..=b'Z'] => true,
        [.., b'\n'] => {
            let recent = &text[text.len().saturating_sub(16)..];
            let words = trim_end(recent, is_blank);
            matches!(words, [.., b'1', b'-', b'0'] | [.., b'0', b'-', b'1'] | [.., b'/', b'2'] | [.., b'*'])
                && recent[words.len()..recent.len() - 1].contains(&b'\n')
        }
        _ => false,
    }
}
