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

/// Plays the one legal move that the first `length` bytes of `text` give, from 1 to 7 of them.
#[inline(always)]
pub(crate) fn make_plain_san(position: &mut Position, text: &[u8; 8], length: usize) -> Option<Move> {
    // Each piece gets code of its own, in which the tests for the others fall away.
    match text[0] {
        b'a'..=b'h' => make_plain_san_of(position, Role::Pawn, text, length),
        b'N' => make_plain_san_of(position, Role::Knight, text, length),
        b'B' => make_plain_san_of(position, Role::Bishop, text, length),
        b'R' => make_plain_san_of(position, Role::Rook, text, length),
        b'Q' => make_plain_san_of(position, Role::Queen, text, length),
        b'K' => make_plain_san_of(position, Role::King, text, length),
        _ => {
            let is_castling = matches!(text.get(..length)?, b"O-O" | b"O-O-O");
            let mv =
                position.castling_move(length == 3).filter(|&mv| is_castling && position.is_legal(mv))?;
            position.make_unchecked(mv);
            Some(mv)
        }
    }
}

#[inline(always)]
fn make_plain_san_of(position: &mut Position, role: Role, text: &[u8; 8], length: usize) -> Option<Move> {
    let (from, to) = squares_named(role, text, length)?;
    let mv = position.complete_move(role, position.only_legal_origin(role, from, to)?, to, None)?;
    position.make_moving(role, mv);
    Some(mv)
}

/// Where the piece may come from, and where it goes.
#[inline(always)]
fn squares_named(role: Role, text: &[u8; 8], length: usize) -> Option<(Bitboard, Square)> {
    let word = u64::from_le_bytes(*text);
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
    Some((from, to))
}
