//! The exports that the main entry's `Position` adds to those of `/core`.

mod mates;
mod queries;
mod setups;
mod variant_parts;

pub use mates::*;
pub use queries::*;
pub use setups::*;

use super::shared::{Constants, Shared};
use crate::notation::Language;
use crate::types::Variant;

pub(super) const SHARED: &[Constants] = &[
    &[("LANGUAGES", Shared::Names(&Language::CODES)), ("VARIANTS", Shared::Names(&Variant::NAMES))],
    mates::SHARED,
    setups::SHARED,
];
