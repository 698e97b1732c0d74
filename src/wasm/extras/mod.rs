//! The exports that the main entry's `Position` adds to those of `/core`.

mod mates;
mod queries;
mod setups;

pub use mates::*;
pub use queries::*;
pub use setups::*;

use super::shared::{Constants, Shared};
use crate::notation::Language;

pub(super) const SHARED: &[Constants] =
    &[&[("LANGUAGES", Shared::Names(&Language::CODES))], mates::SHARED, setups::SHARED];
