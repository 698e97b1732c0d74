//! The exports behind the npm package. They are no public interface.
//!
//! JavaScript owns every game. This side has one working position, which the exports act on, and a
//! few buffers that JavaScript reads and writes in place. Exports take any integers without a panic.

mod compat;
mod constants;
mod endings;
mod moves;
mod packing;
mod pgn_read;
mod pgn_unfold;
mod pgn_write;
mod positions;
mod queries;
mod search;
mod shared;
mod text;
mod values;
mod workspace;

pub use compat::*;
pub use constants::*;
pub use endings::*;
pub use moves::*;
pub use pgn_read::*;
pub use pgn_unfold::*;
pub use pgn_write::*;
pub use positions::*;
pub use queries::*;
pub use search::*;
pub use text::*;
pub use workspace::{bytes_address, moves_address, snapshot_address};
