//! Exports for reading and writing PGN.

mod batch;
mod comments;
mod database;
mod read;
mod unfold;
mod write;

pub use comments::*;
pub use database::*;
pub use read::*;
pub use unfold::*;
pub use write::*;

pub(super) const SHARED: &[super::shared::Constants] =
    &[batch::SHARED, read::SHARED, unfold::SHARED, comments::SHARED];
