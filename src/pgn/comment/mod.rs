//! The text of comments, and the `[%name value]` commands in them.
//!
//! Inside the crate, several comments travel as one text in which each ends with the tape's terminator.

mod command;
mod evaluation;
mod syntax;
mod text;

pub use command::{Command, Shape, ShapeColor};
pub use evaluation::{Evaluation, EvaluationUnit, Score};
pub use text::comment_text;

pub(crate) use evaluation::in_pawns;
#[cfg(all(feature = "export-base", target_arch = "wasm32"))]
pub(crate) use syntax::replace_commands;
pub(crate) use text::{Braces, is_tidy, push_tidy};
