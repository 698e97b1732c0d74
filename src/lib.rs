//! The rules of chess: legal moves, FEN, SAN, PGN and Chess960.
//!
//! This is the crate behind the npm package of the same name, so a Rust server and a browser can
//! share one set of rules. On native targets it has no dependencies. Start with [`Position`].
//!
//! ```
//! use quintessence_chess::Position;
//!
//! let mut position = Position::new();
//! for san in ["f3", "e5", "g4", "Qh4"] {
//!     position.make(position.parse_move(san)?)?;
//! }
//! assert!(position.is_checkmate());
//! # Ok::<(), quintessence_chess::Error>(())
//! ```
//!
//! # Features
//!
//! - `bindings` (default): the wasm-bindgen exports of the npm package, on wasm32 only. Turn it off in
//!   a wasm crate of your own.
//! - `simd128`: two-lane vector sliders, on wasm32 only.
//! - `small-allocator`: replaces the global allocator by a smaller one, on wasm32 only.

// Each module uses only those listed before it.
mod types;

mod text;

mod error;

pub mod attacks;

mod board;

mod setup;

mod chess960;

mod position;

mod movegen;

mod hints;
mod notation;
mod outcome;
mod perft;

pub mod pgn;

#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod wasm;

pub use board::Board;
pub use error::{Error, ErrorDetails, ErrorKind, FenField, IllegalReason, Location};
pub use hints::Pin;
pub use movegen::{MAX_MOVES, MoveList};
pub use notation::{CastlingStyle, Epd, Fen, Language, Rules, San, Uci, inspect_fen};
pub use outcome::*;
pub use perft::MAX_PERFT_DEPTH;
pub use position::{Position, Undo};
pub use setup::{MAX_FULLMOVES, MAX_HALFMOVES, Report, Setup};
pub use text::{Ascii, MAX_TEXT_BYTES};
pub use types::{Bitboard, Color, Move, MoveKind, Piece, Role, Square, Squares};

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
mod allocator;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
