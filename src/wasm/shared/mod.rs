//! What every entry has: the working position, its buffers, errors, and the calls that `Position` and `Chess` share.

mod errors;
mod moves;
mod names;
mod packing;
mod positions;
mod queries;
mod workspace;

pub use errors::take_error;
pub use moves::{find_text, san};
pub use positions::*;
pub use queries::*;
pub use workspace::{bytes_address, moves_address, snapshot_address};

pub(super) use errors::{ErrorData, answer, error_json, json};
pub(super) use moves::{REFUSED, decode, encode, explain_move_text, foreign};
pub(super) use names::{COLOR_NAMES, Constants, ROLE_NAMES, Shared};
pub(super) use packing::{pack_entry, unpack_entry};
pub(super) use workspace::{Workspace, workspace};

pub(super) const SHARED: &[Constants] = &[workspace::SHARED, packing::SHARED, names::SHARED];
