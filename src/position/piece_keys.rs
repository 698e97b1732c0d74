//! The pieces' part of the Polyglot key, which make and unmake keep current.

use super::polyglot_numbers::PIECES;
use crate::board::Board;
use crate::types::{Color, Role, Square};

pub(super) const fn of_piece(color: Color, role: Role, square: Square) -> u64 {
    PIECES[role as usize * 128 + color.pick(64, 0) + square.index()]
}

pub(super) const fn of_pieces(board: &Board) -> u64 {
    let mut key = 0;
    let mut index = 0;
    while let Some(role) = Role::from_index(index) {
        let mut rest = board.role(role);
        while let Some(square) = rest.first() {
            rest.0 &= rest.0 - 1;
            key ^= of_piece(board.color_on(square), role, square);
        }
        index += 1;
    }
    key
}
