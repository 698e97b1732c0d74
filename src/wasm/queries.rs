//! Exports that ask about the working position. A colour is 0 for White and 1 for Black.
//! A list of squares goes to the text buffer, and its length is returned.

use super::moves::decode;
use super::packing::unpack_entry;
use super::workspace::workspace;
use crate::types::{Color, Square};
use wasm_bindgen::prelude::*;

pub(super) fn side(color: u32) -> Color {
    Color::white_if(color == 0)
}

/// The halfmove clock.
#[wasm_bindgen]
pub fn halfmoves() -> u32 {
    workspace().position.halfmoves()
}

/// The en passant square, or 64 if no such capture is legal.
#[wasm_bindgen]
pub fn en_passant() -> usize {
    workspace().position.en_passant().map_or(64, Square::index)
}

/// Whether the side to move is in check.
#[wasm_bindgen]
pub fn is_check() -> bool {
    workspace().position.is_check()
}

/// Lists the pieces that give check.
#[wasm_bindgen]
pub fn checkers() -> usize {
    let workspace = workspace();
    workspace.put_squares(workspace.position.checkers())
}

/// Lists a side's pieces that attack a square.
#[wasm_bindgen]
pub fn attackers(square: u32, by: u32) -> usize {
    let workspace = workspace();
    workspace.put_squares(workspace.position.board.attackers(Square::new(square), side(by)))
}

/// Lists where a piece can be dropped to play a move.
#[wasm_bindgen]
pub fn drop_squares(code: u32) -> usize {
    let workspace = workspace();
    workspace.put_squares(workspace.position.drop_squares(decode(code)))
}

/// Lists a piece's premove targets.
#[wasm_bindgen]
pub fn premove_targets(from: u32) -> usize {
    let workspace = workspace();
    workspace.put_squares(workspace.position.premove_targets(Square::new(from)))
}

/// Lists the line of one of a side's pins, then its pinned piece and its pinner. 0 past the last pin.
#[wasm_bindgen]
pub fn pin(color: u32, index: usize) -> usize {
    let workspace = workspace();
    let Some(pin) = workspace.position.pins(side(color)).nth(index) else { return 0 };
    let length = workspace.put_squares(pin.line);
    if let Some([pinned, pinner, ..]) = workspace.bytes.get_mut(length..) {
        (*pinned, *pinner) = (pin.pinned.index() as u8, pin.pinner.index() as u8);
    }
    length + 2
}

/// Whether a move between two squares is legal and needs a promotion piece.
#[wasm_bindgen]
pub fn is_promotion(from: u32, to: u32) -> bool {
    workspace().position.is_promotion(Square::new(from), Square::new(to))
}

/// How often the position has stood, given the last entries of its history, latest first.
#[wasm_bindgen]
pub fn repetitions(history: &[u32]) -> u32 {
    let position = &workspace().position;
    let mut mover = position.turn;
    position.repetitions(history.as_chunks().0.iter().map(|&entry| {
        mover = !mover;
        unpack_entry(entry, mover)
    }))
}

/// The Polyglot key.
#[wasm_bindgen]
pub fn polyglot_key() -> u64 {
    workspace().position.polyglot_key()
}
