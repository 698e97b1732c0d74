//! The move stage: checks a game's tokens against the rules, and puts them on its tape.

// Each module uses only those listed before it.
mod faults;

mod header;
mod numbering;
mod recording;
mod target;

mod checks;

mod checker;

pub(super) use checker::Checker;
pub(super) use header::start_of;
