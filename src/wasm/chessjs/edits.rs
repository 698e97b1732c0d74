//! Boards that are loaded or edited, and need not be playable. Each loses the rights that it does not bear out.

use super::numbers::RIGHTS;
use crate::notation::fen::{Rules, inspect_fen};
use crate::position::Position;
use crate::setup::{Setup, outermost};
use crate::types::{Bitboard, Piece, Role, Square};
use crate::wasm::shared::{Workspace, decode, side, workspace};
use wasm_bindgen::prelude::*;

/// Only two kings of one side are refused, and `Chess` never asks for them.
fn keep(workspace: &mut Workspace, mut setup: Setup) {
    setup.en_passant.take_if(|square| square.rank() != setup.turn.relative_rank(5));
    if let Ok(position) = Position::from_setup_lenient(setup) {
        workspace.position = position;
    }
    workspace.snapshot.set(&workspace.position);
}

/// The setup, with the passed square even where no pawn can capture: an edit may let one.
fn editable(position: &Position) -> Setup {
    Setup { en_passant: position.passed_square(), ..position.setup() }
}

/// Reads the FEN in the text buffer, and passes over its faults. With `chess960` not given, its rules apply
/// only where a file letter or a Chess960 start has a right that standard chess would drop.
#[wasm_bindgen]
pub fn compat_read_fen(length: usize, chess960: Option<bool>) {
    let workspace = &mut *workspace();
    let under = |rules| inspect_fen(workspace.text(length), rules).setup;
    let mut setup = under(match chess960 {
        Some(true) => Rules::Chess960,
        Some(false) => Rules::Standard,
        None => Rules::PreferStandard,
    });
    if chess960.is_none() && setup.chess960 && setup.castling == under(Rules::Standard).castling {
        setup.chess960 = false;
    }
    keep(workspace, setup);
}

/// Puts a piece on a square or empties it, and forgets the passed square.
#[wasm_bindgen]
pub fn compat_put(square: u32, color: u32, role: u32) {
    let workspace = &mut *workspace();
    let mut setup = Setup { en_passant: None, ..workspace.position.setup() };
    setup
        .board
        .set(Square::new(square), Role::from_index(role).map(|role| Piece { color: side(color), role }));
    keep(workspace, setup);
}

/// Gives the position a set of rights. One that it has stays with its rook, and a new one takes the outermost.
#[wasm_bindgen]
pub fn compat_set_rights(rights: u32) {
    let workspace = &mut *workspace();
    let position = &workspace.position;
    let mut setup = Setup { castling: Bitboard::EMPTY, ..editable(position) };
    for (bit, (color, kingside)) in RIGHTS.into_iter().enumerate() {
        let rooks = position.board.rooks_beside_king(color, kingside);
        if rights >> bit & 1 == 1
            && let Some(rook) = (rooks & position.castling).first().or(outermost(rooks, kingside))
        {
            setup.castling |= rook.bit();
        }
    }
    keep(workspace, setup);
}

/// Takes a move of the working position back on the edited board in the snapshot buffer. Only the squares
/// that the move changed are restored, so that edits elsewhere stay.
#[wasm_bindgen]
pub fn compat_take_back(code: u32) {
    let workspace = &mut *workspace();
    let (before, after) = (&workspace.position.board, workspace.position.after(decode(code)).board);
    let mut board = workspace.snapshot.position().board;
    for square in Bitboard::ALL.into_iter().filter(|&square| before.get(square) != after.get(square)) {
        // A side has one king, and the one that comes back takes the place of any other.
        if let Some(Piece { color, role: Role::King }) = before.get(square)
            && let Some(other) = board.king(color)
        {
            board.set(other, None);
        }
        board.set(square, before.get(square));
    }
    let setup = Setup { board, ..editable(&workspace.position) };
    keep(workspace, setup);
}
