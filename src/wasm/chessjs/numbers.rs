//! The numbers that stand for a missing square or role, and for a set of castling rights.

use crate::position::Position;
use crate::types::{Color, Square};

pub(super) const NO_SQUARE: u32 = 64;
pub(super) const NO_ROLE: u32 = 6;

pub(super) fn optional_square(index: u32) -> Option<Square> {
    (index < NO_SQUARE).then_some(Square::new(index))
}

/// The rights `K`, `Q`, `k` and `q`, each as a side and whether it is short. A set of rights has their bits
/// in this order, from the lowest.
pub(super) const RIGHTS: [(Color, bool); 4] =
    [(Color::White, true), (Color::White, false), (Color::Black, true), (Color::Black, false)];

pub(super) fn rights_of(position: &Position) -> u32 {
    position.castling.into_iter().fold(0, |rights, rook| {
        let color = Color::white_if(rook.rank() == 0);
        // A king that has been captured leaves its rights behind.
        let is_long = rook.file() < position.board.king(color).map_or(4, Square::file);
        rights | 1 << (2 * color as u32 + u32::from(is_long))
    })
}
