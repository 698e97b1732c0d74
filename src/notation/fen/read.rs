//! Reads a FEN as people paste it, and goes on after a fault so as to list them all.

use super::{Rules, castling};
use crate::board::Board;
use crate::error::{Error, ErrorKind, FenField};
use crate::position::Position;
use crate::setup::{Report, finding};
use crate::text::{self, MAX_TEXT_BYTES, excerpt, is_blank, is_one_of, number, take_while, trim_end};
use crate::types::{Bitboard, Color, Piece, Square};

/// EPD operations that are recognised without their closing semicolon.
const COMMON_OPCODES: &str = "acd acn acs am bm c0 c1 ce dm eco fmvn hmvc id pm pv sm";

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
        let mut report = Report::default();
        read_into(&mut report, fen, rules);
        Position::from_report(&report, strict)
    }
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
    let mut report = Report::default();
    read_into(&mut report, fen, rules);
    report
}

/// Fills a fresh report in place, which spares the hot path a copy.
#[inline(never)]
fn read_into(report: &mut Report, fen: &str, rules: Rules) {
    if fen.len() > MAX_TEXT_BYTES {
        let mut fault = Error::text_too_long();
        fault.details_mut().field = Some(FenField::Text);
        report.faults.push(fault);
    } else {
        let plain = (!fen.is_ascii()).then(|| text::plain_typography(fen));
        report.read_fen(unwrapped(plain.as_deref().unwrap_or(fen).as_bytes()), rules);
    }
}

fn is_separator(byte: u8) -> bool {
    is_blank(byte) || byte == b'_'
}

fn is_wrapping(byte: u8) -> bool {
    is_separator(byte) || matches!(byte, b'"' | b'\'' | b'`')
}

/// Takes off the white space, quotes or PGN tag around a FEN.
fn unwrapped(mut fen: &[u8]) -> &[u8] {
    take_while(&mut fen, is_wrapping);
    fen = trim_end(fen, is_wrapping);
    if let [b'[', tag @ .., b']'] = fen {
        let mut value = tag;
        take_while(&mut value, is_blank);
        if is_one_of(take_while(&mut value, |byte| byte.is_ascii_alphabetic()), "fen") {
            take_while(&mut value, is_wrapping);
            return trim_end(value, is_wrapping);
        }
    }
    fen
}

/// The next field. It is empty at the end of the text and at a semicolon.
fn next_field<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    take_while(text, is_separator);
    take_while(text, |byte| !is_separator(byte) && byte != b';')
}

fn ends_board(rest: &[u8]) -> bool {
    rest.first().is_none_or(|&byte| is_separator(byte) || byte == b';')
}

fn starts_with_operation(mut text: &[u8]) -> bool {
    take_while(&mut text, is_separator);
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && (text.contains(&b';') || is_one_of(next_field(&mut text), COMMON_OPCODES))
}

const DIGIT: u8 = 12;
const SLASH: u8 = 13;

/// For each byte: in the low four bits the index of a piece among twelve, `DIGIT` or `SLASH`, and above
/// them the files that it covers. Zero marks any other byte.
static BOARD_BYTES: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 12 {
        table[b"PNBRQKpnbrqk"[index] as usize] = 1 << 4 | index as u8;
        index += 1;
    }
    let mut digit = 1;
    while digit <= 9 {
        table[(b'0' + digit) as usize] = digit << 4 | DIGIT;
        digit += 1;
    }
    table[b'/' as usize] = SLASH;
    table
};

impl Report {
    #[cold]
    #[inline(never)]
    pub(super) fn malformed(&mut self, field: FenField, template: &str, quoted: &[u8]) {
        self.faults.push(finding(ErrorKind::InvalidFen, field, template, &[&excerpt(quoted)]));
    }

