//! Exports that read and write moves, FENs and setups. Those that read a position leave it in the
//! snapshot buffer. An error is returned as plain data, and a language is given by its index.

use super::moves::{decode, encode};
use super::positions::{keep, rules};
use super::shared::{Constants, Shared};
use super::values::{ErrorData, SetupData, error_to_js, or_error, to_js};
use super::workspace::workspace;
use crate::notation::Language;
use crate::notation::fen::{self, CastlingStyle, Epd, Fen};
use crate::position::Position;
use crate::setup::Setup;
use crate::types::{Color, Role, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A setup has a byte for each square: 0, or its role's index plus one. These two flags may be added.
const SETUP_BLACK: u32 = 8;
const SETUP_CASTLING: u32 = 16;

pub(super) const SHARED: Constants = &[
    ("LANGUAGES", Shared::Names(&Language::CODES)),
    ("SETUP_BLACK", Shared::Number(SETUP_BLACK)),
    ("SETUP_CASTLING", Shared::Number(SETUP_CASTLING)),
];

/// The code of the move in the text buffer, or -1.
#[wasm_bindgen]
pub fn find_text(length: usize, allow_null: bool, language: u32) -> i32 {
    let workspace = workspace();
    encode(workspace.position.find_typed(workspace.text(length), Language::from_index(language), allow_null))
}

/// Why the text in the buffer was refused.
#[wasm_bindgen]
pub fn explain_text(length: usize, language: u32) -> JsValue {
    let workspace = workspace();
    error_to_js(workspace.position.explain_typed(workspace.text(length), Language::from_index(language)))
}

/// Writes a move's SAN in UTF-8, and returns its length, or 0 if the move is illegal.
#[wasm_bindgen]
pub fn san(code: u32, language: u32) -> usize {
    let (workspace, mv) = (workspace(), decode(code));
    if !workspace.position.is_playable(mv, true) {
        return 0;
    }
    let san = workspace.position.san_unchecked(mv);
    match Language::from_index(language) {
        Language::English => workspace.put_move(san),
        language => workspace.put(language.translate(&san).as_bytes()),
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

/// The operations of the EPD in the text buffer, each as its opcode and then its operands, or an error.
#[wasm_bindgen]
pub fn epd_operations(length: usize, rules_index: u32) -> JsValue {
    let epd = Epd::parse_under(workspace().text(length), rules(rules_index), false);
    or_error(epd, |epd| to_js(&epd.operations))
}

/// The setup whose squares are in the text buffer. `en_passant` is above 63 for none.
fn unpack_setup(squares: &[u8], turn: u32, en_passant: u32, counters: [u32; 2], chess960: bool) -> Setup {
    let [halfmoves, fullmoves] = counters;
    let en_passant = (en_passant < 64).then_some(Square::new(en_passant));
    let turn = Color::white_if(turn == 0);
    let mut setup = Setup { turn, en_passant, halfmoves, fullmoves, chess960, ..Setup::default() };
    for (square, &byte) in (0..64).map(Square::new).zip(squares).filter(|(_, byte)| **byte != 0) {
        let byte = u32::from(byte);
        if let Some(role) = Role::from_index((byte % SETUP_BLACK).wrapping_sub(1)) {
            setup.board.toggle(Color::white_if(byte & SETUP_BLACK == 0), role, square.bit());
        }
        setup.castling |= square.bit().only_if(byte & SETUP_CASTLING != 0);
    }
    setup
}

/// Checks a setup, and returns the error if there is one.
#[wasm_bindgen]
pub fn read_setup(
    turn: u32,
    en_passant: u32,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
    strict: bool,
) -> JsValue {
    let workspace = workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    keep(&mut workspace.snapshot, &Position::from_report(&setup.inspect(), strict))
}

/// Writes the FEN of a setup as it stands, and returns its length.
#[wasm_bindgen]
pub fn setup_fen(turn: u32, en_passant: u32, halfmoves: u32, fullmoves: u32, chess960: bool) -> usize {
    let workspace = workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    workspace.put(setup.fen(CastlingStyle::Portable).as_bytes())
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
    let mut fen = Fen::new();
    workspace.position.setup().write_fen(&mut fen, style);
    workspace.put(fen.as_bytes())
}

/// Writes the diagram, and returns its length.
#[wasm_bindgen]
pub fn diagram(flipped: bool) -> usize {
    let workspace = workspace();
    workspace.put(workspace.position.board.diagram(Color::white_if(!flipped)).as_bytes())
}
