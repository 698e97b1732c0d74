//! Reads PGN in chunks that may end anywhere, and checks every move, in side lines too.
//!
//! ```
//! use quintessence_chess::pgn::{self, Options};
//!
//! let games = pgn::read_all(b"[Round \"1\"]\n1. e4 (1. d4) e5 *\n1. e4 e4 *", Options::default());
//! assert_eq!(games[0].tag("Round"), Some("1"));
//! assert_eq!(games[0].mainline().count(), 2);
//!
//! // A bad game keeps what was read before the fault.
//! assert_eq!(games[1].mainline().count(), 1);
//! assert_eq!(games[1].error().unwrap().location.as_ref().unwrap().line, 3);
//! ```
//!
//! Reading goes one way, and no stage knows the next:
//!
//! | Stage | Turns | Into |
//! | --- | --- | --- |
//! | `encoding` | a file's bytes | UTF-8 |
//! | `tokens` | text, however it is spelled | tags, numbers, moves, glyphs, comments and results |
//! | `sections` | tokens | games, and the titles between them |
//! | `moves` | a game's tokens | a `tape` of legal moves, and errors |

pub(crate) mod comment;
mod encoding;
mod game;
mod glyphs;
pub(crate) mod mainline;
mod moves;
mod options;
mod reader;
pub(crate) mod replay;
mod sections;
mod source;
mod swar;
pub(crate) mod tape;
mod time_control;
mod tokens;
mod variants;
pub(crate) mod write;

pub use comment::{
    Command, CommentParts, Evaluation, EvaluationUnit, Score, Shape, ShapeColor, comment_text,
};
pub use encoding::Encoding;
pub use game::Game;
pub use glyphs::nag_symbol;
pub use options::{Limits, Options};
pub use reader::{OnGame, Reader, read_all};
pub use source::{Games, read_from};
pub use tape::Event;
pub use time_control::{Period, parse_time_control};
pub use write::{WriteOptions, write};
#[cfg(all(feature = "export-base", target_arch = "wasm32"))]
pub(crate) use {reader::LONGEST_GAME, tokens::Unit, variants::named_by_tag};
