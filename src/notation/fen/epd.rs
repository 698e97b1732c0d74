//! A line of EPD: a position with its operations.

use super::operations::Operations;
use super::rules::Rules;
use crate::error::{Error, ErrorKind, FenField};
use crate::position::Position;
use crate::setup::Report;
use crate::text::{excerpt, is_one_of};
use crate::types::Variant;
use std::fmt;
use std::str::FromStr;

/// A position with the operations of Extended Position Description, as test suites give them.
///
/// ```
/// use quintessence_chess::Epd;
///
/// let epd: Epd = r#"6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; id "back rank; 1"; fmvn 30;"#.parse()?;
/// assert_eq!(epd.operands("id").unwrap(), ["back rank; 1"]);
/// assert_eq!(epd.position().fullmoves(), 30);
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    position: Position,
    /// Each is an opcode, which no other has, and then its operands.
    pub(crate) operations: Vec<Vec<String>>,
}

impl Epd {
    /// Reads a line. Its position is read as by [`Position::from_fen_under`], so it may have all six fields.
    pub fn parse_under(line: &str, rules: Rules, strict: bool) -> Result<Epd, Error> {
        Epd::read(Variant::Standard, line, rules, strict)
    }

    /// As [`Epd::parse_under`], for a variant.
    #[cfg(feature = "variants")]
    pub fn parse_variant_under(
        variant: Variant,
        line: &str,
        rules: Rules,
        strict: bool,
    ) -> Result<Epd, Error> {
        Epd::read(variant, line, rules, strict)
    }

    pub(crate) fn read(variant: Variant, line: &str, rules: Rules, strict: bool) -> Result<Epd, Error> {
        let (mut report, mut operations) = (Report::of(variant), Ok(Vec::new()));
        report.read(line, rules, &mut |text| operations = read_operations(text));
        Ok(Epd { position: Position::from_report(&report, strict)?, operations: operations? })
    }

    /// The position, with the counters of `hmvc` and `fmvn`.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Each opcode with its operands, in the order of the line. Strings have lost their quotes.
    pub fn operations(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.operations.iter().map(|words| (words[0].as_str(), &words[1..]))
    }

    /// The operands of one opcode.
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        self.operations().find(|operation| operation.0 == opcode).map(|operation| operation.1)
    }
}

fn read_operations(mut text: Operations) -> Result<Vec<Vec<String>>, Error> {
    let mut operations: Vec<Vec<String>> = Vec::new();
    while let Some(opcode) = text.next_opcode() {
        let is_name = opcode[0].is_ascii_alphabetic()
            && opcode.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_name {
            return Err(malformed(opcode, "is not an opcode"));
        }
        let mut words = vec![unquoted(opcode)?];
        while let Some(operand) = text.next_operand() {
            let value = unquoted(operand)?;
            match words.as_mut_slice() {
                [_, .., last] if continues(opcode, last, operand) => *last += &value,
                _ => words.push(value),
            }
        }
        if matches!(opcode, b"hmvc" | b"fmvn") && !matches!(&words[1..], [number] if number != "-") {
            return Err(malformed(opcode, "needs one number"));
        }
        match operations.iter().find(|earlier| earlier[0] == words[0]) {
            Some(earlier) if *earlier == words => {}
            Some(_) => return Err(malformed(opcode, "is given twice, with different operands")),
            None => operations.push(words),
        }
    }
    Ok(operations)
}

/// Whether `word` is the rest of the operand before it, as in `bm a8 = Q +` and `ce - 15`.
fn continues(opcode: &[u8], last: &str, word: &[u8]) -> bool {
    if is_one_of(opcode, "am bm pm pv sm sv") {
        let letters: Vec<u8> = word.iter().copied().filter(|byte| !b"+-#!?=/.,()".contains(byte)).collect();
        word != b"--" && (letters.is_empty() || is_one_of(&letters, "n b r q ep"))
    } else {
        opcode == b"ce" && matches!(last, "+" | "-") && word.iter().all(u8::is_ascii_digit)
    }
}

/// The value of a word or a string. As in PGN, a backslash keeps a quote or a backslash from its meaning.
fn unquoted(operand: &[u8]) -> Result<String, Error> {
    let text = str::from_utf8(operand).unwrap_or_default();
    let Some(string) = text.strip_prefix('"') else {
        return if operand.contains(&b'"') {
            Err(malformed(operand, "has a quote that does not start it"))
        } else if operand.iter().filter(|&&byte| byte == b'/').count() == 7 {
            Err(malformed(operand, "is a second position"))
        } else {
            Ok(text.into())
        };
    };
    let (mut value, mut characters) = (String::new(), string.chars());
    while let Some(character) = characters.next() {
        match (character, characters.as_str().as_bytes()) {
            ('"', []) => return Ok(value),
            ('"', _) => return Err(malformed(operand, "goes on after its closing quote")),
            ('\\', [b'"' | b'\\', ..]) => value.extend(characters.next()),
            _ => value.push(character),
        }
    }
    Err(malformed(operand, "has no closing quote"))
}

fn malformed(word: &[u8], problem: &str) -> Error {
    let word = excerpt(word);
    Error::in_fen(
        ErrorKind::InvalidFen,
        FenField::Text,
        None,
        format_args!("Invalid EPD: '{word}' {problem}"),
    )
}

impl FromStr for Epd {
    type Err = Error;

    fn from_str(line: &str) -> Result<Epd, Error> {
        Epd::parse_under(line, Rules::Detect, false)
    }
}

impl fmt::Display for Epd {
    /// Four fields and the operations. Counters that were read as fields become `hmvc` and `fmvn`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        f.write_str(position.fen().rsplitn(3, ' ').last().unwrap_or_default())?;
        for (opcode, operands) in self.operations() {
            write!(f, " {opcode}")?;
            let mut last = "";
            for operand in operands {
                if is_string(opcode, operand) || continues(opcode.as_bytes(), last, operand.as_bytes()) {
                    write!(f, " \"{}\"", operand.replace('\\', "\\\\").replace('"', "\\\""))?;
                } else {
                    write!(f, " {operand}")?;
                }
                last = operand;
            }
            f.write_str(";")?;
        }
        for (opcode, value, default) in [("hmvc", position.halfmoves(), 0), ("fmvn", position.fullmoves(), 1)]
        {
            if value != default && self.operands(opcode).is_none() {
                write!(f, " {opcode} {value};")?;
            }
        }
        Ok(())
    }
}

/// Whether the standard gives this opcode a string, or the operand is more than a move or a number.
fn is_string(opcode: &str, operand: &str) -> bool {
    matches!(opcode.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'])
        || operand.is_empty()
        || operand.starts_with('=')
        || !operand.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-#=.!?".contains(&byte))
}
