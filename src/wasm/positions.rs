//! Exports that bring whole positions in and out. Those that read one leave it in the snapshot
//! buffer. An error is returned as plain data.

use super::packing::Snapshot;
use super::values::{ErrorData, to_js};
use super::workspace::workspace;
use crate::error::Error;
use crate::notation::fen::Rules;
use crate::position::Position;
use wasm_bindgen::prelude::*;

/// Makes the snapshot the working position.
#[wasm_bindgen]
pub fn load() {
    let workspace = workspace();
    workspace.position = workspace.snapshot.position();
}

/// Writes the working position to the snapshot.
#[wasm_bindgen]
pub fn save() {
    let workspace = workspace();
    workspace.snapshot.set(&workspace.position);
}

/// Whether this is the SIMD128 build.
#[wasm_bindgen]
pub fn is_simd() -> bool {
    crate::attacks::BACKEND == "simd128"
}

/// Leaves the Chess960 start with these numbers in the snapshot, or the usual start if they are above 959.
#[wasm_bindgen]
pub fn read_start(white: u32, black: u32) {
    workspace().snapshot.set(&Position::chess960(white, black).unwrap_or_default());
}

#[inline(never)]
pub(super) fn keep(snapshot: &mut Snapshot, position: &Result<Position, Error>) -> JsValue {
    match position {
        Ok(position) => snapshot.set(position),
        Err(error) => return to_js(&ErrorData::from(error)),
    }
    JsValue::UNDEFINED
}

pub(super) fn rules(index: u32) -> Rules {
    match index {
        0 => Rules::Detect,
        1 => Rules::Standard,
        2 => Rules::Chess960,
        _ => Rules::PreferStandard,
    }
}
