//! Exports that judge whether the game in the working position is over.

use crate::outcome::Ending;
use crate::wasm::shared::{Constants, Shared, side, workspace};
use wasm_bindgen::prelude::*;

/// Each result of `Ending::reason`.
const REASONS: &[&str] = &[
    "checkmate",
    "stalemate",
    "insufficient-material",
    "fivefold-repetition",
    "seventy-five-moves",
    "dead-position",
    "threefold-repetition",
    "fifty-moves",
    "timeout",
    "timeout-draw",
    "resignation",
    "resignation-draw",
    "variant-end",
];

/// Stands in for a colour where there is none.
const NOBODY: u32 = 2;

pub(super) const SHARED: Constants =
    &[("REASONS", Shared::Names(REASONS)), ("NOBODY", Shared::Number(NOBODY))];

/// -1 while the game goes on. Otherwise four times the index of the reason, plus the winner or `NOBODY`.
pub(crate) fn pack_ending(ending: Option<Ending>) -> i32 {
    let packed = ending.and_then(|ending| {
        let reason = REASONS.iter().position(|&reason| reason == ending.reason())?;
        Some(reason as u32 * 4 + ending.winner().map_or(NOBODY, |winner| winner as u32))
    });
    packed.map_or(-1, u32::cast_signed)
}

/// The ending that stands on the board, packed.
#[wasm_bindgen]
pub fn outcome(repetitions: u32, claim_draw: bool, dead_position: bool) -> i32 {
    pack_ending(workspace().position.judge(repetitions, claim_draw, dead_position).map(Ending::from))
}

/// Whether a quick test proves that neither side can mate.
#[wasm_bindgen]
pub fn is_dead() -> bool {
    workspace().position.is_dead()
}

/// Whether a side has the pieces to mate.
#[wasm_bindgen]
pub fn has_mating_material(color: u32) -> bool {
    workspace().position.has_mating_material(side(color))
}

/// Whether neither has.
#[wasm_bindgen]
pub fn is_insufficient_material() -> bool {
    workspace().position.is_insufficient_material()
}
