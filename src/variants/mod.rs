//! The seven variants of Lichess. Each file holds what differs from standard chess, as a `VariantRules`.
//!
//! Only this module is generic over the rules. The rest of the crate asks `Position::is_standard`, and
//! otherwise calls a method of `dispatch`, which picks the rules at run time.

// Each module uses only those listed before it.
mod filter;
mod rules;

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod king_of_the_hill;
mod racing_kings;
mod three_check;

mod dispatch;

#[cfg(feature = "variants")]
mod public;
