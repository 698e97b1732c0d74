//! The tag section of the export format (section 8.1 of the standard).
//!
//! What a tag means is the reader's to say. So where that matters, the tags are handed to one.

use crate::error::{Error, ErrorKind};
use crate::notation::{CastlingStyle, Fen};
use crate::pgn::game::Game;
use crate::pgn::options::{Limits, Options};
use crate::pgn::reader::Reader;
use crate::position::Position;
use crate::setup::Setup;
use crate::text::{excerpt, is_one_of};

pub(crate) type Tag<'a> = (&'a str, &'a str);

/// The tags that come first, each with its value for "unknown".
const ROSTER: [Tag; 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const RESULT: usize = 6;
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The tags to write: the roster, then the others in ASCII order.
pub(super) struct Section<'a> {
    tags: Vec<Tag<'a>>,
}

impl<'a> Section<'a> {
    /// Tags that contradict `start` stay as they are, for [`Section::check`] to find. `fen` is room for one.
    pub fn new(given: &[Tag<'a>], start: &Position, fen: &'a mut Option<Fen>) -> Section<'a> {
        let mut section = Section { tags: Vec::with_capacity(ROSTER.len() + given.len()) };
        section.tags.extend_from_slice(&ROSTER);
        // These three count in any letter case.
        let mut start_tags = [("FEN", None), ("SetUp", None), ("Variant", None)];
        for &(name, value) in given {
            match start_tags.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(name)) {
                Some(tag) => tag.1 = Some(value),
                None => section.set(name, value),
            }
        }
        let [given_fen, set_up, variant] = &mut start_tags;
        describe_start(start, &mut given_fen.1, &mut set_up.1, &mut variant.1, fen);
        for (name, value) in start_tags {
            if let Some(value) = value {
                section.set(name, value);
            }
        }
        section.tags[RESULT].1 = standard_result(section.tags[RESULT].1);
        section
    }

    fn set(&mut self, name: &'a str, value: &'a str) {
        let (roster, others) = self.tags.split_at(ROSTER.len());
        let index = (roster.iter().position(|tag| tag.0 == name))
            .unwrap_or_else(|| roster.len() + others.partition_point(|tag| tag.0 < name));
        match self.tags.get_mut(index) {
            Some(tag) if tag.0 == name => tag.1 = value,
            _ => self.tags.insert(index, (name, value)),
        }
    }

    /// The result that ends the movetext.
    pub fn marker(&self) -> &'static str {
        known_result(self.tags[RESULT].1).unwrap_or("*")
    }

    /// The section, with the blank line after it.
    pub fn text(&self) -> Vec<u8> {
        text_of(&self.tags)
    }

    /// Makes sure that `text` reads back as these tags and, unless it is `None`, as `start`.
    pub fn check(&self, text: &[u8], start: Option<&Position>, limits: Limits) -> Result<(), Error> {
        let is_small = self.tags.len() <= limits.tags as usize && text.len() <= limits.tag_bytes as usize;
        if is_small && self.tags.iter().all(is_ordinary) {
            return Ok(());
        }
        let mut outcome = Ok(());
        read(text, limits, &mut |game| {
            if outcome.is_ok() {
                outcome = self.compare(game, start);
            }
        });
        outcome
    }

    fn compare(&self, game: &Game, start: Option<&Position>) -> Result<(), Error> {
        let refusal = |message| Err(Error::new(ErrorKind::InvalidArgument, message));
        if let Some(error) = game.error().filter(|error| error.kind == ErrorKind::LimitExceeded) {
            return Err(Error::new(error.kind, format!("The tags could not be read back. {error}")));
        }
        let mut read = game.tags();
        if let Some((name, _)) = self.tags.iter().find(|&&tag| read.next() != Some(tag)) {
            return refusal(format!(
                "The tag '{}' would not read back the same. A name has up to 255 letters, digits and the signs \
                 _+#=:-, and a value has no line break",
                excerpt(name.as_bytes())
            ));
        }
        if start.is_some_and(|start| !starts_at(game, start)) {
            let message = "The FEN and Variant tags do not give the game's start. \
                           To start elsewhere, make the game from that position";
            return refusal(message.into());
        }
        Ok(())
    }
}

