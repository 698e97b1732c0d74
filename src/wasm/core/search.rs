//! Exports that a search in JavaScript calls at every node.

use crate::types::{Bitboard, Color, Role};
use crate::wasm::shared::{REFUSED, decode, workspace};
use wasm_bindgen::prelude::*;

/// Fills the move buffer with the captures and promotions, and returns the count.
#[wasm_bindgen]
pub fn captures() -> usize {
    let workspace = &mut *workspace();
    workspace.position.captures_into(&mut workspace.moves);
    workspace.moves.len()
}

/// The index of the role that a move captures, an index past the last role for none, or -1 if it is illegal.
#[wasm_bindgen]
pub fn captured(code: u32) -> i32 {
    let (position, mv) = (&workspace().position, decode(code));
    if !position.is_playable(mv, true) {
        return REFUSED;
    }
    position.captured(mv).map_or(Role::ALL.len(), |role| role as usize) as i32
}

/// 1 if a move gives check, 0 if it does not, or -1 if it is illegal.
#[wasm_bindgen]
pub fn gives_check(code: u32) -> i32 {
    let (position, mv) = (&workspace().position, decode(code));
    if position.is_playable(mv, true) { position.gives_check(mv).into() } else { REFUSED }
}

/// Writes a byte for each square: 0 if it is empty, or the index of its role plus 1, and 8 more for Black.
#[wasm_bindgen]
pub fn board_bytes() {
    let workspace = &mut *workspace();
    let board = &workspace.position.board;
    // The squares whose byte has each bit set.
    let ones = board.role(Role::Pawn) | board.diagonal_sliders();
    let twos = board.role(Role::Knight) | board.role(Role::Bishop) | board.role(Role::King);
    let fours = board.straight_sliders() | board.role(Role::King);
    let eights = board.side(Color::Black);
    for (rank, squares) in workspace.bytes.as_chunks_mut().0.iter_mut().take(8).enumerate() {
        let row = |set: Bitboard| BYTE_PER_BIT[usize::from((set.0 >> (8 * rank)) as u8)];
        *squares = (row(ones) + 2 * row(twos) + 4 * row(fours) + 8 * row(eights)).to_le_bytes();
    }
}

/// Each of a rank's eight bits as a byte of its own, so that one sum gives the whole rank.
static BYTE_PER_BIT: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | (bits & 1) as u64;
        bits += 1;
    }
    table
};
