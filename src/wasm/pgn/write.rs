//! Exports for writing a tape, and for the commands in comments.
//!
//! The game starts from the working position. Tags and comments are UTF-8, each with its terminator.

use super::read::limits_from;
use super::values::or_error;
use crate::notation::Language;
use crate::pgn::comment::{Braces, in_pawns, push_tidy, replace_commands};
use crate::pgn::tape::{self, TERMINATOR};
use crate::pgn::write::draft::Draft;
use crate::pgn::write::order::{Movetext, take_comment};
use crate::pgn::{Command, Evaluation, EvaluationUnit, Score, Shape, ShapeColor, WriteOptions};
use crate::types::Square;
use crate::wasm::shared::workspace;
use crate::wasm::shared::{Constants, Shared};
use std::time::Duration;
use wasm_bindgen::prelude::*;

const COMMANDS: [&str; 5] = ["clk", "emt", "eval", "cal", "csl"];

pub(super) const SHARED: Constants = &[
    ("COMMANDS", Shared::Names(&COMMANDS)),
    ("SHAPE_COLORS", Shared::Names(&["green", "red", "yellow", "blue"])),
    ("EVALUATION_UNITS", Shared::Names(&["pawns", "centipawns"])),
];

/// A unit crosses as its index, or as this.
pub(super) const NO_UNIT: i32 = -1;

fn unit_at(index: i32) -> Option<EvaluationUnit> {
    [EvaluationUnit::Pawns, EvaluationUnit::Centipawns].get(index as usize).copied()
}

fn js_text(text: &[u8]) -> JsValue {
    JsValue::from_str(str::from_utf8(text).unwrap_or_default())
}

/// The PGN, or an error as plain data. `settings` has the numbers that are named in the body.
#[wasm_bindgen]
pub fn pgn_write(tags: &[u8], tape: &[u16], comments: &[u8], settings: &[i32]) -> JsValue {
    let &[is_as_read, has_error, unit, with_comments, nags, variations, language, ref limits @ ..] = settings
    else {
        return JsValue::UNDEFINED;
    };
    let options = WriteOptions {
        comments: with_comments != 0,
        nags: nags != 0,
        variations: variations != 0,
        language: Language::from_index(language as u32),
        partial: true,
        limits: limits_from(limits),
    };
    let movetext = match is_as_read {
        0 => Movetext { tape: tape.to_vec(), comments: comments.to_vec() },
        _ => Movetext::arranged(tape, comments),
    };
    let mut pairs = Vec::new();
    tape::tags(tags).for_each(|tag| pairs.push(tag));
    let start = &workspace().position;
    let draft = Draft { tags: &pairs, start, movetext, unit: unit_at(unit), has_error: has_error != 0 };
    or_error(draft.write(&options), |text| JsValue::from_str(&text))
}

/// The unit that all the comments of a game suggest for its evaluations.
#[wasm_bindgen]
pub fn comments_unit(comments: &[u8]) -> i32 {
    EvaluationUnit::of(comments).map_or(NO_UNIT, |unit| unit as i32)
}

/// The comments, with their evaluations spelled so that they do not depend on `unit`.
#[wasm_bindgen]
pub fn comments_in_pawns(comments: &[u8], unit: i32) -> JsValue {
    js_text(&in_pawns(comments, unit_at(unit).unwrap_or_default()))
}

/// The values of each command of one kind, which is an index into `COMMANDS`. A time is its milliseconds.
/// An evaluation is 1 for a mate or 0, its score, and its depth or -1. A shape is its colour and two squares.
#[wasm_bindgen]
pub fn command_get(comments: &[u8], kind: usize, unit: i32) -> Vec<f64> {
    let mut values = Vec::new();
    let commands = Command::find_with(comments, unit_at(unit).unwrap_or_default(), js_sys::parse_float);
    for command in commands.filter(|command| COMMANDS.get(kind) == Some(&command.name())) {
        match command {
            Command::Clock(time) | Command::Elapsed(time) => {
                values.push(time.as_secs() as f64 * 1000.0 + f64::from(time.subsec_millis()));
            }
            Command::Evaluation(Evaluation { score, depth }) => {
                let (is_mate, score) = match score {
                    Score::Pawns(pawns) => (0.0, pawns),
                    Score::Mate(moves) => (1.0, moves.into()),
                };
                values.extend_from_slice(&[is_mate, score, depth.map_or(-1.0, f64::from)]);
            }
            Command::Arrows(shapes) | Command::Highlights(shapes) => {
                for Shape { color, from, to } in shapes {
                    values.extend_from_slice(
                        &[color as usize, from.index(), to.index()].map(|index| index as f64),
                    );
                }
            }
        }
    }
    values
}

/// The comments with no command of one kind, and then one with `values`, unless there are none.
#[wasm_bindgen]
pub fn command_set(comments: &[u8], kind: usize, values: &[f64]) -> JsValue {
    let name = COMMANDS.get(kind).copied().unwrap_or_default();
    let others = replace_commands(comments, name, &|_| Some(String::new()));
    let (mut others, mut text) = (others.as_slice(), Vec::new());
    while !others.is_empty() {
        push_tidy(&mut text, take_comment(&mut others), Braces::Keep);
        text.push(TERMINATOR);
    }
    if let Some(command) = command_of(name, values) {
        text.extend_from_slice(format!("{command}").as_bytes());
        text.push(TERMINATOR);
    }
    js_text(&text)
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
        ("cal", [_, ..]) => Command::Arrows(shapes),
        ("csl", [_, ..]) => Command::Highlights(shapes),
        _ => return None,
    })
}
