//! Reads a FEN as people paste it, and goes on after a fault so as to list them all.

use super::castling;
use super::fields::{is_separator, next_field, plain_outside_strings, unwrapped};
use super::operations::{Operations, starts_with_operation};
use super::rules::Rules;
use crate::board::Board;
use crate::error::{Error, FenField};
use crate::position::Position;
use crate::setup::{Report, Setup};
use crate::text::{MAX_TEXT_BYTES, excerpt, is_one_of, parse_number, take_while};
use crate::types::{Color, Square, Variant};
use std::str::FromStr;

impl Position {
    /// Reads a FEN as people paste it, and repairs stale rights.
    ///
    /// ```
    /// let position = quintessence_chess::Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ")?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn from_fen(fen: &str) -> Result<Position, Error> {
        Position::from_fen_under(fen, Rules::Detect, false)
    }

    /// Reads a FEN under the given rules. `strict` refuses what would otherwise be repaired.
    pub fn from_fen_under(fen: &str, rules: Rules, strict: bool) -> Result<Position, Error> {
        Position::read_fen(Variant::Standard, fen, rules, strict)
    }

    pub(crate) fn read_fen(
        variant: Variant,
        fen: &str,
        rules: Rules,
        strict: bool,
    ) -> Result<Position, Error> {
        let mut report = Report::of(variant);
        report.read(fen, rules, &mut |_| ());
        Position::from_report(&report, strict)
    }
}

#[cfg(feature = "variants")]
impl Position {
    /// As [`Position::from_fen`], for a variant. Pockets and check counts may be in the dialect of Lichess
    /// or in that of python-chess, which is the one written.
    ///
    /// ```
    /// use quintessence_chess::{Position, Variant};
    ///
    /// let position = Position::from_variant_fen(Variant::ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 9 +1+2")?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/R3K3 w - - 2+1 0 9");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn from_variant_fen(variant: Variant, fen: &str) -> Result<Position, Error> {
        Position::read_fen(variant, fen, Rules::Detect, false)
    }

    /// As [`Position::from_fen_under`], for a variant.
    pub fn from_variant_fen_under(
        variant: Variant,
        fen: &str,
        rules: Rules,
        strict: bool,
    ) -> Result<Position, Error> {
        Position::read_fen(variant, fen, rules, strict)
    }
}

/// As [`inspect_fen`], for a variant.
#[cfg(feature = "variants")]
pub fn inspect_variant_fen(variant: Variant, fen: &str, rules: Rules) -> Report {
    Report::on_fen(variant, fen, rules)
}

/// Reads a FEN, and lists every fault and repair.
///
/// ```
/// use quintessence_chess::{Rules, inspect_fen};
///
/// let report = inspect_fen("4k3/8/8/8/8/8/8/P3K3 w K", Rules::Detect);
/// assert_eq!(report.faults[0].square.unwrap().name(), "a1");
/// assert_eq!(report.repairs.len(), 1);
/// ```
pub fn inspect_fen(fen: &str, rules: Rules) -> Report {
    Report::on_fen(Variant::Standard, fen, rules)
}

impl FromStr for Position {
    type Err = Error;

    /// The same as [`Position::from_fen`].
    fn from_str(fen: &str) -> Result<Position, Error> {
        Position::from_fen(fen)
    }
}

impl FromStr for Setup {
    type Err = Error;

    /// Reads the FEN of any arrangement. Its rights are kept as they stand.
    fn from_str(fen: &str) -> Result<Setup, Error> {
        Setup::read_fen(Variant::Standard, fen)
    }
}

impl Setup {
    pub(crate) fn read_fen(variant: Variant, fen: &str) -> Result<Setup, Error> {
        let mut report = Report::of(variant);
        report.read_fields(fen, Rules::Detect, &mut |_| ());
        report.check_counters();
        report.refusal(false).map(|()| report.setup)
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads the first field of a FEN, alone or with the others.
    fn from_str(fen: &str) -> Result<Board, Error> {
        let mut report = Report::default();
        report.read_fields(fen, Rules::PreferStandard, &mut |_| ());
        report.refusal(false).map(|()| report.setup.board)
    }
}

impl Report {
    pub(crate) fn on_fen(variant: Variant, fen: &str, rules: Rules) -> Report {
        let mut report = Report::of(variant);
        report.read(fen, rules, &mut |_| ());
        report
    }

