//! The rules of chess: legal moves, FEN, SAN, PGN and Chess960.
//!
//! This is the crate behind the npm package of the same name, so a Rust server and a browser can
//! share one set of rules. On native targets it has no dependencies.
//!
//! | For | Start with |
//! | --- | --- |
//! | A server: checking moves, repetition, claims, a flag fall | [`Game`], and `examples/server.rs` |
//! | A search: legal moves, make and unmake, on a value that is `Copy` | [`Position`] |
//! | A board editor: any arrangement, and what is wrong with it | [`Setup`] and [`inspect_fen`] |
//! | Files of games, and test suites | [`pgn`] and [`Epd`] |
//!
//! ```
//! use quintessence_chess::{Color, Game, Outcome};
//!
//! let mut game = Game::new();
//! for text in ["f3", "e7e5", "2. g4?", "♛h4"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::Black }));
//! assert!(game.to_pgn(&[("White", "Orla Venn")])?.ends_with("\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
//!
//! // A refusal names its cause, and changes nothing.
//! let error = game.play_text("Kf2").unwrap_err();
//! assert!(error.message.starts_with("Illegal move 'Kf2': the king would be in check on f2"));
//! # Ok::<(), quintessence_chess::Error>(())
//! ```
//!
//! Squares, sides, pieces, boards, setups and positions have `FromStr` and `Display`.
//!
//! ```
//! use quintessence_chess::{Piece, Position, Setup, Square};
//!
//! let mut setup: Setup = "4k3/8/8/8/8/8/8/4K3 w".parse()?;
//! setup.board.set("a1".parse::<Square>()?, Some("R".parse::<Piece>()?));
//! assert_eq!(Position::from_setup(setup)?.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
//! # Ok::<(), quintessence_chess::Error>(())
//! ```
//!
//! # Features
//!
//! - `serde`: `Serialize` and `Deserialize` for the public values. A position is stored as its [`Setup`],
//!   and a [`Game`] as the JSON of the npm package's `Position`, or in binary formats as a setup and move codes.
//!   Both are checked when they are read, so a board that only [`Position::from_setup_lenient`] takes must be
//!   stored as a `Setup`.
//! - `bindings` (default): the wasm-bindgen exports of the npm package, on wasm32 only. Turn it off in
//!   a wasm crate of your own.
//! - `variants`: Crazyhouse, Atomic, Antichess, Three-check, King of the Hill, Horde and Racing Kings, on the
//!   same types. Start with `Position::start_of`. PGN takes the variant from its tag.
//! - `simd128`: two-lane vector sliders, on wasm32 only.
//! - `small-allocator`: replaces the global allocator by a smaller one, on wasm32 only.

// A light entry of the npm package calls only a part of the crate.
#![cfg_attr(all(feature = "export-base", not(feature = "bindings")), allow(dead_code, unused_imports))]

// Each module uses only those listed before it.
mod types;

mod text;

mod error;

pub mod attacks;

mod board;

#[cfg_attr(not(feature = "variants"), expect(dead_code, reason = "only that feature makes it public"))]
mod variant_state;

mod setup;

mod chess960;

mod position;

mod movegen;

mod variants;

mod hints;
mod notation;
mod outcome;
mod perft;

pub mod pgn;

mod game;

#[cfg(feature = "serde")]
mod serialization;

#[cfg(all(feature = "export-base", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod wasm;

pub use board::Board;
pub use error::{Error, ErrorDetails, ErrorKind, FenField, IllegalReason, Location};
pub use game::Game;
pub use hints::Pin;
pub use movegen::{MAX_MOVES, MoveList};
pub use notation::{CastlingStyle, Epd, Fen, Language, Rules, San, Uci, inspect_fen};
pub use outcome::*;
pub use perft::MAX_PERFT_DEPTH;
pub use position::{Position, Undo};
pub use setup::{MAX_FULLMOVES, MAX_HALFMOVES, Report, Setup};
pub use text::{Ascii, MAX_TEXT_BYTES};
pub use types::{Bitboard, Color, Move, MoveKind, Piece, Role, Square, Squares};
#[cfg(feature = "variants")]
pub use {
    notation::fen::inspect_variant_fen,
    types::Variant,
    variant_state::{MAX_CRAZYHOUSE_PIECES, VariantState},
};

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
mod allocator;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