    #[cold]
    #[inline(never)]
    fn malformed_rank(&mut self, row: u32, template: &str, value: &str) {
        // Rows past the eighth have no number, and are reported as a count.
        if row < 8 {
            let mut fault =
                finding(ErrorKind::InvalidFen, FenField::Board, template, &[&number(8 - row), value]);
            fault.details_mut().rank = Some(8 - row as u8);
            self.faults.push(fault);
        }
    }

    fn read_fen(&mut self, mut text: &[u8], rules: Rules) {
        if text.is_empty() {
            return self.malformed(FenField::Text, "the input is empty", b"");
        }
        self.read_board(&mut text);
        let board_is_whole = self.faults.is_empty();
        let is_underscored = text.starts_with(b"_");
        self.read_turn(next_field(&mut text));
        castling::read(self, next_field(&mut text), rules);
        self.read_en_passant(next_field(&mut text));
        for field in [FenField::HalfmoveClock, FenField::FullmoveNumber] {
            if !starts_with_operation(text) {
                self.read_counter(field, next_field(&mut text));
            }
        }
        if !text.is_empty() {
            self.read_operations(text, is_underscored);
        }
        // Faults that merely follow from an unreadable field would mislead.
        let turn_is_known = self.faults.iter().all(|fault| fault.field != Some(FenField::Turn));
        if board_is_whole && turn_is_known {
            self.check_board();
            self.check_rights();
        } else {
            self.repairs.clear();
        }
        self.check_counters();
    }

    /// Every byte takes one path without a branch: digits and slashes land in spare sets, and where the
    /// slashes fell shows whether each rank is whole.
    #[inline(never)]
    fn read_board(&mut self, text: &mut &[u8]) {
        let mut sets = [0u64; 16];
        let (mut rest, mut square, mut slashes) = (*text, 0u32, 0);
        while let [byte, after @ ..] = rest
            && let entry @ 1.. = BOARD_BYTES[usize::from(*byte)]
        {
            sets[usize::from(entry & 15)] |= Square::new(square ^ 56).bit().0;
            square += u32::from(entry >> 4);
            slashes += u32::from(entry == SLASH);
            rest = after;
        }
        let starts_of_ranks = Bitboard::file(0).0 >> 8;
        if (square, slashes, sets[usize::from(SLASH)]) != (64, 7, starts_of_ranks) || !ends_board(rest) {
            return self.read_faulty_board(text);
        }
        *text = rest;
        let (mut roles, mut colors) = ([0; 6], [Bitboard::EMPTY; 2]);
        for (role, squares) in roles.iter_mut().enumerate() {
            *squares = sets[role] | sets[role + 6];
            colors[0].0 |= sets[role];
            colors[1].0 |= sets[role + 6];
        }
        self.setup.board = Board::from_sets(roles, colors);
    }

    /// Names each fault, and keeps the pieces that have a square.
    #[cold]
    #[inline(never)]
    fn read_faulty_board(&mut self, text: &mut &[u8]) {
        let (mut row, mut file) = (0u32, 0u32);
        loop {
            let next = text.first().copied().filter(|_| !ends_board(text));
            if next.is_none_or(|byte| byte == b'/') {
                if file != 8 {
                    self.malformed_rank(row, "rank % has % files, expected 8", &number(file));
                }
                (row, file) = (row + 1, 0);
            }
            let Some(byte) = next else { break };
            let entry = BOARD_BYTES[usize::from(byte)];
            if entry == 0 {
                self.skip_stray_character(text, row, &mut file);
                continue;
            }
            if let Some(piece) = Piece::from_letter(byte).filter(|_| row | file < 8) {
                self.setup.board.toggle(piece.color, piece.role, Square::new((row * 8 + file) ^ 56).bit());
            }
            file += u32::from(entry >> 4);
            *text = text.get(1..).unwrap_or_default();
        }
        if row != 8 {
            let template = "the board has % ranks, expected 8";
            self.faults.insert(0, finding(ErrorKind::InvalidFen, FenField::Board, template, &[&number(row)]));
        }
    }

