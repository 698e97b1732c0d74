//! Exports that bring whole positions in and out. Those that read one leave it in the snapshot
//! buffer. An error is returned as plain data.

use super::packing::Snapshot;
use super::values::{ErrorData, SetupData, to_js};
use super::workspace::workspace;
use crate::error::Error;
use crate::notation::fen::{self, CastlingStyle, Rules};
use crate::position::Position;
use crate::setup::Setup;
use crate::types::{Color, Piece, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Makes the snapshot the working position.
#[wasm_bindgen]
pub fn load() {
    let workspace = workspace();
    workspace.position = workspace.snapshot.position();
}

/// Writes the working position to the snapshot.
#[wasm_bindgen]
pub fn save() {
    let workspace = workspace();
    workspace.snapshot.set(&workspace.position);
}

/// Whether this is the SIMD128 build.
#[wasm_bindgen]
pub fn is_simd() -> bool {
    crate::attacks::BACKEND == "simd128"
}

/// Leaves the Chess960 start with these numbers in the snapshot, or the usual start if they are above 959.
#[wasm_bindgen]
pub fn read_start(white: u32, black: u32) {
    workspace().snapshot.set(&Position::chess960(white, black).unwrap_or_default());
}

#[inline(never)]
pub(super) fn keep(snapshot: &mut Snapshot, position: &Result<Position, Error>) -> JsValue {
    match position {
        Ok(position) => snapshot.set(position),
        Err(error) => return to_js(&ErrorData::from(error)),
    }
    JsValue::UNDEFINED
}

pub(super) fn rules(index: u32) -> Rules {
    match index {
        0 => Rules::Detect,
        1 => Rules::Standard,
        2 => Rules::Chess960,
        _ => Rules::PreferStandard,
    }
}

/// Reads the FEN in the text buffer, and says whether it is good. If so, it is the working position too.
/// `rules_index` is 0 to detect, 1 for standard chess, 2 for Chess960, or 3 to detect and prefer
/// standard chess.
#[wasm_bindgen]
pub fn read_fen(length: usize, rules_index: u32, strict: bool) -> bool {
    let workspace = workspace();
    let read = Position::from_fen_under(workspace.text(length), rules(rules_index), strict);
    let Ok(position) = &read else { return false };
    workspace.snapshot.set(position);
    workspace.position = position.duplicate();
    true
}

/// Why the FEN in the text buffer was refused.
#[wasm_bindgen]
pub fn explain_fen(length: usize, rules_index: u32, strict: bool) -> JsValue {
    let workspace = workspace();
    let read = Position::from_fen_under(workspace.text(length), rules(rules_index), strict);
    keep(&mut workspace.snapshot, &read)
}

#[derive(Serialize)]
struct ReportData<'a> {
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<&'a str>,
    setup: SetupData,
    faults: Vec<ErrorData<'a>>,
    repairs: Vec<ErrorData<'a>>,
}

/// The report on the FEN in the text buffer.
#[wasm_bindgen]
pub fn inspect_fen(length: usize, rules_index: u32) -> JsValue {
    let report = fen::inspect_fen(workspace().text(length), rules(rules_index));
    let fen = Position::from_report(&report, false).ok().map(|position| position.fen());
    to_js(&ReportData {
        valid: fen.is_some(),
        fen: fen.as_deref(),
        setup: SetupData::from(&report.setup),
        faults: report.faults.iter().map(ErrorData::from).collect(),
        repairs: report.repairs.iter().map(ErrorData::from).collect(),
    })
}

/// Reads a setup. The text buffer holds a byte for each square: a FEN letter or 0, plus 128 for a
/// castling right. `en_passant` is above 63 for none.
#[wasm_bindgen]
pub fn read_setup(
    white_to_move: bool,
    en_passant: u32,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
    strict: bool,
) -> JsValue {
    let workspace = workspace();
    let en_passant = (en_passant < 64).then_some(Square::new(en_passant));
    let turn = Color::white_if(white_to_move);
    let mut setup = Setup { turn, en_passant, halfmoves, fullmoves, chess960, ..Setup::default() };
    for (square, byte) in (0..64).map(Square::new).zip(&workspace.bytes) {
        if let Some(piece) = Piece::from_letter(byte & 127) {
            setup.board.toggle(piece.color, piece.role, square.bit());
        }
        if *byte >= 128 {
            setup.castling |= square.bit();
        }
    }
    keep(&mut workspace.snapshot, &Position::from_report(&setup.inspect(), strict))
}

/// The working position as plain data.
#[wasm_bindgen]
pub fn setup() -> JsValue {
    to_js(&SetupData::from(&workspace().position.setup()))
}

/// Writes the FEN, and returns its length. `style` is 0 for portable, 1 for X-FEN and 2 for Shredder-FEN.
#[wasm_bindgen]
pub fn fen(style: u32) -> usize {
    let workspace = workspace();
    let style = match style {
        0 => CastlingStyle::Portable,
        1 => CastlingStyle::XFen,
        _ => CastlingStyle::Shredder,
    };
    workspace.put(workspace.position.setup().fen(style).as_bytes())
}

/// Writes the diagram, and returns its length.
#[wasm_bindgen]
pub fn diagram(flipped: bool) -> usize {
    let workspace = workspace();
    workspace.put(workspace.position.board.diagram(Color::white_if(!flipped)).as_bytes())
}
