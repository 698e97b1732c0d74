//! One step from each square of a set. A slider's move is a series of steps over empty squares.

use crate::attacks;
use crate::types::{Bitboard, Piece, Role};

/// The squares one step of `piece` away from any of `squares`. A pawn's steps are its captures.
pub(super) fn of(piece: Piece, squares: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => attacks::pawns(piece.color, squares),
        Role::Knight => up_and_down(sideways(squares), 2) | sideways_twice(up_and_down(squares, 1)),
        Role::Bishop => up_and_down(sideways(squares), 1),
        Role::Rook => sideways(squares) | up_and_down(squares, 1),
        Role::Queen | Role::King => around(squares),
    }
}

/// The squares next to any of `squares`.
pub(super) fn around(squares: Bitboard) -> Bitboard {
    sideways(squares) | up_and_down(squares | sideways(squares), 1)
}

fn up_and_down(squares: Bitboard, ranks: i32) -> Bitboard {
    squares.shift(8 * ranks) | squares.shift(-8 * ranks)
}

fn sideways(squares: Bitboard) -> Bitboard {
    west(squares) | east(squares)
}

fn sideways_twice(squares: Bitboard) -> Bitboard {
    west(west(squares)) | east(east(squares))
}

fn west(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::file(0)).shift(-1)
}

fn east(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::file(7)).shift(1)
}
