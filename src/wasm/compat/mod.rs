//! Exports for the `Chess` class, which answers as chess.js does.
//!
//! It keeps a snapshot of each position, so none of these changes the working one. An export that makes a
//! position leaves it in the snapshot buffer. A square above 63, or a role above 5, stands for none.

mod edits;
mod hash;
mod moves;
mod queries;

pub use edits::*;
pub use hash::*;
pub use moves::*;
pub use queries::*;

use super::shared::{Constants, Shared};
use crate::position::Position;
use crate::text::MAX_TEXT_BYTES;
use crate::types::{Color, Square};

const NO_SQUARE: u32 = 64;
const NO_ROLE: u32 = 6;

pub(super) const SHARED: Constants = &[
    ("COMPAT_NO_SQUARE", Shared::Number(NO_SQUARE)),
    ("COMPAT_NO_ROLE", Shared::Number(NO_ROLE)),
    ("COMPAT_LONGEST_MOVE", Shared::Number(MAX_TEXT_BYTES as u32)),
    ("COMPAT_SAN_SLOT", Shared::Number(moves::SAN_SLOT as u32)),
    ("COMPAT_MOVE_FACTS", Shared::Number(moves::FACTS as u32)),
    ("COMPAT_MOVE_FLAGS", Shared::Names(&moves::FLAGS)),
    ("COMPAT_IN_CHECK", Shared::Number(queries::IN_CHECK)),
    ("COMPAT_FIFTY_MOVES", Shared::Number(queries::FIFTY_MOVES)),
];

fn optional_square(index: u32) -> Option<Square> {
    (index < NO_SQUARE).then_some(Square::new(index))
}

/// The rights `K`, `Q`, `k` and `q`, each as a side and whether it is short. A set of rights has their bits
/// in this order, from the lowest.
const RIGHTS: [(Color, bool); 4] =
    [(Color::White, true), (Color::White, false), (Color::Black, true), (Color::Black, false)];

fn rights_of(position: &Position) -> u32 {
    position.castling.into_iter().fold(0, |rights, rook| {
        let color = Color::white_if(rook.rank() == 0);
        // A king that has been captured leaves its rights behind.
        let is_long = rook.file() < position.board.king(color).map_or(4, Square::file);
        rights | 1 << (2 * color as u32 + u32::from(is_long))
    })
}