/// Whether every reader takes a tag as it stands, and as no more than text. Most are like that.
fn is_ordinary(&(name, value): &Tag) -> bool {
    (1..=32).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        && value.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\')
        && !matches!(name, "FEN" | "Variant")
}

/// Sets the values of `FEN`, `SetUp` and `Variant` so that any reader finds the start.
fn describe_start<'a>(
    start: &Position,
    fen: &mut Option<&'a str>,
    set_up: &mut Option<&'a str>,
    variant: &mut Option<&'a str>,
    room: &'a mut Option<Fen>,
) {
    let given_fen = fen.filter(|fen| !fen.is_empty());
    if given_fen.is_some() || variant.is_some() {
        let (own_fen, own_variant) = (start.fen(), if start.is_chess960() { "Chess960" } else { "" });
        let tags = [("FEN", given_fen.unwrap_or(&own_fen)), ("Variant", variant.unwrap_or(own_variant))];
        let mut agrees = false;
        read(&text_of(&tags), Limits::default(), &mut |game| agrees = starts_at(game, start));
        if !agrees {
            return;
        }
    }
    if start.is_chess960() && !variant.is_some_and(is_widely_known_as_chess960) {
        *variant = Some("Chess960");
    }
    if given_fen.is_none() && !start.is_chess960() && *start == Position::START {
        // Other readers refuse a game that announces a FEN and has none.
        (*fen, *set_up) = (None, set_up.filter(|&value| value == "0"));
    } else {
        *set_up = Some("1");
        if !given_fen.is_some_and(|fen| is_regular_fen(fen, start)) {
            *fen = Some(room.insert(start.setup().fen(CastlingStyle::XFen)));
        }
    }
}

fn is_widely_known_as_chess960(variant: &str) -> bool {
    is_one_of(variant.as_bytes(), "chess960 fischerandom fischerrandom")
        || variant.eq_ignore_ascii_case("chess 960")
        || variant.eq_ignore_ascii_case("fischer random")
}

fn is_regular_fen(fen: &str, start: &Position) -> bool {
    // The standard lets a FEN name an en passant square that no pawn can use.
    [start.en_passant(), start.passed_square()].into_iter().any(|en_passant| {
        let setup = Setup { en_passant, ..start.setup() };
        [CastlingStyle::XFen, CastlingStyle::Shredder].into_iter().any(|style| setup.fen(style) == fen)
    })
}

fn starts_at(game: &Game, start: &Position) -> bool {
    game.error().is_none() && game.start == *start
}

fn known_result(value: &str) -> Option<&'static str> {
    RESULTS.into_iter().find(|&result| result == value)
}

/// A result in its standard spelling. Text that is no result, such as a forfeit's `0-0`, stays as it is.
fn standard_result(given: &str) -> &str {
    let mut standard = known_result(given).or(matches!(given, "" | "?").then_some("*"));
    if standard.is_none() {
        read(&text_of(&[("Result", given)]), Limits::default(), &mut |game| {
            standard = game.tags().next().and_then(|tag| known_result(tag.1));
        });
    }
    standard.unwrap_or(given)
}

fn text_of(tags: &[Tag]) -> Vec<u8> {
    let mut text = Vec::with_capacity(2048);
    for (name, value) in tags {
        text.push(b'[');
        text.extend_from_slice(name.as_bytes());
        text.extend_from_slice(b" \"");
        for byte in value.bytes() {
            if matches!(byte, b'"' | b'\\') {
                text.push(b'\\');
            }
            text.push(byte);
        }
        text.extend_from_slice(b"\"]\n");
    }
    text.push(b'\n');
    text
}

fn read(text: &[u8], limits: Limits, on_game: &mut dyn FnMut(&Game)) {
    let mut reader = Reader::new(Options { limits, ..Options::default() });
    reader.feed(text, on_game);
    reader.finish(on_game);
}
