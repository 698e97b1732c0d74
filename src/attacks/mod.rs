//! The squares that each piece attacks. All tables are built at compile time.
//!
//! ```
//! use quintessence_chess::{Bitboard, Square, attacks};
//!
//! let [a1, a4] = ["a1", "a4"].map(|name| Square::from_name(name).unwrap());
//! assert_eq!(attacks::knight(a1).len(), 2);
//! assert_eq!(attacks::rook(a1, Bitboard::EMPTY).len(), 14);
//! assert_eq!(attacks::rook(a1, a4.bit()).len(), 10); // The blocker is attacked too.
//! ```

#[cfg_attr(all(feature = "simd128", target_arch = "wasm32"), path = "lanes_simd128.rs")]
#[cfg_attr(not(all(feature = "simd128", target_arch = "wasm32")), path = "lanes_scalar.rs")]
mod lanes;
mod leapers;
mod sliders;
mod tables;

pub use lanes::BACKEND;
pub(crate) use lanes::Lanes;
pub use leapers::{king, knight, pawn, pawn_attackers, pawns};
pub(crate) use leapers::{leapers_near, pawns_east, pawns_west};
pub(crate) use sliders::{Occupancy, line};
pub use sliders::{between, bishop, bishop_lines, queen, rook, rook_lines};

use crate::types::{Bitboard, Piece, Role, Square};

/// The squares that `piece` attacks from `square`.
#[inline(always)]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}
