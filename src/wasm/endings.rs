//! Exports that judge whether the game in the working position is over.

use super::queries::side;
use super::shared::{Constants, Shared};
use super::values::{or_error, to_js};
use super::workspace::workspace;
use crate::outcome::{DEFAULT_MATE_NODES, EndingOptions, MateVerdict};
use crate::types::Color;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Each result of `Ending::reason`.
const REASONS: &[&str] = &[
    "checkmate",
    "stalemate",
    "insufficient-material",
    "fivefold-repetition",
    "seventy-five-moves",
    "threefold-repetition",
    "fifty-moves",
    "dead-position",
    "timeout",
    "timeout-draw",
];

/// Stands in for a colour where there is none.
const NOBODY: u32 = 2;

pub(super) const SHARED: Constants = &[
    ("REASONS", Shared::Names(REASONS)),
    ("NOBODY", Shared::Number(NOBODY)),
    ("DEFAULT_MATE_NODES", Shared::Number(DEFAULT_MATE_NODES)),
];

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

/// Whether a quick test proves that neither side can mate.
#[wasm_bindgen]
pub fn is_dead() -> bool {
    workspace().position.is_dead()
}

#[derive(Serialize)]
struct VerdictData {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<u32>>,
}

/// Whether a side can still mate, as the package returns it, or an error.
#[wasm_bindgen]
pub fn can_mate(color: u32, nodes: u32) -> JsValue {
    or_error(workspace().position.can_mate_within(side(color), nodes), |verdict| {
        let (verdict, line) = match verdict {
            MateVerdict::Yes(line) => ("yes", Some(line.iter().map(|mv| mv.code().into()).collect())),
            MateVerdict::No => ("no", None),
            MateVerdict::Unknown => ("unknown", None),
        };
        to_js(&VerdictData { verdict, line })
    })
}

/// -1 while the game goes on. Otherwise four times the index of the reason, plus the winner or `NOBODY`.
#[wasm_bindgen]
pub fn ending(repetitions: u32, claim_draw: bool, dead_position: bool, out_of_time: u32) -> i32 {
    let options = EndingOptions::default()
        .claim_draw(claim_draw)
        .dead_position(dead_position)
        .out_of_time(Color::ALL.get(out_of_time as usize).copied());
    let packed = workspace().position.ending(repetitions, options).and_then(|ending| {
        let reason = REASONS.iter().position(|&reason| reason == ending.reason())?;
        Some(reason as u32 * 4 + ending.winner().map_or(NOBODY, |winner| winner as u32))
    });
    packed.map_or(-1, u32::cast_signed)
}