    #[cold]
    fn skip_stray_character(&mut self, text: &mut &[u8], row: u32, file: &mut u32) {
        let all = *text;
        let [first, rest @ ..] = all else { return };
        debug_assert!(Piece::from_letter(*first).is_none());
        *text = rest;
        if matches!(first, b'[' | b'~') {
            if *first == b'[' {
                take_while(text, |byte| !is_separator(byte));
            }
            let message = "crazyhouse pockets and promotion marks are not supported";
            return self.faults.push(finding(ErrorKind::UnsupportedVariant, FenField::Board, message, &[]));
        }
        let length = 1 + take_while(text, |byte| byte & 0xc0 == 0x80).len();
        let character = excerpt(all.get(..length).unwrap_or_default());
        self.malformed_rank(row, "rank % has the unknown piece '%'", &character);
        *file += 1;
    }

    fn read_turn(&mut self, field: &[u8]) {
        self.setup.turn = match field {
            [] | [b'w' | b'W'] => Color::White,
            [b'b' | b'B'] => Color::Black,
            _ if is_one_of(field, "white black") => Color::white_if(is_one_of(field, "white")),
            _ => return self.malformed(FenField::Turn, "the side to move is '%', expected w or b", field),
        };
    }

    fn read_en_passant(&mut self, field: &[u8]) {
        if let [file, rank] = *field
            && let Some(square) = Square::from_ascii(file.to_ascii_lowercase(), rank)
        {
            self.setup.en_passant = Some(square);
        } else if field.iter().any(|&byte| byte != b'-') {
            self.malformed(FenField::EnPassant, "en passant square '%' is not a square", field);
        }
    }

    fn read_counter(&mut self, field: FenField, digits: &[u8]) {
        let (counter, name) = match field {
            FenField::HalfmoveClock => (&mut self.setup.halfmoves, "halfmove clock"),
            _ => (&mut self.setup.fullmoves, "fullmove number"),
        };
        if let Some(value) = text::parse_number(digits) {
            *counter = value;
        } else if !matches!(digits, [] | [b'-']) {
            let problem =
                if let [b'-', b'0'..=b'9', ..] = digits { "negative" } else { "not a whole number" };
            let values = [name, &excerpt(digits), problem];
            self.faults.push(finding(ErrorKind::InvalidFen, field, "the % '%' is %", &values));
        }
    }

    /// Of EPD's operations, only the two counters bear on the position.
    fn read_operations(&mut self, mut text: &[u8], is_underscored: bool) {
        take_while(&mut text, is_separator);
        if !starts_with_operation(text) && text.first() != Some(&b';') {
            return self.malformed(FenField::Text, "unexpected text '%' after the last field", text);
        }
        while !text.is_empty() {
            take_while(&mut text, is_separator);
            // An opcode may hold underscores, unless they stand for the spaces.
            let ends_opcode = |byte| byte == b';' || is_blank(byte) || is_underscored && byte == b'_';
            match take_while(&mut text, |byte| !ends_opcode(byte)) {
                // These are the fields of a FEN, parted by semicolons or on a second line.
                field if is_one_of(field, "w b") || field.contains(&b'/') => {
                    return self.malformed(FenField::Text, "unexpected field '%' after a semicolon", field);
                }
                opcode @ (b"hmvc" | b"fmvn") => {
                    let field =
                        if opcode == b"hmvc" { FenField::HalfmoveClock } else { FenField::FullmoveNumber };
                    let mut digits = next_field(&mut text);
                    if let [b'+', b'0'..=b'9', ..] = digits {
                        digits = digits.get(1..).unwrap_or_default();
                    }
                    self.read_counter(field, digits);
                }
                _ => {}
            }
            let mut quoted = false;
            while let [byte, rest @ ..] = text {
                text = rest;
                quoted ^= *byte == b'"';
                if *byte == b';' && !quoted {
                    break;
                }
            }
        }
    }
}
