//! Exports for the text and the commands in a node's comments, which are UTF-8, each with its terminator.
//! A `kind` of command is an index into `COMMANDS`, and a `unit` one into `EVALUATION_UNITS`.

use crate::pgn::comment::command::{parse_shapes, parse_time};
use crate::pgn::comment::evaluation::{Spelling, in_pawns};
use crate::pgn::comment::parts::string;
use crate::pgn::comment::stored::stored_unit;
use crate::pgn::comment::syntax::{NAMES, operands_of, take_command};
use crate::pgn::tape::TERMINATOR;
use crate::pgn::{self, Command, CommentParts, Evaluation, EvaluationUnit, Score, Shape, ShapeColor};
use crate::types::Square;
use crate::wasm::shared::{Constants, Shared, workspace};
use std::time::Duration;
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[
    ("COMMANDS", Shared::Names(&NAMES)),
    ("SHAPE_COLORS", Shared::Names(&["green", "red", "yellow", "blue"])),
    ("EVALUATION_UNITS", Shared::Names(&["pawns", "centipawns"])),
    ("NAG_SYMBOLS", Shared::Names(&NAG_SYMBOLS)),
];

/// By number. It is empty where a glyph has no sign.
const NAG_SYMBOLS: [&str; 256] = {
    let (mut symbols, mut nag) = ([""; 256], 0);
    while nag < symbols.len() {
        if let Some(symbol) = pgn::nag_symbol(nag as u8) {
            symbols[nag] = symbol;
        }
        nag += 1;
    }
    symbols
};

pub(super) fn unit_at(index: i32) -> EvaluationUnit {
    if index == 0 { EvaluationUnit::Pawns } else { EvaluationUnit::Centipawns }
}

fn name_at(kind: usize) -> &'static str {
    NAMES.get(kind).copied().unwrap_or_default()
}

/// The comments without their commands.
#[wasm_bindgen]
pub fn text_get(comments: &[u8]) -> String {
    CommentParts::new(string(comments)).text
}

/// One comment, with these words and the commands of `comments`.
#[wasm_bindgen]
pub fn text_set(comments: &[u8], words: &[u8]) -> String {
    let mut parts = CommentParts::new(string(comments));
    parts.text = string(words).into();
    parts.to_string()
}

/// The first time of one kind in the text buffer, in milliseconds, or -1.
#[wasm_bindgen]
pub fn time_get(length: usize, kind: usize) -> f64 {
    let workspace = workspace();
    let comment = workspace.bytes.get(..length).unwrap_or_default();
    operands_of(comment, name_at(kind)).find_map(parse_time).map_or(-1.0, |time| time as f64)
}

/// The first evaluation, as `-0.25`, `0.31,22` or `#-3,20`, or nothing.
#[wasm_bindgen]
pub fn evaluation_get(comments: &[u8], unit: i32) -> String {
    let spelling = operands_of(comments, "eval").find_map(Spelling::parse);
    spelling.map(|spelling| spelling.in_pawns(unit_at(unit))).unwrap_or_default()
}

/// The colour and the two squares of each shape of one kind.
#[wasm_bindgen]
pub fn shapes_get(comments: &[u8], kind: usize) -> Vec<u8> {
    let (name, mut values) = (name_at(kind), Vec::new());
    for operands in operands_of(comments, name) {
        for Shape { color, from, to } in parse_shapes(name, operands) {
            values.extend_from_slice(&[color as u8, from.index() as u8, to.index() as u8]);
        }
    }
    values
}

/// One comment, in which the only command of one kind has `values`. A time is its milliseconds. An evaluation is
/// 1 for a mate or 0, its score, and its depth or -1. Shapes are as in [`shapes_get`]. No values remove it.
#[wasm_bindgen]
pub fn command_set(comments: &[u8], kind: usize, values: &[f64]) -> String {
    let mut parts = CommentParts::new(string(comments));
    match command_of(name_at(kind), values) {
        Some(command) => parts.set(&command),
        None => parts.remove(name_at(kind)),
    }
    parts.to_string()
}

fn command_of(name: &str, values: &[f64]) -> Option<Command> {
    let mut shapes = Vec::new();
    for &[color, from, to] in values.as_chunks().0 {
        let color = ShapeColor::ALL[color as usize % ShapeColor::ALL.len()];
        shapes.push(Shape { color, from: Square::new(from as u32), to: Square::new(to as u32) });
    }
    Some(match (name, values) {
        ("clk", &[milliseconds]) => Command::Clock(Duration::from_millis(milliseconds as u64)),
        ("emt", &[milliseconds]) => Command::Elapsed(Duration::from_millis(milliseconds as u64)),
        ("eval", &[is_mate, score, depth]) => Command::Evaluation(Evaluation {
            score: if is_mate == 0.0 { Score::Pawns(score) } else { Score::Mate(score as i32) },
            depth: (depth >= 0.0).then_some(depth as u32),
        }),
        ("cal", _) => Command::Arrows(shapes),
        ("csl", _) => Command::Highlights(shapes),
        _ => return None,
    })
}

/// The comment without its clocks, times and evaluations, and then the name and the text of each of those.
#[wasm_bindgen]
pub fn comment_singles(comment: &[u8]) -> String {
    let (mut parts, mut singles) = (CommentParts::new(string(comment)), vec![TERMINATOR]);
    let mut rest = comment;
    while let Some((_, command)) = take_command(&mut rest) {
        if matches!(command.name, b"clk" | b"emt" | b"eval") {
            for part in [command.name, command.whole] {
                singles.extend_from_slice(part);
                singles.push(TERMINATOR);
            }
        }
    }
    NAMES[..3].iter().for_each(|name| parts.remove(name));
    parts.to_string() + string(&singles)
}

/// The unit in which earlier releases read the comments of a game, or -1 if nothing depends on it.
#[wasm_bindgen]
pub fn comments_stored_unit(comments: &[u8]) -> i32 {
    stored_unit(comments).map_or(-1, |unit| unit as i32)
}

/// The comment, with its evaluations spelled so that they do not depend on `unit`.
#[wasm_bindgen]
pub fn comment_in_pawns(comment: &[u8], unit: i32) -> String {
    string(&in_pawns(comment, unit_at(unit))).into()
}
