//! Exports that read and write FENs and lines of moves.

use crate::notation::fen::{CastlingStyle, Fen, Rules};
use crate::position::Position;
use crate::types::{Move, Variant};
use crate::wasm::shared::{answer, decode, foreign, workspace};
use wasm_bindgen::prelude::*;

/// 0 is to detect, 1 standard chess, 2 Chess960, and 3 to detect and prefer standard chess.
pub(crate) fn rules(index: u32) -> Rules {
    match index {
        0 => Rules::Detect,
        1 => Rules::Standard,
        2 => Rules::Chess960,
        _ => Rules::PreferStandard,
    }
}

/// Reads the FEN in the text buffer into the snapshot and the working position, or leaves an error to take.
#[wasm_bindgen]
pub fn read_fen(length: usize, rules_index: u32, strict: bool) -> bool {
    load_fen(Variant::Standard, length, rules_index, strict)
}

#[inline(always)]
pub(crate) fn load_fen(variant: Variant, length: usize, rules_index: u32, strict: bool) -> bool {
    let workspace = &mut *workspace();
    let read = answer(Position::read_fen(variant, workspace.text(length), rules(rules_index), strict));
    let Some(position) = &read else { return false };
    workspace.snapshot.set(position);
    workspace.position = position.duplicate();
    true
}

/// Writes the FEN, and returns its length. `style` is 0 for portable, 1 for X-FEN and 2 for Shredder-FEN.
#[wasm_bindgen]
pub fn fen(style: u32) -> usize {
    let workspace = &mut *workspace();
    let style = match style {
        0 => CastlingStyle::Portable,
        1 => CastlingStyle::XFen,
        _ => CastlingStyle::Shredder,
    };
    let mut fen = Fen::new();
    workspace.position.setup().write_fen(&mut fen, style);
    workspace.put(fen.as_bytes())
}

fn moves_of(codes: &[u16]) -> Vec<Move> {
    codes.iter().map(|&code| decode(code.into())).collect()
}

/// A line of legal moves from the working position, in numbered SAN.
#[wasm_bindgen]
pub fn san_line(codes: &[u16], language: u32) -> String {
    let line = workspace().position.numbered_san(&moves_of(codes));
    match foreign(language) {
        Some(language) => language.translate(&line),
        None => line,
    }
}

/// The command that gives an engine the working position and a line of legal moves.
#[wasm_bindgen]
pub fn uci_position(codes: &[u16]) -> String {
    workspace().position.uci_position(&moves_of(codes))
}
