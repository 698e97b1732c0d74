//! Exports that list, find, play and describe moves in the working position.
//! `find_` exports return a move code, or -1; the matching `explain_` export then gives the error, in JSON.

use crate::notation;
use crate::position::Undo;
use crate::types::{MoveKind, Role, Square, VARIANTS};
use crate::wasm::shared::{
    REFUSED, decode, encode, error_json, explain_move_text, pack_entry, unpack_entry, workspace,
};
use wasm_bindgen::prelude::*;

/// Fills the move buffer, and returns the count.
#[wasm_bindgen]
pub fn legal_moves() -> usize {
    let workspace = &mut *workspace();
    workspace.position.legal_moves_into(&mut workspace.moves);
    workspace.moves.len()
}

/// Plays a legal move. Returns the first word of its history entry and leaves the second in the
/// snapshot's spare word, or returns -1.
#[wasm_bindgen]
pub fn make(code: u32, allow_null: bool) -> i32 {
    let (workspace, mv) = (&mut *workspace(), decode(code));
    let position = &mut workspace.position;
    let undo = match position.legal_mover(mv) {
        Some(role) => position.make_moving(role, mv),
        None if position.is_playable(mv, allow_null) => position.make_unchecked(mv),
        None => return REFUSED,
    };
    let [first, second] = pack_entry(mv, undo);
    workspace.snapshot.spare = second;
    workspace.snapshot.note = undo.note;
    first as i32
}

/// Takes back the move of the last history entry.
#[wasm_bindgen]
pub fn unmake(first: u32, second: u32) {
    let workspace = &mut *workspace();
    let (mv, undo) = unpack_entry([first, second], !workspace.position.turn);
    workspace.position.unmake(mv, Undo { note: workspace.snapshot.note, ..undo });
}

/// The code itself, if its move may be played.
#[wasm_bindgen]
pub fn find_code(code: u32, allow_null: bool) -> i32 {
    encode(Some(decode(code)).filter(|&mv| workspace().position.is_playable(mv, allow_null)))
}

/// Why a code was refused.
#[wasm_bindgen]
pub fn explain_code(code: u32) -> String {
    error_json(&notation::explain_code(&workspace().position, decode(code)))
}

/// The move between two squares. `promotion` is a role's index, or above 5 for none.
#[wasm_bindgen]
pub fn find_squares(from: u32, to: u32, promotion: u32) -> i32 {
    let position = &workspace().position;
    encode(notation::find_between(position, Square::new(from), Square::new(to), Role::from_index(promotion)))
}

/// Why a pair of squares was refused.
#[wasm_bindgen]
pub fn explain_squares(from: u32, to: u32, promotion: u32) -> String {
    let found =
        workspace().position.move_between(Square::new(from), Square::new(to), Role::from_index(promotion));
    found.err().map(|error| error_json(&error)).unwrap_or_default()
}

/// Why the text in the buffer was refused.
#[wasm_bindgen]
pub fn explain_text(length: usize, language: u32) -> String {
    error_json(&explain_move_text(length, language))
}

/// Writes a move's UCI, and returns its length. It needs no working position.
#[wasm_bindgen]
pub fn uci(code: u32, chess960: bool) -> usize {
    workspace().put_move(decode(code).uci(chess960))
}

/// Writes four squares for a legal move: the piece's origin, where it lands, where its victim stands
/// and where a castling rook lands. Those that do not apply are 64.
#[wasm_bindgen]
pub fn move_squares(code: u32) {
    let (workspace, mv) = (&mut *workspace(), decode(code));
    let (board, us) = (&workspace.position.board, workspace.position.turn);
    let (king_to, rook_to) = mv.castling_targets();
    let victim = workspace.position.captured(mv).map(|_| mv.victim_square());
    let passing = board.king(us).or(board.side(us).first().filter(|_| VARIANTS));
    let squares = match mv.kind() {
        MoveKind::Null => [passing, passing, None, None],
        MoveKind::Castling => [Some(mv.from()), Some(king_to), None, Some(rook_to)],
        _ => [Some(mv.from()), Some(mv.to()), victim, None],
    };
    workspace.put(&squares.map(|square| square.map_or(64, Square::index) as u8));
}
