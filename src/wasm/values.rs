//! Structured values for JavaScript, off the hot path. js/core/types.ts declares the same shapes.

use super::shared::{Constants, Shared};
use crate::board::Board;
use crate::error::{Error, ErrorKind, FenField, IllegalReason};
use crate::setup::Setup;
use crate::types::{Move, Role, Square};
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

/// The letters that JavaScript knows the roles by, in the order of [`Role`].
pub(super) const ROLE_NAMES: [&str; Role::ALL.len()] = ["p", "n", "b", "r", "q", "k"];
/// The same for White and Black.
pub(super) const COLOR_NAMES: [&str; 2] = ["w", "b"];

pub(super) const SHARED: Constants = &[
    ("ROLES", Shared::Names(&ROLE_NAMES)),
    ("COLORS", Shared::Names(&COLOR_NAMES)),
    ("NULL_MOVE", Shared::Number(Move::NULL.code() as u32)),
];

/// A value as plain data. A field that is `None` becomes null, unless it is skipped.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    // Only keys other than strings, and integers beyond 2^53, can fail. There are none.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

/// The value, or the error as plain data.
pub(super) fn or_error<T>(result: Result<T, Error>, convert: impl FnOnce(T) -> JsValue) -> JsValue {
    result.map_or_else(error_to_js, convert)
}

pub(super) fn error_to_js(error: Error) -> JsValue {
    to_js(&ErrorData::from(&error))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SetupData {
    #[serde(serialize_with = "pieces_by_square")]
    pieces: Board,
    turn: &'static str,
    castling: Vec<&'static str>,
    en_passant: Option<&'static str>,
    halfmove_clock: u32,
    fullmove_number: u32,
    chess960: bool,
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
pub(super) struct ErrorData<'a> {
    code: &'static str,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    candidates: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<&'a str>,
}

impl<'a> From<&'a Error> for ErrorData<'a> {
    fn from(error: &'a Error) -> ErrorData<'a> {
        let location = error.location.as_ref();
        ErrorData {
            code: code_name(error.kind),
            message: &error.message,
            reason: match error.kind {
                ErrorKind::IllegalMove(reason) => Some(reason_name(reason)),
                _ => None,
            },
            candidates: &error.candidates,
            field: error.field.map(field_name),
            rank: error.rank.map(u32::from),
            square: error.square.map(Square::name),
            line: location.map(|location| location.line),
            column: location.map(|location| location.column),
            token: location.map(|location| location.token.as_str()),
        }
    }
}

fn code_name(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::InvalidFen => "invalid-fen",
        ErrorKind::IllegalPosition => "illegal-position",
        ErrorKind::AmbiguousCastling => "ambiguous-castling",
        ErrorKind::UnreadableMove => "unreadable-move",
        ErrorKind::AmbiguousMove => "ambiguous-move",
        ErrorKind::IllegalMove(_) => "illegal-move",
        ErrorKind::InvalidPgn => "invalid-pgn",
        ErrorKind::UnsupportedVariant => "unsupported-variant",
        ErrorKind::LimitExceeded => "limit-exceeded",
        ErrorKind::InvalidArgument => "invalid-argument",
    }
}

fn reason_name(reason: IllegalReason) -> &'static str {
    match reason {
        IllegalReason::NoSuchPiece => "no-such-piece",
        IllegalReason::WrongTurn => "wrong-turn",
        IllegalReason::Unreachable => "unreachable",
        IllegalReason::Pinned => "pinned",
        IllegalReason::KingInCheck => "king-in-check",
        IllegalReason::PromotionMissing => "promotion-missing",
        IllegalReason::InvalidPromotion => "invalid-promotion",
        IllegalReason::NoEnPassant => "no-en-passant",
        IllegalReason::NoCastlingRight => "no-castling-right",
        IllegalReason::CastlingBlocked => "castling-blocked",
        IllegalReason::CastlingInCheck => "castling-in-check",
        IllegalReason::CastlingThroughCheck => "castling-through-check",
        IllegalReason::NullMove => "null-move",
    }
}

fn field_name(field: FenField) -> &'static str {
    match field {
        FenField::Text => "text",
        FenField::Board => "board",
        FenField::Turn => "turn",
        FenField::Castling => "castling",
        FenField::EnPassant => "enPassant",
        FenField::HalfmoveClock => "halfmoveClock",
        FenField::FullmoveNumber => "fullmoveNumber",
    }
}
