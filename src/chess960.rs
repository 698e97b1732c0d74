//! The 960 starting arrays.

use crate::board::Board;
use crate::setup::Setup;
use crate::types::{Bitboard, Color, Role, Square};

/// The number of the usual starting array.
pub(crate) const STANDARD: u32 = 518;

/// The two of the five free files that the knights take, as bits, in Scharnagl's order.
const KNIGHT_PAIRS: [u8; 10] =
    [0b00011, 0b00101, 0b01001, 0b10001, 0b00110, 0b01010, 0b10010, 0b01100, 0b10100, 0b11000];

/// The files of each role on the back rank, as bits, for a Scharnagl number.
const fn back_rank(number: u32) -> [u8; 6] {
    let bishops = 2 << (number % 4 * 2) | 1 << (number / 4 % 4 * 2);
    let queen = free_files(bishops, 1 << (number / 16 % 6));
    let knights = free_files(bishops | queen, KNIGHT_PAIRS[(number / 96 % 10) as usize]);
    let taken = bishops | queen | knights;
    [0, knights, bishops, free_files(taken, 0b101), queen, free_files(taken, 0b010)]
}

/// Counting only the files that are not `taken`, those that the bits of `picks` name.
const fn free_files(taken: u8, mut picks: u8) -> u8 {
    let (mut free, mut files) = (!taken, 0);
    while free != 0 {
        files |= (free & free.wrapping_neg()) * (picks & 1);
        picks >>= 1;
        free &= free - 1;
    }
    files
}

/// The start with these Scharnagl numbers, which are below 960.
pub(crate) const fn start(white: u32, black: u32) -> Setup {
    let (white, black) = (back_rank(white), back_rank(black));
    let mut roles = [Bitboard::rank(1).0 | Bitboard::rank(6).0; 6];
    let mut role = 1;
    while role < 6 {
        roles[role] = white[role] as u64 | (black[role] as u64) << 56;
        role += 1;
    }
    Setup {
        board: Board::from_sets(roles, [Bitboard(0xffff), Bitboard(0xffff << 48)]),
        turn: Color::White,
        castling: Bitboard(roles[Role::Rook as usize]),
        en_passant: None,
        halfmoves: 0,
        fullmoves: 1,
        chess960: true,
        #[cfg(feature = "variants")]
        variant: crate::variant_state::VariantState::STANDARD,
    }
}

/// Whether each side stands in one of the 960 starting arrays, and not both in the usual one.
#[inline]
pub(crate) fn is_other_start(board: &Board) -> bool {
    const USUAL: Board = start(STANDARD, STANDARD).board;
    board.colors == USUAL.colors
        && board.role(Role::Pawn) == USUAL.role(Role::Pawn)
        && board.role_planes() != USUAL.role_planes()
        && Color::ALL.into_iter().all(|color| is_starting_array(board, color))
}

#[cold]
fn is_starting_array(board: &Board, color: Color) -> bool {
    let files =
        |role: Role| (board.pieces(color, role).0 >> Square::at(0, color.relative_rank(0)).index()) as u8;
    let found = Role::ALL.map(files);
    (0..960).any(|number| back_rank(number)[1..] == found[1..])
}
