//! Exports that ask about the working position. A colour is 0 for White and 1 for Black.
//! A list of squares goes to the text buffer, and its length is returned.

use super::workspace::workspace;
use crate::types::{Color, Square};
use wasm_bindgen::prelude::*;

pub(crate) fn side(color: u32) -> Color {
    Color::white_if(color == 0)
}

/// Lists a side's pieces that attack a square.
#[wasm_bindgen]
pub fn attackers(square: u32, by: u32) -> usize {
    let workspace = &mut *workspace();
    workspace.put_squares(workspace.position.board.attackers(Square::new(square), side(by)))
}

/// Whether a move between two squares is legal and needs a promotion piece.
#[wasm_bindgen]
pub fn is_promotion(from: u32, to: u32) -> bool {
    workspace().position.is_promotion(Square::new(from), Square::new(to))
}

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

/// The perft count, as an answer.
#[cfg(any(feature = "export-extras", feature = "export-chessjs"))]
#[wasm_bindgen]
pub fn perft(depth: u32, bulk: bool) -> Option<f64> {
    let position = &workspace().position;
    // `Chess` counts in bulk only.
    let makes_leaves = cfg!(feature = "export-extras") && !bulk;
    let count = if makes_leaves { position.perft_making_leaves(depth) } else { position.perft(depth) };
    super::errors::answer(count).map(|count| count as f64)
}

/// Writes the diagram, and returns its length.
#[cfg(any(feature = "export-extras", feature = "export-chessjs"))]
#[wasm_bindgen]
pub fn diagram(flipped: bool) -> usize {
    let workspace = &mut *workspace();
    workspace.put(workspace.position.board.diagram(Color::white_if(!flipped)).as_bytes())
}
