//! Questions about the working position.

use super::numbers::{RIGHTS, rights_of};
use crate::chess960::is_other_start;
use crate::notation::fen::{CastlingStyle, Fen, Rules};
use crate::pgn::named_by_tag;
use crate::position::Position;
use crate::types::{Bitboard, Color, Role, Variant};
use crate::wasm::shared::workspace;
use wasm_bindgen::prelude::*;

pub(super) const IN_CHECK: u32 = 1 << RIGHTS.len();
pub(super) const FIFTY_MOVES: u32 = IN_CHECK << 1;

/// The set of castling rights, with the bits for check and for the fifty-move rule above it.
#[wasm_bindgen]
pub fn compat_status() -> u32 {
    let position = &workspace().position;
    let check = if position.is_check() { IN_CHECK } else { 0 };
    let fifty_moves = if position.has_fifty_quiet_moves() { FIFTY_MOVES } else { 0 };
    rights_of(position) | check | fifty_moves
}

/// Whether the working position repeats the one in the snapshot buffer.
#[wasm_bindgen]
pub fn compat_repeats() -> bool {
    let workspace = &mut *workspace();
    workspace.position.is_repetition_of(&workspace.snapshot.position())
}

/// The laws have no verdict on a board that lacks a king. There chess.js takes any two pieces for the kings,
/// and judges the rest: one minor piece, or bishops on one shade, cannot mate.
#[wasm_bindgen]
pub fn compat_lacks_material() -> bool {
    let position = &workspace().position;
    let board = &position.board;
    if Color::ALL.into_iter().all(|color| board.king(color).is_some()) {
        return position.is_insufficient_material();
    }
    let (count, bishops) = (board.occupied().len(), board.role(Role::Bishop));
    let on_one_shade = (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
    count == 2
        || count == 3 && board.role(Role::Knight).len() == 1
        || count == bishops.len() + 2 && on_one_shade
}

/// A FEN that reads back with no option. A Chess960 start is known by its pieces, so it keeps its `KQkq`.
pub(super) fn fen_of(position: &Position) -> Fen {
    let is_start = position.chess960 && is_other_start(&position.board);
    position.setup().fen(if is_start { CastlingStyle::XFen } else { CastlingStyle::Portable })
}

/// Writes the FEN, and returns its length.
#[wasm_bindgen]
pub fn compat_fen() -> usize {
    let workspace = &mut *workspace();
    workspace.put(fen_of(&workspace.position).as_bytes())
}

/// Whether the `Variant` tag in the text buffer names Chess960. `None` if it names rules that we lack.
#[wasm_bindgen]
pub fn compat_names_chess960(length: usize) -> Option<bool> {
    let (variant, rules) = named_by_tag(workspace().text(length).as_bytes())?;
    (variant == Variant::Standard).then_some(rules == Rules::Chess960)
}
