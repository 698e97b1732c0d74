//! Exports that search for a mate.

use crate::outcome::{DEFAULT_ENDING_NODES, DEFAULT_MATE_NODES, EndingOptions, MateVerdict};
use crate::types::Color;
use crate::wasm::core::pack_ending;
use crate::wasm::shared::{Constants, Shared, answer, json, side, workspace};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[
    ("DEFAULT_MATE_NODES", Shared::Number(DEFAULT_MATE_NODES)),
    ("DEFAULT_ENDING_NODES", Shared::Number(DEFAULT_ENDING_NODES)),
];

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum VerdictData {
    Yes { line: Vec<u16> },
    No,
    Unknown,
}

/// Whether a side can still mate in JSON, as an answer.
#[wasm_bindgen]
pub fn can_mate(color: u32, nodes: u32) -> Option<String> {
    Some(json(&match answer(workspace().position.can_mate_within(side(color), nodes))? {
        MateVerdict::Yes(line) => VerdictData::Yes { line: line.iter().map(|mv| mv.code()).collect() },
        MateVerdict::No => VerdictData::No,
        MateVerdict::Unknown => VerdictData::Unknown,
    }))
}

/// Any ending, packed, as an answer. A side that has not run out of time, or not resigned, is `NOBODY`.
#[wasm_bindgen]
pub fn ending(
    repetitions: u32,
    claim_draw: bool,
    dead_position: bool,
    out_of_time: usize,
    resigned: usize,
    nodes: u32,
) -> Option<i32> {
    let options = answer(EndingOptions::default().nodes(nodes))?
        .claim_draw(claim_draw)
        .dead_position(dead_position)
        .out_of_time(Color::ALL.get(out_of_time).copied())
        .resigned(Color::ALL.get(resigned).copied());
    Some(pack_ending(workspace().position.ending(repetitions, options)))
}
