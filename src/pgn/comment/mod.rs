//! The text of comments, and the `[%name value]` commands in them.
//!
//! Inside the crate, several comments travel as one text in which each ends with the tape's terminator.

pub(crate) mod command;
pub(crate) mod evaluation;
pub(crate) mod parts;
pub(crate) mod stored;
pub(crate) mod syntax;
mod text;

pub use command::{Command, Shape, ShapeColor};
pub use evaluation::{Evaluation, EvaluationUnit, Score};
pub use parts::CommentParts;
pub use text::comment_text;

pub(crate) use evaluation::in_pawns;
pub(crate) use text::{Braces, is_tidy, push_tidy};
