//! The token stage: cuts text into tokens, and hides how they were spelled.

// Each module uses only those listed before it.
mod token;

mod spellings;

mod cursor;
mod extents;
mod runs;
mod tags;

mod braces;
mod plain;
mod words;

mod scanner;

pub(super) use scanner::Scanner;
pub(super) use spellings::{
    is_known_tag, is_other_board, is_standard_result, is_vital_tag, tagged_result, tight,
};
pub(super) use tags::read as read_tag;
pub(crate) use token::Unit;
pub(super) use token::{Fault, Kind, LONGEST_WORD, Plain, Sink, Span, Token};
