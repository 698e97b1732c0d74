//! FEN, X-FEN, Shredder-FEN and EPD.

// Each module uses only those listed before it.
mod fields;
mod rules;
mod variants;

mod board;
mod castling;
mod operations;

mod read;
mod write;

mod epd;

pub use epd::Epd;
pub use read::inspect_fen;
#[cfg(feature = "variants")]
pub use read::inspect_variant_fen;
pub use rules::Rules;
pub use write::{CastlingStyle, Fen};
