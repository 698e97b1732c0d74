//! The commands that have a meaning here: times, evaluations and shapes.

use super::evaluation::{Evaluation, EvaluationUnit, Spelling};
use super::syntax::{decimals, take_byte, take_command, take_digits};
use crate::text::{is_blank, parse_number, take_while};
use crate::types::Square;
use std::fmt::{self, Display};
use std::time::Duration;

/// A `[%name value]` in a comment. `Display` writes it.
///
/// ```
/// use quintessence_chess::pgn::{Command, EvaluationUnit};
/// use std::time::Duration;
///
/// let found: Vec<_> = Command::find_all("quick [%clk 0:02:59]", EvaluationUnit::Pawns).collect();
/// assert_eq!(found, [Command::Clock(Duration::from_secs(179))]);
/// assert_eq!(Command::Elapsed(Duration::from_millis(7500)).to_string(), "[%emt 0:00:07.5]");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// `[%clk]`: the mover's time left, to the millisecond.
    Clock(Duration),
    /// `[%emt]`: the time spent on the move, to the millisecond.
    Elapsed(Duration),
    /// `[%eval]`: an engine's verdict.
    Evaluation(Evaluation),
    /// `[%cal]`: arrows.
    Arrows(Vec<Shape>),
    /// `[%csl]`: coloured squares.
    Highlights(Vec<Shape>),
}

/// An arrow or a coloured square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its colour.
    pub color: ShapeColor,
    /// The square, or where the arrow starts.
    pub from: Square,
    /// Where the arrow ends. For a square it is the same as `from`.
    pub to: Square,
}

/// The colour of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ShapeColor {
    Green,
    Red,
    Yellow,
    Blue,
}

impl ShapeColor {
    pub(crate) const ALL: [ShapeColor; 4] =
        [ShapeColor::Green, ShapeColor::Red, ShapeColor::Yellow, ShapeColor::Blue];

    fn letter(self) -> u8 {
        b"GRYB"[self as usize]
    }
}

impl Command {
    /// The commands in a comment, but for those that are unknown or unreadable.
    /// [`Game::evaluation_unit`](crate::pgn::Game::evaluation_unit) gives `unit`.
    pub fn find_all(comment: &str, unit: EvaluationUnit) -> impl Iterator<Item = Command> {
        let mut rest = comment.as_bytes();
        std::iter::from_fn(move || take_command(&mut rest)).filter_map(move |(_, raw)| match raw.name {
            b"clk" => parse_time(raw.operands).map(Duration::from_millis).map(Command::Clock),
            b"emt" => parse_time(raw.operands).map(Duration::from_millis).map(Command::Elapsed),
            b"eval" => Some(Command::Evaluation(Spelling::parse(raw.operands)?.meaning(unit))),
            b"cal" => Some(Command::Arrows(parse_shapes("cal", raw.operands).collect())),
            b"csl" => Some(Command::Highlights(parse_shapes("csl", raw.operands).collect())),
            _ => None,
        })
    }

    /// What follows the `%`.
    pub fn name(&self) -> &'static str {
        match self {
            Command::Clock(_) => "clk",
            Command::Elapsed(_) => "emt",
            Command::Evaluation(_) => "eval",
            Command::Arrows(_) => "cal",
            Command::Highlights(_) => "csl",
        }
    }
}

/// The milliseconds of `h:mm:ss.fff`, where only the seconds must be there. A line may break after a colon.
pub(crate) fn parse_time(mut text: &[u8]) -> Option<u64> {
    let mut seconds = 0;
    for part in 1.. {
        seconds = seconds * 60 + u64::from(parse_number(take_digits(&mut text))?);
        if part == 3 || !take_byte(&mut text, b':') {
            break;
        }
        take_while(&mut text, is_blank);
    }
    let fraction = if take_byte(&mut text, b'.') { take_digits(&mut text) } else { b"0" };
    let digit = |place| fraction.get(place).map_or(0, |digit: &u8| u64::from(digit - b'0'));
    let milliseconds = digit(0) * 100 + digit(1) * 10 + digit(2) + u64::from(digit(3) >= 5);
    (text.is_empty() && !fraction.is_empty()).then_some(seconds * 1000 + milliseconds)
}

fn parse_shape(name: &str, word: &[u8]) -> Option<Shape> {
    let (letter, from, to) = match (name, word) {
        ("csl", &[letter, file, rank]) => (letter, (file, rank), (file, rank)),
        ("cal", &[letter, file, rank, to_file, to_rank]) => (letter, (file, rank), (to_file, to_rank)),
        _ => return None,
    };
    Some(Shape {
        color: ShapeColor::ALL.into_iter().find(|color| color.letter() == letter)?,
        from: Square::from_ascii(from.0, from.1)?,
        to: Square::from_ascii(to.0, to.1)?,
    })
}

fn words(operands: &[u8]) -> impl Iterator<Item = &[u8]> {
    operands.split(|&byte| is_blank(byte) || matches!(byte, b',' | b'"' | b'[' | b']'))
}

pub(crate) fn parse_shapes(name: &str, operands: &[u8]) -> impl Iterator<Item = Shape> {
    words(operands).filter_map(move |word| parse_shape(name, word))
}

/// What [`parse_shapes`] leaves out, such as an arrow of another colour.
pub(super) fn unknown_shapes<'a>(name: &str, operands: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    let has_shapes = matches!(name, "cal" | "csl");
    words(operands).filter(move |word| has_shapes && !word.is_empty() && parse_shape(name, word).is_none())
}

impl Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[%{} ", self.name())?;
        match self {
            Command::Clock(time) | Command::Elapsed(time) => {
                let seconds = u32::try_from(time.as_secs()).unwrap_or(u32::MAX);
                write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
                if time.subsec_millis() > 0 {
                    f.write_str(&decimals(time.subsec_millis(), 1000))?;
                }
            }
            Command::Evaluation(evaluation) => evaluation.fmt(f)?,
            Command::Arrows(shapes) | Command::Highlights(shapes) => {
                for (index, Shape { color, from, to }) in shapes.iter().enumerate() {
                    let comma = if index > 0 { "," } else { "" };
                    let to = if matches!(self, Command::Arrows(_)) { to.name() } else { "" };
                    write!(f, "{comma}{}{}{to}", char::from(color.letter()), from.name())?;
                }
            }
        }
        f.write_str("]")
    }
}
