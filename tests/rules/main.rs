//! The crate's tests. They run natively, and in a browser for each back end.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod attacks;
mod blocked;
mod board;
mod endings;
mod epd;
mod equality;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod exports;
mod fen;
mod game;
mod languages;
mod make;
mod movegen;
mod names;
mod notation;
mod oracle;
mod perft;
mod pgn;
mod pgn_database;
mod pgn_exports;
mod pgn_writing;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
#[cfg(feature = "serde")]
mod serialization;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod tactics;
mod typed_moves;
#[cfg(feature = "variants")]
mod variants;
mod winnability;
