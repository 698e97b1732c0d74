//! Reads the first field of a FEN.

use super::fields::{ends_field, is_separator};
use crate::board::Board;
use crate::error::{Error, ErrorKind, FenField};
use crate::setup::Report;
use crate::text::{counted, excerpt, take_while};
use crate::types::{Bitboard, Piece, Square, Variant};
use crate::variant_state::{POCKETS, misplaced};
use std::fmt::Arguments;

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

fn ends_board(rest: &[u8]) -> bool {
    rest.first().is_none_or(|&byte| ends_field(byte))
}

impl Report {
    /// Every byte takes one path without a branch: digits and slashes land in spare sets, and where the
    /// slashes fell shows whether each rank is whole.
    #[inline(never)]
    pub(super) fn read_board(&mut self, text: &mut &[u8]) {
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

    /// Names each fault, and keeps the pieces that have a square. Crazyhouse's additions are read here too.
    #[cold]
    fn read_faulty_board(&mut self, text: &mut &[u8]) {
        let (mut row, mut file) = (0u32, 0u32);
        let is_crazyhouse = self.is_under(Variant::Crazyhouse);
        let (mut last_piece, mut has_pockets) = (Bitboard::EMPTY, false);
        loop {
            if is_crazyhouse {
                self.read_pockets(text, row == 7);
            }
            let next = text.first().copied().filter(|_| !ends_board(text));
            if next.is_none_or(|byte| byte == b'/') {
                if file != 8 {
                    self.malformed_rank(row, format_args!("{}, expected 8", counted(file, "file")));
                }
                // Lichess writes the pockets as a ninth rank.
                has_pockets = row == 8 && file != 8;
                (row, file) = (row + 1, 0);
            }
            let Some(byte) = next else { break };
            let entry = BOARD_BYTES[usize::from(byte)];
            let marked = std::mem::take(&mut last_piece);
            if is_crazyhouse && byte == b'~' {
                self.read_promotion_mark(marked);
            } else if entry == 0 {
                self.skip_stray_character(text, row, &mut file);
                continue;
            }
            if let Some(piece) = Piece::from_letter(byte).filter(|_| row | file < 8) {
                last_piece = Square::new((row * 8 + file) ^ 56).bit();
                self.setup.board.toggle(piece.color, piece.role, last_piece);
            }
            file += u32::from(entry >> 4);
            text.split_off_first();
        }
        if row != 8 {
            let ranks = counted(row, "rank");
            let message = format_args!("the board has {ranks}, expected 8");
            let fault = if has_pockets {
                misplaced(FenField::Board, POCKETS).prefixed(message)
            } else {
                Error::in_fen(ErrorKind::InvalidFen, FenField::Board, None, message)
            };
            self.faults.insert(0, fault);
        }
    }

    fn skip_stray_character(&mut self, text: &mut &[u8], row: u32, file: &mut u32) {
        let all = *text;
        let Some(&first) = text.split_off_first() else { return };
        if matches!(first, b'[' | b'~') {
            if first == b'[' {
                take_while(text, |byte| !is_separator(byte));
            }
            return self.faults.push(misplaced(FenField::Board, POCKETS));
        }
        let length = 1 + take_while(text, |byte| byte & 0xc0 == 0x80).len();
        self.malformed_rank(row, format_args!("the unknown piece '{}'", excerpt(&all[..length])));
        *file += 1;
    }

    fn malformed_rank(&mut self, row: u32, what_it_has: Arguments) {
        // Rows past the eighth have no number, and are reported as a count.
        if row < 8 {
            let rank = 8 - row;
            let mut fault = Error::in_fen(
                ErrorKind::InvalidFen,
                FenField::Board,
                None,
                format_args!("rank {rank} has {what_it_has}"),
            );
            fault.details_mut().rank = Some(rank as u8);
            self.faults.push(fault);
        }
    }
}
