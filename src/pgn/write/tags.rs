//! The tag section of the export format (section 8.1 of the standard).
//!
//! What a tag means is the reader's to say, so this calls what the reader calls.

use crate::error::{Error, ErrorKind};
use crate::notation::{CastlingStyle, Fen};
use crate::pgn::moves::start_of;
use crate::pgn::options::Limits;
use crate::pgn::tokens::{Kind, Span, read_tag, tagged_result};
use crate::position::Position;
use crate::setup::Setup;
use crate::text::{counted, excerpt, is_one_of};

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
    /// Whether they give the game's start.
    gives_start: bool,
}

impl<'a> Section<'a> {
    /// Tags that contradict `start` stay as they are, for [`Section::check`] to find. `fen` is room for one.
    pub fn new(given: &[Tag<'a>], start: &Position, fen: &'a mut Option<Fen>) -> Section<'a> {
        let mut section = Section { tags: Vec::with_capacity(ROSTER.len() + given.len()), gives_start: true };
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
        section.gives_start = describe_start(start, &mut given_fen.1, &mut set_up.1, &mut variant.1, fen);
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

    /// Makes sure that the tags read back as they are and, unless `may_miss_start`, as the start.
    pub fn check(&self, may_miss_start: bool, limits: Limits) -> Result<(), Error> {
        let refusal = |message| Err(Error::new(ErrorKind::InvalidArgument, message));
        within(self.tags.len(), limits.tags, "tag", "")?;
        for tag @ (name, value) in &self.tags {
            within(name.len() + value.len(), limits.tag_bytes, "byte", " in a tag")?;
            if !is_ordinary(tag) && !reads_back(tag) {
                return refusal(format!(
                    "The tag '{}' would not read back the same. A name has up to 255 letters, digits and the \
                     signs _+#=:-, and a value has no line break",
                    excerpt(name.as_bytes())
                ));
            }
        }
        if !self.gives_start && !may_miss_start {
            let message = "The FEN and Variant tags do not give the game's start. \
                           To start elsewhere, make the game from that position";
            return refusal(message.into());
        }
        Ok(())
    }
}

pub(super) fn within(count: usize, limit: u32, what: &str, place: &str) -> Result<(), Error> {
    if count <= limit as usize {
        return Ok(());
    }
    let limit = counted(limit, what);
    let message = format!("The game could not be read back: it has more than the limit of {limit}{place}");
    Err(Error::new(ErrorKind::LimitExceeded, message))
}

fn reads_back(tag @ (name, value): &Tag) -> bool {
    let mut is_same = false;
    read_tag(&text_of(&[*tag]), Span::default(), &mut |token| {
        is_same = token.kind == Kind::Tag && (token.text, token.value) == (name.as_bytes(), value.as_bytes());
    });
    is_same && !value.bytes().any(|byte| matches!(byte, b'\n' | b'\r' | 0))
}

/// Whether every reader takes a tag as it stands, and as no more than text. Most are like that.
fn is_ordinary(&(name, value): &Tag) -> bool {
    (1..=32).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        && value.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\')
}

/// Sets the values of `FEN`, `SetUp` and `Variant` so that any reader finds the start.
/// If they give another, it leaves them and returns `false`.
fn describe_start<'a>(
    start: &Position,
    fen: &mut Option<&'a str>,
    set_up: &mut Option<&'a str>,
    variant: &mut Option<&'a str>,
    room: &'a mut Option<Fen>,
) -> bool {
    let given_fen = fen.filter(|fen| !fen.is_empty());
    let (own_variant, style) = if start.is_standard() {
        (if start.is_chess960() { "Chess960" } else { "" }, CastlingStyle::XFen)
    } else {
        (title_of(start), CastlingStyle::Portable)
    };
    if (given_fen.is_some() || variant.is_some())
        && start_of(given_fen.unwrap_or(&start.fen()), variant.unwrap_or(own_variant)) != Some(*start)
    {
        return false;
    }
    if !start.is_standard() || start.is_chess960() && !variant.is_some_and(is_widely_known_as_chess960) {
        *variant = Some(own_variant);
    }
    if given_fen.is_none() && !start.is_chess960() && *start == Position::usual_start(start.state().variant) {
        // Other readers refuse a game that announces a FEN and has none.
        (*fen, *set_up) = (None, set_up.filter(|&value| value == "0"));
    } else {
        *set_up = Some("1");
        if !given_fen.is_some_and(|fen| is_regular_fen(fen, start, style)) {
            *fen = Some(room.insert(start.setup().fen(style)));
        }
    }
    true
}

/// Few readers know a name such as `Atomic960`, so it is written only where the FEN does not show Chess960.
fn title_of(start: &Position) -> &'static str {
    const TITLES_960: [&str; 7] = [
        "Crazyhouse960",
        "Atomic960",
        "Antichess960",
        "Three-check960",
        "King of the Hill960",
        "Horde960",
        "Racing Kings960",
    ];
    let title = start.state().variant.title();
    let is_hidden =
        start.is_chess960() && start_of(&start.fen(), title).is_none_or(|read| !read.is_chess960());
    TITLES_960.into_iter().find(|longer| is_hidden && longer.starts_with(title)).unwrap_or(title)
}

fn is_widely_known_as_chess960(variant: &str) -> bool {
    is_one_of(variant.as_bytes(), "chess960 fischerandom fischerrandom")
        || variant.eq_ignore_ascii_case("chess 960")
        || variant.eq_ignore_ascii_case("fischer random")
}

fn is_regular_fen(fen: &str, start: &Position, style: CastlingStyle) -> bool {
    // The standard lets a FEN name an en passant square that no pawn can use.
    [start.en_passant(), start.passed_square()].into_iter().any(|en_passant| {
        let setup = Setup { en_passant, ..start.setup() };
        [style, CastlingStyle::Shredder].into_iter().any(|style| setup.fen(style) == fen)
    })
}

fn known_result(value: &str) -> Option<&'static str> {
    RESULTS.into_iter().find(|&result| result == value)
}

/// A result in its standard spelling. Text that is no result, such as a forfeit's `0-0`, stays as it is.
fn standard_result(given: &str) -> &str {
    let tagged = || known_result(tagged_result(given.as_bytes())?);
    if matches!(given, "" | "?") { "*" } else { known_result(given).or_else(tagged).unwrap_or(given) }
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
