//! A game's movetext in flat form: what the reader makes, and what the writer takes.
//!
//! A tape is a list of 16-bit entries in the order of the PGN. An entry below [`OPEN`] is a move's code.
//! The text of comments stands apart, one string for each [`COMMENT`].

use crate::text::Prefix;
use crate::types::Move;

/// A variation begins. It replaces the last move.
pub(crate) const OPEN: u16 = 0x8000;
/// A variation ends.
pub(crate) const CLOSE: u16 = 0x8001;
/// The next of the game's comments stands here.
pub(crate) const COMMENT: u16 = 0x8002;
/// The glyph `$0`. The other 255 follow it.
pub(crate) const NAG: u16 = 0x8100;

/// Ends each string in a game's tags and comments. The reader turns this byte into a space in its input.
pub(crate) const TERMINATOR: u8 = 0;

/// One step of a game's movetext.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// A legal move, or [`Move::NULL`].
    Move(Move),
    /// A comment, without the white space around it.
    Comment(&'a str),
    /// A numeric annotation glyph, whether written `$1` or `!`.
    Nag(u8),
    /// An alternative to the last move begins.
    BeginVariation,
    /// It ends. In a game with an error, some may be left open.
    EndVariation,
}

/// Adds a string and its terminator.
#[inline(always)]
pub(crate) fn push_string(text: &mut Vec<u8>, string: Prefix) {
    string.append_to(text);
    text.push(TERMINATOR);
}

/// The strings of some UTF-8 in which each ends with [`TERMINATOR`].
pub(crate) fn strings(text: &[u8]) -> impl Iterator<Item = &str> {
    str::from_utf8(text).unwrap_or_default().split_terminator(char::from(TERMINATOR))
}

/// The pairs of such strings: names and values.
pub(crate) fn tags(text: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    let mut strings = strings(text);
    std::iter::from_fn(move || Some((strings.next()?, strings.next()?)))
}

/// What a tape says, with its comments in their places.
pub(crate) fn events<'a>(tape: &'a [u16], comments: &'a [u8]) -> impl Iterator<Item = Event<'a>> {
    let mut comments = strings(comments);
    tape.iter().map(move |&entry| match entry {
        OPEN => Event::BeginVariation,
        CLOSE => Event::EndVariation,
        COMMENT => Event::Comment(comments.next().unwrap_or_default()),
        _ => Move::from_code(entry).map_or(Event::Nag(entry as u8), Event::Move),
    })
}

/// The codes of the moves outside all variations.
pub(crate) fn mainline(tape: &[u16]) -> Vec<u16> {
    let (mut codes, mut count, mut depth) = (tape.to_vec(), 0, 0u32);
    for &entry in tape {
        depth = depth + u32::from(entry == OPEN) - u32::from(entry == CLOSE);
        codes[count] = entry;
        count += usize::from((entry < OPEN) & (depth == 0));
    }
    codes.truncate(count);
    codes
}
