//! Moves and positions as text. A move's text is parsed into a pattern, which is then resolved in a position.
//! `checked`, `write` and `fen` have the methods of `Position`; the other modules are their steps.

// Each module uses only those listed before it.
mod language;
mod naming;

mod parse;

mod plain_san;
mod resolve;
mod write;

mod explain;

mod foreign;
mod strict;

mod typed;

pub(crate) mod fen;

mod checked;
mod names;

pub use fen::{CastlingStyle, Epd, Fen, Rules, inspect_fen};
pub(crate) use foreign::{explain_word, looks_like_move, other_notation};
pub use language::Language;
pub(crate) use naming::Naming;
pub use naming::San;
pub use write::Uci;
#[cfg(all(feature = "export-base", target_arch = "wasm32"))]
pub(crate) use {
    explain::explain_code,
    resolve::find_between,
    strict::{explain_strictly, find_strictly},
    typed::{explain_typed, find_typed},
};
pub(crate) use {plain_san::make_plain_san, resolve::find_word};
