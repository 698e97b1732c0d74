//! Writes PGN's export format from a tape: one that was read, or one that an edited tree made of itself.

pub(crate) mod draft;
mod games;
mod lines;
mod moves;
mod options;
pub(crate) mod order;
mod tags;

pub use games::write;
pub use options::WriteOptions;
