//! Exports for EPD, and for the FEN of any arrangement.

use super::shared::Constants;

pub(super) const SHARED: Constants = &[];
