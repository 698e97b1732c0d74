//! Structured values for JavaScript, off the hot path. js/core/types.ts declares the same shapes.

use crate::error::{Error, ErrorKind, FenField, IllegalReason};
use crate::setup::Setup;
use crate::types::{Piece, Square};
use serde::ser::{Serialize, SerializeMap, Serializer};
use wasm_bindgen::JsValue;

/// A tree of plain data. With one type, serde's generic code is compiled once, not once per shape.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// An object leaves out a field with this value.
    Absent,
    Null,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    Object(&'a [(&'a str, Value<'a>)]),
    Piece(Piece),
    Setup(&'a Setup),
    Error(&'a Error),
    Errors(&'a [Error]),
    List(&'a [Value<'a>]),
}

impl<'a> Value<'a> {
    #[inline(never)]
    pub fn to_js(self) -> JsValue {
        // Only keys other than strings, and integers beyond 2^53, can fail. There are none.
        self.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
    }

    fn square(square: Square) -> Value<'a> {
        Value::Text(square.name())
    }

    fn count(count: u32) -> Value<'a> {
        Value::Number(count.into())
    }
}

impl Serialize for Value<'_> {
    #[inline(never)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Value::Absent | Value::Null => serializer.serialize_none(),
            Value::Flag(flag) => serializer.serialize_bool(flag),
            Value::Number(number) => serializer.serialize_f64(number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Object(fields) => {
                let mut object = serializer.serialize_map(None)?;
                for (name, value) in fields.iter().filter(|(_, value)| !matches!(value, Value::Absent)) {
                    object.serialize_entry(name, value)?;
                }
                object.end()
            }
            Value::Piece(Piece { color, role }) => Value::Object(&[
                ("color", Value::Text(color.pick("w", "b"))),
                ("type", Value::Text(["p", "n", "b", "r", "q", "k"][role as usize])),
            ])
            .serialize(serializer),
            Value::Setup(setup) => serialize_setup(setup, serializer),
            Value::Error(error) => serialize_error(error, serializer),
            Value::Errors(errors) => {
                Value::List(&errors.iter().map(Value::Error).collect::<Vec<_>>()).serialize(serializer)
            }
        }
    }
}

fn serialize_setup<S: Serializer>(setup: &Setup, serializer: S) -> Result<S::Ok, S::Error> {
    let pieces: [_; 64] = std::array::from_fn(|index| {
        let square = Square::new(index as u32);
        (square.name(), setup.board.get(square).map_or(Value::Absent, Value::Piece))
    });
    let mut rooks = [Value::Absent; 64];
    let count = rooks.iter_mut().zip(setup.castling).map(|(slot, rook)| *slot = Value::square(rook)).count();
    Value::Object(&[
        ("pieces", Value::Object(&pieces)),
        ("turn", Value::Text(setup.turn.pick("w", "b"))),
        ("castling", Value::List(rooks.get(..count).unwrap_or_default())),
        ("enPassant", setup.en_passant.map_or(Value::Null, Value::square)),
        ("halfmoveClock", Value::count(setup.halfmoves)),
        ("fullmoveNumber", Value::count(setup.fullmoves)),
        ("chess960", Value::Flag(setup.chess960)),
    ])
    .serialize(serializer)
}

fn serialize_error<S: Serializer>(error: &Error, serializer: S) -> Result<S::Ok, S::Error> {
    let candidates: Vec<_> = error.candidates.iter().map(|san| Value::Text(san)).collect();
    let reason = match error.kind {
        ErrorKind::IllegalMove(reason) => Value::Text(reason_name(reason)),
        _ => Value::Absent,
    };
    let [line, column, token] = error.location.as_ref().map_or([Value::Absent; 3], |location| {
        [Value::count(location.line), Value::count(location.column), Value::Text(&location.token)]
    });
    Value::Object(&[
        ("code", Value::Text(code_name(error.kind))),
        ("message", Value::Text(&error.message)),
        ("reason", reason),
        ("candidates", if candidates.is_empty() { Value::Absent } else { Value::List(&candidates) }),
        ("field", error.field.map_or(Value::Absent, |field| Value::Text(field_name(field)))),
        ("rank", error.rank.map_or(Value::Absent, |rank| Value::count(rank.into()))),
        ("square", error.square.map_or(Value::Absent, Value::square)),
        ("line", line),
        ("column", column),
        ("token", token),
    ])
    .serialize(serializer)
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

/// A value as plain data.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    // Only keys other than strings, and integers beyond 2^53, can fail. There are none.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

/// The value, or the error as plain data.
pub(super) fn or_error<T>(result: Result<T, Error>, convert: impl FnOnce(T) -> JsValue) -> JsValue {
    result.map_or_else(error_to_js, convert)
}

#[inline(never)]
pub(super) fn error_to_js(error: Error) -> JsValue {
    Value::Error(&error).to_js()
}
