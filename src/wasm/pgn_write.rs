//! Exports for writing PGN.

use super::shared::Constants;

pub(super) const SHARED: Constants = &[];
