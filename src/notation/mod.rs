//! Moves and positions as text. A move's text is parsed into a pattern, which is then resolved in a position.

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

mod checked;

pub(crate) mod fen;

mod line;
mod names;

pub use fen::{CastlingStyle, Epd, Fen, Rules, inspect_fen};
pub(crate) use foreign::{looks_like_move, other_notation};
pub use language::Language;
pub(crate) use naming::Naming;
pub use naming::San;
pub use write::Uci;
