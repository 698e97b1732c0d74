//! Exports that judge whether the game in the working position is over.

use super::queries::side;
use super::shared::{Constants, Shared};
use super::workspace::workspace;
use crate::outcome::Outcome;
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[(
    "REASONS",
    Shared::Names(&[
        "checkmate",
        "stalemate",
        "insufficient-material",
        "fivefold-repetition",
        "seventy-five-moves",
        "threefold-repetition",
        "fifty-moves",
    ]),
)];

/// Whether the side to move is mated.
#[wasm_bindgen]
pub fn is_checkmate() -> bool {
    workspace().position.is_checkmate()
}

/// Whether the side to move is stalemated.
#[wasm_bindgen]
pub fn is_stalemate() -> bool {
    workspace().position.is_stalemate()
}

/// Whether a side has the pieces to mate.
#[wasm_bindgen]
pub fn has_mating_material(color: u32) -> bool {
    workspace().position.has_mating_material(side(color))
}

/// Whether neither side has.
#[wasm_bindgen]
pub fn is_insufficient_material() -> bool {
    workspace().position.is_insufficient_material()
}

/// -1 while the game goes on. Otherwise twice the index of the reason, plus 1 if Black has won.
#[wasm_bindgen]
pub fn outcome(repetitions: u32, claim_draw: bool) -> i32 {
    match workspace().position.outcome(repetitions, claim_draw) {
        None => -1,
        Some(Outcome::Checkmate { winner }) => winner as i32,
        Some(Outcome::Stalemate) => 2,
        Some(Outcome::InsufficientMaterial) => 4,
        Some(Outcome::FivefoldRepetition) => 6,
        Some(Outcome::SeventyFiveMoves) => 8,
        Some(Outcome::ThreefoldRepetition) => 10,
        Some(Outcome::FiftyMoves) => 12,
    }
}
