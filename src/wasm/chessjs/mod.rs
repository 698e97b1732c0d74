//! Exports for the `Chess` class, which answers as chess.js does.
//!
//! It keeps a snapshot of each position. So an export that makes a position leaves it in the snapshot
//! buffer, and as the working position too.

mod edits;
mod hash;
mod moves;
mod numbers;
mod queries;

pub use edits::*;
pub use hash::*;
pub use moves::*;
pub use queries::*;

use super::shared::{Constants, Shared};
use crate::text::MAX_TEXT_BYTES;

pub(super) const SHARED: Constants = &[
    ("COMPAT_NO_SQUARE", Shared::Number(numbers::NO_SQUARE)),
    ("COMPAT_NO_ROLE", Shared::Number(numbers::NO_ROLE)),
    ("COMPAT_LONGEST_MOVE", Shared::Number(MAX_TEXT_BYTES as u32)),
    ("COMPAT_SAN_SLOT", Shared::Number(moves::SAN_SLOT as u32)),
    ("COMPAT_MOVE_FACTS", Shared::Number(moves::FACTS as u32)),
    ("COMPAT_MOVE_FLAGS", Shared::Names(&moves::FLAGS)),
    ("COMPAT_IN_CHECK", Shared::Number(queries::IN_CHECK)),
    ("COMPAT_FIFTY_MOVES", Shared::Number(queries::FIFTY_MOVES)),
];
