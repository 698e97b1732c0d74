//! Reads the castling field, which also tells standard chess from Chess960.

use super::rules::Rules;
use crate::board::Board;
use crate::chess960;
use crate::error::{Error, ErrorKind, FenField};
use crate::setup::{Report, Setup, outermost};
use crate::text::excerpt;
use crate::types::{Bitboard, Color, Square};

/// The rooks that the letters name, under each set of rules.
#[derive(Default)]
struct Readings {
    standard: Bitboard,
    chess960: Bitboard,
    some_fail_in_standard: bool,
    some_fail_in_chess960: bool,
    file_letter_needs_chess960: bool,
}

impl Readings {
    #[inline(always)]
    fn add(&mut self, board: &Board, letter: u8) -> Option<()> {
        let color = Color::white_if(letter.is_ascii_uppercase());
        let (file, side) = match letter.to_ascii_lowercase() {
            b'k' => (7, Some(true)),
            b'q' => (0, Some(false)),
            file @ b'a'..=b'h' => (file - b'a', None),
            _ => return (letter == b'-').then_some(()),
        };
        let named = Square::at(file, color.relative_rank(0));
        let king = board.king(color).unwrap_or(named);
        let kingside = side.unwrap_or(named > king);
        let rooks = board.rooks_beside_king(color, kingside);
        let rook = outermost(if side.is_some() { rooks } else { rooks & named.bit() }, kingside);
        let holds_in_standard = rook == Some(named) && Setup::is_standard_castling(king, named);

        self.standard |= named.bit();
        self.chess960 |= rook.unwrap_or(named).bit();
        self.some_fail_in_standard |= !holds_in_standard;
        self.some_fail_in_chess960 |= rook.is_none();
        self.file_letter_needs_chess960 |= side.is_none() && rook.is_some() && !holds_in_standard;
        Some(())
    }
}

/// Sets the rights and the rules. Rights that do not hold are left for `check_rights` to drop.
pub(super) fn read(report: &mut Report, field: &[u8], rules: Rules) {
    let mut readings = Readings::default();
    for letter in field {
        if readings.add(&report.setup.board, *letter).is_none() {
            let quoted = excerpt(if letter.is_ascii() { std::slice::from_ref(letter) } else { field });
            report.malformed(FenField::Castling, format_args!("unknown castling letter '{quoted}'"));
            break;
        }
    }
    let chess960 = match rules {
        Rules::Standard => false,
        Rules::Chess960 => true,
        _ => readings.file_letter_needs_chess960 || chess960::is_other_start(&report.setup.board),
    };
    let ambiguous = report.setup.state().variant.has_castling()
        && readings.some_fail_in_standard
        && !readings.some_fail_in_chess960;
    if rules == Rules::Detect && !chess960 && ambiguous && report.faults.is_empty() {
        let (rights, advice) = (excerpt(field), "pass chess960: true or false");
        report.faults.push(Error::in_fen(
            ErrorKind::AmbiguousCastling,
            FenField::Castling,
            None,
            format_args!("castling rights '{rights}' hold in Chess960 but not in standard chess: {advice}"),
        ));
    }
    report.setup.chess960 = chess960;
    report.setup.castling = if chess960 { readings.chess960 } else { readings.standard };
}
