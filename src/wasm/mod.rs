//! The exports behind the npm package. They are no public interface.
//!
//! JavaScript owns every game. This side has one working position, which the exports act on, and a few
//! buffers that JavaScript reads and writes in place. Calls go one way: an export takes numbers and slices,
//! any of them without a panic, and calls nothing of JavaScript's.
//!
//! An entry of the package is a set of these groups. The linker drops whatever they do not reach.

pub mod shared;

#[cfg(feature = "export-core")]
pub mod core;

#[cfg(feature = "export-extras")]
pub mod extras;

#[cfg(feature = "export-chessjs")]
pub mod chessjs;

#[cfg(feature = "export-pgn")]
pub mod pgn;

#[cfg(all(feature = "export-extras", feature = "variants"))]
pub mod variants;

#[cfg(feature = "bindings")]
pub mod constants;
