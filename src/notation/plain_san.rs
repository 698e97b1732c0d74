//! A short cut for the SAN that makes up nearly all of a database: `e4`, `exd5`, `Nf3`, `Nbxd2+`, `O-O`.
//! Whatever it accepts, the general reader reads as the same move.

use crate::position::Position;
use crate::types::{Bitboard, Move, Role, Square};

/// The squares of the file or rank that a byte names.
#[inline(always)]
const fn coordinate(byte: u8) -> Bitboard {
    match byte {
        b'a'..=b'h' => Bitboard::file(byte - b'a'),
        b'1'..=b'8' => Bitboard::rank(byte - b'1'),
        _ => Bitboard::EMPTY,
    }
}

impl Position {
    /// The one legal move that the first `length` bytes of `text` give, from 1 to 7 of them, and its piece.
    #[inline(always)]
    pub(crate) fn find_plain_san(&self, text: &[u8; 8], length: usize) -> Option<(Role, Move)> {
        let word = u64::from_le_bytes(*text);
        // The first byte is branched on at once, as a wrong guess costs more the later it is found.
        let role = match text[0] {
            b'a'..=b'h' => Role::Pawn,
            b'N' => Role::Knight,
            b'B' => Role::Bishop,
            b'R' => Role::Rook,
            b'Q' => Role::Queen,
            b'K' => Role::King,
            _ => {
                let is_castling = matches!(text.get(..length)?, b"O-O" | b"O-O-O");
                let mv = self.castling_move(length == 3).filter(|_| is_castling)?;
                return self.is_legal(mv).then_some((Role::King, mv));
            }
        };
        let length = length - usize::from(matches!((word >> (8 * length - 8)) as u8, b'+' | b'#'));
        let [.., mark, file, rank] = (word << (64 - 8 * length)).to_le_bytes();
        let to = Square::from_ascii(file, rank)?;
        let captures = (length > 3) & (mark == b'x');
        let rest = length - usize::from(captures);
        let from = match (role, rest) {
            (Role::Pawn, _) if (rest == 2 + usize::from(captures)) & (captures == (text[0] != file)) => {
                Bitboard::file(text[0] - b'a')
            }
            (Role::Pawn, _) => return None,
            (_, 3) => Bitboard::ALL,
            (_, 4) => coordinate(text[1]),
            _ => return None,
        };
        let origins = self.safe_among(role, self.origins(role, to) & from, to);
        let origin = origins.first().filter(|_| !origins.several())?;
        Some((role, self.complete_move(role, origin, to, None)?))
    }
}
