//! Exports for reading and writing PGN.

mod read;
mod unfold;
mod values;
mod write;

pub use read::*;
pub use unfold::*;
pub use write::*;

pub(super) const SHARED: &[super::shared::Constants] = &[read::SHARED, unfold::SHARED, write::SHARED];
