//! Exports for what a database asks of one game. Its moves start from the working position.

use crate::pgn::{Period, mainline, parse_time_control};
use crate::position::Position;
use crate::types::Move;
use crate::wasm::shared::{answer, workspace};
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::prelude::*;

thread_local! {
    static TARGET: Cell<Position> = const { Cell::new(Position::START) };
}

fn moves_of(codes: &[u16]) -> impl Iterator<Item = Move> {
    codes.iter().filter_map(|&code| Move::from_code(code))
}

/// Makes the working position the one that [`pgn_find`] looks for.
#[wasm_bindgen]
pub fn pgn_aim() {
    TARGET.set(workspace().position);
}

/// After how many of these legal moves that position first stands.
#[wasm_bindgen]
pub fn pgn_find(moves: &[u16]) -> Option<usize> {
    mainline::find(workspace().position, moves_of(moves), &TARGET.get())
}

/// The Polyglot key of the start, and after each of these legal moves.
#[wasm_bindgen]
pub fn pgn_keys(moves: &[u16]) -> Option<Vec<u64>> {
    answer(mainline::keys(workspace().position, moves_of(moves)))
}

/// For each period of the time control in the buffer: its moves, seconds and increment, and 1 for a sandclock.
/// A number that it lacks is -1.
#[wasm_bindgen]
pub fn pgn_time_control(length: usize) -> Option<Vec<f64>> {
    let seconds = |time: Duration| (time.as_secs() * 1000 + u64::from(time.subsec_millis())) as f64 / 1000.0;
    let mut numbers = Vec::new();
    for Period { moves, time, increment, is_sandclock } in
        answer(parse_time_control(workspace().text(length)))?.unwrap_or_default()
    {
        let (moves, increment) = (moves.map_or(-1.0, f64::from), increment.map_or(-1.0, seconds));
        numbers.extend([moves, seconds(time), increment, is_sandclock.into()]);
    }
    Some(numbers)
}
