//! Exports to play, show, store and search with: all that the `Position` of `/core` calls.

mod endings;
mod moves;
mod queries;
mod search;
mod text;

pub use endings::*;
pub use moves::*;
pub use queries::*;
pub use search::*;
pub use text::*;

pub(super) const SHARED: &[super::shared::Constants] = &[endings::SHARED];
