//! How games end, by the FIDE Laws of Chess (articles 5, 6.9 and 9).

mod basic;
mod ending;
mod winnability;

pub use basic::Outcome;
pub use ending::{DEFAULT_ENDING_NODES, Ending, EndingOptions};
pub use winnability::{DEFAULT_MATE_NODES, MAX_MATE_NODES, MateVerdict};