    /// Fills a fresh report in place, which spares the hot path a copy. Any EPD operations are handed on.
    pub(super) fn read(&mut self, fen: &str, rules: Rules, on_operations: &mut dyn FnMut(Operations)) {
        // Faults that merely follow from an unreadable field would mislead.
        if self.read_fields(fen, rules, on_operations) {
            self.check_board();
            self.check_rights();
        }
        self.check_counters();
    }

    /// Judges the text alone, and says whether the board and the turn could be read.
    fn read_fields(&mut self, fen: &str, rules: Rules, on_operations: &mut dyn FnMut(Operations)) -> bool {
        if fen.len() > MAX_TEXT_BYTES {
            let mut fault = Error::text_too_long();
            fault.details_mut().field = Some(FenField::Text);
            self.faults.push(fault);
            return false;
        }
        let plain = (!fen.is_ascii()).then(|| plain_outside_strings(fen));
        let mut text = unwrapped(plain.as_deref().unwrap_or(fen).as_bytes());
        if text.is_empty() {
            self.malformed(FenField::Text, format_args!("the input is empty"));
            return false;
        }
        self.read_board(&mut text);
        let is_underscored = text.starts_with(b"_");
        self.read_turn(next_field(&mut text));
        let is_legible = self.faults.is_empty();
        castling::read(self, next_field(&mut text), rules);
        self.read_en_passant(next_field(&mut text));
        let lacks_checks = self.is_under(Variant::ThreeCheck) && !self.read_checks(&mut text);
        for field in [FenField::HalfmoveClock, FenField::FullmoveNumber] {
            if !starts_with_operation(text) {
                self.read_counter(field, next_field(&mut text));
            }
        }
        if lacks_checks {
            self.read_checks(&mut text);
        }
        take_while(&mut text, is_separator);
        if starts_with_operation(text) || text.starts_with(b";") {
            let operations = Operations::new(text, is_underscored);
            self.read_operations(operations.clone());
            on_operations(operations);
        } else if !text.is_empty() && !self.refuses_checks(text) {
            let rest = excerpt(text);
            self.malformed(FenField::Text, format_args!("unexpected text '{rest}' after the last field"));
        }
        is_legible
    }

    fn read_turn(&mut self, field: &[u8]) {
        self.setup.turn = match field {
            [] | [b'w' | b'W'] => Color::White,
            [b'b' | b'B'] => Color::Black,
            _ if is_one_of(field, "white black") => Color::white_if(is_one_of(field, "white")),
            _ => {
                let side = excerpt(field);
                return self.malformed(
                    FenField::Turn,
                    format_args!("the side to move is '{side}', expected w or b"),
                );
            }
        };
    }

    fn read_en_passant(&mut self, field: &[u8]) {
        if let [file, rank] = *field
            && let Some(square) = Square::from_ascii(file.to_ascii_lowercase(), rank)
        {
            self.setup.en_passant = Some(square);
        } else if field.iter().any(|&byte| byte != b'-') {
            let square = excerpt(field);
            self.malformed(FenField::EnPassant, format_args!("en passant square '{square}' is not a square"));
        }
    }

    fn read_counter(&mut self, field: FenField, digits: &[u8]) {
        let (counter, name) = match field {
            FenField::HalfmoveClock => (&mut self.setup.halfmoves, "halfmove clock"),
            _ => (&mut self.setup.fullmoves, "fullmove number"),
        };
        if let Some(value) = parse_number(digits) {
            *counter = value;
        } else if !matches!(digits, [] | [b'-']) && !self.refuses_checks(digits) {
            let problem =
                if let [b'-', b'0'..=b'9', ..] = digits { "negative" } else { "not a whole number" };
            self.malformed(field, format_args!("the {name} '{}' is {problem}", excerpt(digits)));
        }
    }

    /// Of EPD's operations, only the two counters bear on the position.
    fn read_operations(&mut self, mut operations: Operations) {
        while let Some(opcode) = operations.next_opcode() {
            // These are the fields of a FEN, parted by semicolons or on a second line.
            if is_one_of(opcode, "w b") || opcode.contains(&b'/') {
                let field = excerpt(opcode);
                return self
                    .malformed(FenField::Text, format_args!("unexpected field '{field}' after a semicolon"));
            }
            let field = match opcode {
                b"hmvc" => FenField::HalfmoveClock,
                b"fmvn" => FenField::FullmoveNumber,
                _ => continue,
            };
            match operations.next_operand().unwrap_or_default() {
                [b'+', digits @ ..] if parse_number(digits).is_some() => self.read_counter(field, digits),
                digits => self.read_counter(field, digits),
            }
        }
    }
}
