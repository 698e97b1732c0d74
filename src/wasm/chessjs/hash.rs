//! chess.js's own Zobrist hash, which people have stored. It is not the Polyglot key.

use super::numbers::{optional_square, rights_of};
use crate::attacks;
use crate::types::{Color, Role};
use crate::wasm::shared::workspace;
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;

// The keys are drawn in this order: 128 for each of 12 pieces, 8 files, 16 sets of rights, and Black's turn.
const FILE_KEYS: usize = 12 * 128;
const CASTLING_KEYS: usize = FILE_KEYS + 8;
const BLACK_KEY: usize = CASTLING_KEYS + 16;

/// Drawn by xoroshiro128** from chess.js's seed. As a table they would add 12 KB to the download.
static KEYS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let (mut high, mut low) = (0xa187_eb39_cdca_ed8f_u64, 0x31c4_b365_b102_e01e_u64);
    let draw = || {
        let key = low.wrapping_mul(5).rotate_left(7).wrapping_mul(9);
        let mixed = high ^ low;
        (high, low) = (mixed.rotate_left(37), low.rotate_left(24) ^ mixed ^ mixed << 16);
        key
    };
    std::iter::repeat_with(draw).take(BLACK_KEY + 1).collect()
});

/// The square `passed` counts if a FEN gave it, or if a pawn stands ready to capture, even a pinned one.
#[wasm_bindgen]
pub fn compat_hash(passed: u32, is_from_fen: bool) -> u64 {
    let (position, keys) = (&workspace().position, &*KEYS);
    let (board, turn) = (&position.board, position.turn);
    let mut hash = keys[CASTLING_KEYS + rights_of(position) as usize] ^ turn.pick(0, keys[BLACK_KEY]);
    for color in Color::ALL {
        for role in Role::ALL {
            let first = (color as usize * 6 + role as usize) * 128;
            for square in board.pieces(color, role) {
                // A square's key is at its 0x88 number, which has a8 at 0.
                hash ^= keys[first + usize::from((7 - square.rank()) * 16 + square.file())];
            }
        }
    }
    if let Some(square) = optional_square(passed)
        && (is_from_fen || (attacks::pawn_attackers(turn, square) & board.pieces(turn, Role::Pawn)).any())
    {
        hash ^= keys[FILE_KEYS + usize::from(square.file())];
    }
    hash
}
