//! `[%eval]`, which ChessBase writes in centipawns and everyone else in pawns.

use super::syntax::{decimals, replace_commands, take_byte, take_command, take_digits};
use crate::text::{is_blank, parse_number, take_while};
use std::fmt::{self, Display};

/// ChessBase writes a mate as this, less the half-moves to it.
const CHESSBASE_MATE: u32 = 32767;
const LONGEST_CHESSBASE_MATE: u32 = 767;
/// Nobody who counts in pawns gets this far without a fraction somewhere in the game.
const TOO_MANY_PAWNS: u32 = 20;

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
    /// An advantage in pawns. It is written with up to four decimals.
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

impl EvaluationUnit {
    /// What all the comments of a game suggest, if any evaluation depends on it.
    pub(crate) fn of(mut comments: &[u8]) -> Option<EvaluationUnit> {
        // Only an evaluation with a comma depends on it, and most games with clocks have no comma at all.
        if !comments.contains(&b',') {
            return None;
        }
        let (mut largest, mut has_point, mut has_profile) = (None, false, false);
        while let Some(command) = take_command(&mut comments) {
            has_profile |= command.name == b"evp";
            if command.name == b"eval"
                && let Some(spelling) = Spelling::parse(command.operands)
            {
                has_point |= spelling.has_point;
                largest = largest.max(spelling.is_ambiguous().then_some(spelling.whole));
            }
        }
        let is_chessbase = largest? >= TOO_MANY_PAWNS && !has_point || has_profile;
        Some(if is_chessbase { EvaluationUnit::Centipawns } else { EvaluationUnit::Pawns })
    }
}

/// The parts of `-0.25,18`, `0.27/14` or `#-3`.
pub(super) struct Spelling<'a> {
    is_mate: bool,
    /// The number, with its sign.
    number: &'a [u8],
    whole: u32,
    has_point: bool,
    has_comma: bool,
    depth: Option<u32>,
}

impl<'a> Spelling<'a> {
    pub fn parse(mut text: &'a [u8]) -> Option<Spelling<'a>> {
        let is_mate = take_byte(&mut text, b'#');
        let from_sign = text;
        let _ = take_byte(&mut text, b'-') || take_byte(&mut text, b'+');
        let whole = parse_number(take_digits(&mut text));
        let has_point = !is_mate && take_byte(&mut text, b'.');
        if take_digits(&mut text).is_empty() {
            whole?;
        }
        let number = &from_sign[..from_sign.len() - text.len()];
        take_while(&mut text, |byte| byte == b'"');
        let has_comma = take_byte(&mut text, b',');
        let mut depth = None;
        if has_comma || take_byte(&mut text, b'/') {
            take_while(&mut text, |byte| is_blank(byte) || byte == b'"');
            depth = Some(parse_number(take_digits(&mut text))?);
        }
        let whole = whole.unwrap_or(0);
        text.is_empty().then_some(Spelling { is_mate, number, whole, has_point, has_comma, depth })
    }

    fn is_ambiguous(&self) -> bool {
        self.has_comma && !self.has_point && !self.is_mate
    }

    /// The caller brings `read_decimal`, as JavaScript has one and Rust's would add a third to the wasm.
    pub fn meaning(&self, unit: EvaluationUnit, read_decimal: fn(&str) -> f64) -> Evaluation {
        let sign = if self.number.starts_with(b"-") { -1 } else { 1 };
        let signed = |amount: u32| sign * i32::try_from(amount).unwrap_or(i32::MAX);
        let score = match (unit, CHESSBASE_MATE.checked_sub(self.whole)) {
            _ if self.is_mate => Score::Mate(signed(self.whole)),
            _ if !self.is_ambiguous() => {
                Score::Pawns(read_decimal(str::from_utf8(self.number).unwrap_or_default()))
            }
            (EvaluationUnit::Pawns, _) => Score::Pawns(signed(self.whole).into()),
            (_, Some(plies @ ..=LONGEST_CHESSBASE_MATE)) => Score::Mate(signed(plies.div_ceil(2))),
            _ => Score::Pawns(f64::from(signed(self.whole)) / 100.0),
        };
        Evaluation { score, depth: self.depth }
    }
}

/// The comments, with each evaluation that depends on `unit` spelled so that it no longer does.
pub(crate) fn in_pawns(comments: &[u8], unit: EvaluationUnit) -> Vec<u8> {
    replace_commands(comments, "eval", &|operands| {
        let spelling = Spelling::parse(operands).filter(Spelling::is_ambiguous)?;
        // Such a number has no decimals to read.
        Some(format!("[%eval {}]", spelling.meaning(unit, |_| 0.0)))
    })
}

/// The operands of `[%eval]`. Pawns always have a decimal point, so that no reader takes them for centipawns.
impl Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ONE: u32 = 10_000;
        let sign = |is_negative| if is_negative { "-" } else { "" };
        match self.score {
            Score::Mate(moves) => write!(f, "#{}{}", sign(moves < 0), moves.unsigned_abs())?,
            Score::Pawns(pawns) => {
                let steps = (pawns.abs() * f64::from(ONE) + 0.5) as u64;
                let whole = u32::try_from(steps / u64::from(ONE)).unwrap_or(u32::MAX);
                let fraction = decimals((steps % u64::from(ONE)) as u32, ONE);
                write!(f, "{}{whole}{fraction}", sign(pawns < 0.0 && steps > 0))?;
            }
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
