//! Exports for setups, reports on FENs, and EPD.

use crate::board::Board;
use crate::notation::fen::{CastlingStyle, Epd};
use crate::position::Position;
use crate::setup::{Report, Setup};
use crate::types::{Color, Role, Square, Variant};
use crate::wasm::core::rules;
use crate::wasm::shared::{COLOR_NAMES, Constants, ErrorData, ROLE_NAMES, Shared, answer, json, workspace};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// A setup has a byte for each square: 0, or its role's index plus one. These two flags may be added.
const SETUP_BLACK: u32 = 8;
const SETUP_CASTLING: u32 = 16;

pub(super) const SHARED: Constants =
    &[("SETUP_BLACK", Shared::Number(SETUP_BLACK)), ("SETUP_CASTLING", Shared::Number(SETUP_CASTLING))];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SetupData {
    #[serde(serialize_with = "pieces_by_square")]
    pieces: Board,
    turn: &'static str,
    castling: Vec<&'static str>,
    en_passant: Option<&'static str>,
    halfmove_clock: u32,
    fullmove_number: u32,
    chess960: bool,
    #[cfg(feature = "variants")]
    #[serde(flatten)]
    parts: super::variant_parts::VariantParts,
}

#[derive(Serialize)]
struct PieceData {
    color: &'static str,
    r#type: &'static str,
}

impl From<&Setup> for SetupData {
    fn from(setup: &Setup) -> SetupData {
        SetupData {
            pieces: setup.board,
            turn: COLOR_NAMES[setup.turn as usize],
            castling: setup.castling.into_iter().map(Square::name).collect(),
            en_passant: setup.en_passant.map(Square::name),
            halfmove_clock: setup.halfmoves,
            fullmove_number: setup.fullmoves,
            chess960: setup.chess960,
            #[cfg(feature = "variants")]
            parts: setup.state().into(),
        }
    }
}

fn pieces_by_square<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(board.occupied().into_iter().map(|square| {
        let color = COLOR_NAMES[board.color_on(square) as usize];
        (square.name(), PieceData { color, r#type: ROLE_NAMES[board.role_on(square) as usize] })
    }))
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

/// The report on the FEN in the text buffer, in JSON.
#[wasm_bindgen]
pub fn inspect_fen(length: usize, rules_index: u32, variant: u32) -> String {
    let report = Report::on_fen(Variant::from_index(variant), workspace().text(length), rules(rules_index));
    let fen = Position::from_report(&report, false).ok().map(|position| position.fen());
    json(&ReportData {
        valid: fen.is_some(),
        fen: fen.as_deref(),
        setup: SetupData::from(&report.setup),
        faults: report.faults.iter().map(ErrorData::from).collect(),
        repairs: report.repairs.iter().map(ErrorData::from).collect(),
    })
}

/// The operations of the EPD in the text buffer, each as its opcode and then its operands: JSON, as an answer.
#[wasm_bindgen]
pub fn epd_operations(length: usize, rules_index: u32, variant: u32) -> Option<String> {
    let epd = Epd::read(Variant::from_index(variant), workspace().text(length), rules(rules_index), false);
    answer(epd).map(|epd| json(&epd.operations))
}

/// The setup whose squares are in the text buffer. `en_passant` is above 63 for none.
pub(crate) fn unpack_setup(
    squares: &[u8],
    turn: u32,
    en_passant: u32,
    counters: [u32; 2],
    chess960: bool,
) -> Setup {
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

/// Checks a setup, and leaves its position in the snapshot or an error to take.
#[wasm_bindgen]
pub fn read_setup(
    turn: u32,
    en_passant: u32,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
    strict: bool,
) -> bool {
    let workspace = &mut *workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    answer(Position::from_report(&setup.inspect(), strict))
        .map(|position| workspace.snapshot.set(&position))
        .is_some()
}

/// Writes the FEN of a setup as it stands, and returns its length.
#[wasm_bindgen]
pub fn setup_fen(turn: u32, en_passant: u32, halfmoves: u32, fullmoves: u32, chess960: bool) -> usize {
    let workspace = &mut *workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    workspace.put(setup.fen(CastlingStyle::Portable).as_bytes())
}
