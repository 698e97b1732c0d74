//! The vocabulary: squares, sets of squares, pieces and moves.

mod bitboard;
mod moves;
mod piece;
mod square;
mod variant;

pub use bitboard::{Bitboard, Squares};
pub use moves::{Move, MoveKind};
pub use piece::{Color, Piece, Role};
pub use square::Square;
pub use variant::Variant;
pub(crate) use variant::{IfVariants, VARIANTS};
