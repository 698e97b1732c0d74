//! `[%eval]`, which ChessBase writes in centipawns and everyone else in pawns.

use super::syntax::{decimals, take_byte, take_command, take_digits};
use crate::text::{is_blank, parse_number, take_while};
use std::fmt::{self, Display};

/// ChessBase writes a mate as this, less the half-moves to it.
const CHESSBASE_MATE: u32 = 32767;
const LONGEST_CHESSBASE_MATE: u32 = 767;

/// An engine's verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// From White's side.
    pub score: Score,
    /// How many half-moves deep the engine looked.
    pub depth: Option<u32>,
}

/// How good a position is for White.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// An advantage in pawns. It is written with up to two decimals, as other readers take no more.
    Pawns(f64),
    /// The moves until White mates, or below zero until Black does.
    Mate(i32),
}

/// What a whole number with a depth, as in `[%eval 31,22]`, counts. It is the same for a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EvaluationUnit {
    /// As every other form of `[%eval]` does.
    #[default]
    Pawns,
    /// As ChessBase does, with mates near 32767.
    Centipawns,
}

/// The parts of `-0.25,18`, `0.27/14`, `#-3`, `-#3` or `-M3`.
pub(crate) struct Spelling<'a> {
    is_mate: bool,
    is_negative: bool,
    /// Without its sign.
    number: &'a str,
    pub(super) whole: u32,
    pub(super) has_point: bool,
    has_comma: bool,
    depth: Option<u32>,
}

impl<'a> Spelling<'a> {
    pub fn parse(mut text: &'a [u8]) -> Option<Spelling<'a>> {
        let (is_mate, is_negative) = match take_while(&mut text, |byte| b"+-#M".contains(&byte)) {
            [] => (false, false),
            [b'#' | b'M'] => (true, false),
            [sign @ (b'+' | b'-')] => (false, *sign == b'-'),
            [b'#' | b'M', sign @ (b'+' | b'-')] | [sign @ (b'+' | b'-'), b'#' | b'M'] => {
                (true, *sign == b'-')
            }
            _ => return None,
        };
        let from_number = text;
        let whole = parse_number(take_digits(&mut text));
        let has_point = !is_mate && take_byte(&mut text, b'.');
        if take_digits(&mut text).is_empty() {
            whole?;
        }
        let number = str::from_utf8(&from_number[..from_number.len() - text.len()]).ok()?;
        let is_padding = |byte| is_blank(byte) || byte == b'"';
        take_while(&mut text, is_padding);
        let has_comma = take_byte(&mut text, b',');
        let mut depth = None;
        if has_comma || take_byte(&mut text, b'/') {
            take_while(&mut text, is_padding);
            depth = Some(parse_number(take_digits(&mut text))?);
        }
        let whole = whole.unwrap_or(0);
        text.is_empty().then_some(Spelling {
            is_mate,
            is_negative,
            number,
            whole,
            has_point,
            has_comma,
            depth,
        })
    }

    pub(super) fn needs_unit(&self) -> bool {
        self.has_comma && !self.has_point && !self.is_mate
    }

    /// The score, unless it is a plain number of pawns.
    fn counted_score(&self, unit: EvaluationUnit) -> Option<Score> {
        let sign = if self.is_negative { -1 } else { 1 };
        let signed = |amount: u32| sign * i32::try_from(amount).unwrap_or(i32::MAX);
        Some(match (unit, CHESSBASE_MATE.checked_sub(self.whole)) {
            _ if self.is_mate => Score::Mate(signed(self.whole)),
            _ if !self.needs_unit() => return None,
            (EvaluationUnit::Pawns, _) => Score::Pawns(signed(self.whole).into()),
            (_, Some(plies @ ..=LONGEST_CHESSBASE_MATE)) => Score::Mate(signed(plies.div_ceil(2))),
            _ => Score::Pawns(f64::from(signed(self.whole)) / 100.0),
        })
    }

    pub(super) fn meaning(&self, unit: EvaluationUnit) -> Evaluation {
        let score = self.counted_score(unit).unwrap_or_else(|| {
            let pawns: f64 = self.number.parse().unwrap_or_default();
            Score::Pawns(if self.is_negative { -pawns } else { pawns })
        });
        Evaluation { score, depth: self.depth }
    }

    /// As `#-3,20` or `-0.25,18`, with every decimal. JavaScript reads this, as Rust's reader of decimals would
    /// add a third to the wasm.
    pub fn in_pawns(&self, unit: EvaluationUnit) -> String {
        match (self.counted_score(unit), self.depth) {
            (Some(score), depth) => Evaluation { score, depth }.to_string(),
            (None, None) => format!("{}{}", sign(self.is_negative), self.number),
            (None, Some(depth)) => format!("{}{},{depth}", sign(self.is_negative), self.number),
        }
    }
}

/// The comments, with each evaluation that depends on `unit` spelled so that it no longer does.
pub(crate) fn in_pawns(mut comments: &[u8], unit: EvaluationUnit) -> Vec<u8> {
    let mut out = Vec::with_capacity(comments.len());
    while let Some((before, command)) = take_command(&mut comments) {
        out.extend_from_slice(before);
        match Spelling::parse(command.operands).filter(|it| command.name == b"eval" && it.needs_unit()) {
            Some(spelling) => {
                out.extend_from_slice(format!("[%eval {}]", spelling.in_pawns(unit)).as_bytes())
            }
            None => out.extend_from_slice(command.whole),
        }
    }
    out.extend_from_slice(comments);
    out
}

fn sign(is_negative: bool) -> &'static str {
    if is_negative { "-" } else { "" }
}

/// The operands of `[%eval]`. Pawns always have a decimal point, so that no reader takes them for centipawns.
impl Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score {
            Score::Mate(moves) => write!(f, "#{}{}", sign(moves < 0), moves.unsigned_abs())?,
            Score::Pawns(pawns) => {
                let centipawns = (pawns.abs() * 100.0 + 0.5) as u64;
                let whole = u32::try_from(centipawns / 100).unwrap_or(u32::MAX);
                let fraction = decimals((centipawns % 100) as u32, 100);
                write!(f, "{}{whole}{fraction}", sign(pawns < 0.0 && centipawns > 0))?;
            }
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
