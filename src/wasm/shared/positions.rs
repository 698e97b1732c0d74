//! Exports that bring whole positions in and out of the snapshot buffer.

use super::workspace::workspace;
use crate::position::Position;
use wasm_bindgen::prelude::*;

/// Makes the snapshot the working position.
#[wasm_bindgen]
pub fn load() {
    let workspace = &mut *workspace();
    workspace.position = workspace.snapshot.position();
}

/// Writes the working position to the snapshot.
#[wasm_bindgen]
pub fn save() {
    let workspace = &mut *workspace();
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
