//! Exports that ask about the working position.

use crate::types::{Square, VARIANTS};
use crate::wasm::shared::{decode, unpack_entry, workspace};
use wasm_bindgen::prelude::*;

const ENTRY_WORDS: usize = if VARIANTS { 4 } else { 2 };

/// Whether the side to move is in check.
#[wasm_bindgen]
pub fn is_check() -> bool {
    workspace().position.is_check()
}

/// Lists the pieces that give check.
#[wasm_bindgen]
pub fn checkers() -> usize {
    let workspace = &mut *workspace();
    workspace.put_squares(workspace.position.checkers())
}

/// Lists where a piece can be dropped to play a move.
#[wasm_bindgen]
pub fn drop_squares(code: u32) -> usize {
    let workspace = &mut *workspace();
    workspace.put_squares(workspace.position.drop_squares(decode(code)))
}

/// Lists a piece's premove targets.
#[wasm_bindgen]
pub fn premove_targets(from: u32) -> usize {
    let workspace = &mut *workspace();
    workspace.put_squares(workspace.position.premove_targets(Square::new(from)))
}

/// How often the position has stood, given the last entries of its history, latest first.
#[wasm_bindgen]
pub fn repetitions(history: &[u32]) -> u32 {
    let position = &workspace().position;
    let mut mover = position.turn;
    position.repetitions(history.as_chunks::<ENTRY_WORDS>().0.iter().map(|entry| {
        mover = !mover;
        let (mv, undo) = unpack_entry([entry[0], entry[1]], mover);
        (mv, undo.with_note(entry[2..].iter().rfold(0, |high, &low| high << 32 | u64::from(low))))
    }))
}
