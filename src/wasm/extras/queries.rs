//! Exports for pins, keys and counts.

use crate::types::Square;
use crate::wasm::shared::{answer, json, side, workspace};
use wasm_bindgen::prelude::*;

/// The en passant square, or 64 if no such capture is legal.
#[wasm_bindgen]
pub fn en_passant() -> usize {
    workspace().position.en_passant().map_or(64, Square::index)
}

/// Lists the line of one of a side's pins, then its pinned piece and its pinner. 0 past the last pin.
#[wasm_bindgen]
pub fn pin(color: u32, index: usize) -> usize {
    let workspace = &mut *workspace();
    let Some(pin) = workspace.position.pins(side(color)).nth(index) else { return 0 };
    let length = workspace.put_squares(pin.line);
    if let Some([pinned, pinner, ..]) = workspace.bytes.get_mut(length..) {
        (*pinned, *pinner) = (pin.pinned.index() as u8, pin.pinner.index() as u8);
    }
    length + 2
}

/// The Polyglot key.
#[wasm_bindgen]
pub fn polyglot_key() -> u64 {
    workspace().position.polyglot_key()
}

/// Pairs of a move code and its share of perft in JSON, as an answer.
#[wasm_bindgen]
pub fn divide(depth: u32) -> Option<String> {
    let shares = answer(workspace().position.divide(depth))?;
    Some(json(&shares.iter().map(|&(mv, count)| (mv.code(), count)).collect::<Vec<_>>()))
}
