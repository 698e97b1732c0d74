//! Errors and other structured values, which cross as JSON, off the hot path.

use crate::error::{Error, ErrorKind, FenField, IllegalReason};
use crate::types::{Square, VARIANTS};
use serde::Serialize;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The JSON of the last error that [`answer`] met.
    static ERROR: Cell<String> = const { Cell::new(String::new()) };
}

/// A structured value as it crosses. js/core/types.ts declares the same shapes.
pub(crate) fn json(value: &impl Serialize) -> String {
    // Only keys other than strings can fail, and there are none.
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn error_json(error: &Error) -> String {
    json(&ErrorData::from(error))
}

/// What an export that can fail returns. After `None`, JavaScript asks for [`take_error`].
pub(crate) fn answer<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| ERROR.set(error_json(&error))).ok()
}

/// Why the last export gave no answer, in JSON.
#[wasm_bindgen]
pub fn take_error() -> String {
    ERROR.take()
}

#[derive(Serialize)]
pub(crate) struct ErrorData<'a> {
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
        _ if !VARIANTS => "",
        IllegalReason::GameOver => "game-over",
        IllegalReason::InvalidDrop => "invalid-drop",
        IllegalReason::CaptureRequired => "capture-required",
        IllegalReason::ExplodesOwnKing => "explodes-own-king",
        IllegalReason::GivesCheck => "gives-check",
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
