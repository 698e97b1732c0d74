//! Moves and positions as text. Text is parsed into a pattern, which is then resolved in a position.

mod explain;
pub(crate) mod fen;
mod parse;
mod plain_san;
mod resolve;
mod write;

pub use fen::{CastlingStyle, Fen, Rules, inspect_fen};
pub(crate) use parse::Pattern;
pub use write::{San, Uci};
