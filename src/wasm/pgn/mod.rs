//! Exports for reading and writing PGN.

mod batch;
mod database;
mod read;
mod unfold;
mod values;
mod write;

pub use database::*;
pub use read::*;
pub use unfold::*;
pub use write::*;

pub(super) const SHARED: &[super::shared::Constants] =
    &[batch::SHARED, read::SHARED, unfold::SHARED, write::SHARED];
