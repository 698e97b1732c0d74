//! Moves as they cross: as codes, and as text. A language is given by its index. Only an entry with the extras
//! has languages and lenient reading, and JavaScript passes the others English.

use super::workspace::workspace;
use crate::error::Error;
use crate::notation::{self, Language};
use crate::types::Move;
use wasm_bindgen::prelude::*;

const IS_LENIENT: bool = cfg!(feature = "export-extras");

pub(crate) const REFUSED: i32 = -1;

pub(crate) fn decode(code: u32) -> Move {
    Move::from_code(code.min(Move::NULL.code().into()) as u16).unwrap_or(Move::NULL)
}

pub(crate) fn encode(found: Option<Move>) -> i32 {
    found.map_or(REFUSED, |mv| mv.code().into())
}

/// The code of the move in the text buffer, or -1.
#[wasm_bindgen]
pub fn find_text(length: usize, allow_null: bool, language: u32) -> i32 {
    let workspace = &*workspace();
    let (position, text) = (&workspace.position, workspace.text(length));
    encode(if IS_LENIENT {
        notation::find_typed(position, text, Language::from_index(language), allow_null)
    } else {
        notation::find_strictly(position, text, allow_null)
    })
}

/// Why `find_text` found none.
pub(crate) fn explain_move_text(length: usize, language: u32) -> Error {
    let workspace = &*workspace();
    let (position, text) = (&workspace.position, workspace.text(length));
    if IS_LENIENT {
        notation::explain_typed(position, text, Language::from_index(language))
    } else {
        notation::explain_strictly(position, text)
    }
}

/// Writes a move's SAN in UTF-8, and returns its length, or 0 if the move is illegal.
#[wasm_bindgen]
pub fn san(code: u32, language: u32) -> usize {
    let (workspace, mv) = (&mut *workspace(), decode(code));
    if !workspace.position.is_playable(mv, true) {
        return 0;
    }
    let san = workspace.position.san_unchecked(mv);
    match foreign(language) {
        None => workspace.put_move(san),
        Some(language) => workspace.put(language.translate(&san).as_bytes()),
    }
}

/// The language, unless it is English.
#[inline(always)]
pub(crate) fn foreign(language: u32) -> Option<Language> {
    (IS_LENIENT && language != 0).then(|| Language::from_index(language))
}
