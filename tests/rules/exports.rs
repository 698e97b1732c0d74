//! The wasm exports, called as the JavaScript side calls them.

#![expect(unsafe_code, reason = "the buffers are reached by address, as JavaScript reaches them")]

use crate::support::{STANDARD, portable_test};
use serde_json::{Value, json};
use std::ptr::with_exposed_provenance_mut;

mod wasm {
    pub use quintessence_chess::wasm::{core::*, extras::*, shared::*};
}

fn write(text: &str) -> usize {
    // SAFETY: the buffer is longer than any text of these tests, and nothing else uses it meanwhile.
    unsafe { with_exposed_provenance_mut::<u8>(wasm::bytes_address()).copy_from(text.as_ptr(), text.len()) };
    text.len()
}

fn read(length: usize) -> String {
    // SAFETY: an export has just written that many bytes.
    let bytes =
        unsafe { std::slice::from_raw_parts(with_exposed_provenance_mut(wasm::bytes_address()), length) };
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn second_word() -> u32 {
    // SAFETY: the snapshot has fourteen aligned words.
    unsafe { with_exposed_provenance_mut::<u32>(wasm::snapshot_address()).add(13).read() }
}

fn load(fen: &str) {
    assert!(wasm::read_fen(write(fen), 0, false));
    wasm::load();
}

fn field(object: &str, name: &str) -> Value {
    serde_json::from_str::<Value>(object).unwrap()[name].take()
}

#[portable_test]
fn a_position_survives_its_snapshot_and_counts_its_moves() {
    assert_eq!(wasm::is_simd(), cfg!(feature = "simd128"));
    for (fen, counts) in STANDARD {
        load(fen);
        wasm::save();
        wasm::load();
        assert_eq!(read(wasm::fen(0)), fen);
        assert_eq!(wasm::legal_moves() as u64, counts[0]);
        assert_eq!(wasm::perft(3, true), Some(counts[2] as f64));
        assert_eq!(wasm::perft(2, false), Some(counts[1] as f64));
    }
}

#[portable_test]
fn a_history_entry_takes_its_move_back() {
    let fen = "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 20";
    load(fen);
    for (text, uci) in [("exd6", "e5d6"), ("O-O", "e1g1"), ("bxa8=Q+", "b7a8q"), ("Rxh8+", "h1h8")] {
        let code = wasm::find_text(write(text), false, 0) as u32;
        assert_eq!((read(wasm::san(code, 0)), read(wasm::uci(code, false))), (text.into(), uci.into()));
        let first = wasm::make(code, false) as u32;
        assert_ne!(read(wasm::fen(0)), fen);
        wasm::unmake(first, second_word());
        assert_eq!(read(wasm::fen(0)), fen);
    }
}

#[portable_test]
fn refusals_are_plain_data_and_change_nothing() {
    load(STANDARD[0].0);
    assert!(!wasm::read_fen(write("8/8"), 0, false));
    assert_eq!(field(&wasm::take_error(), "code"), "invalid-fen");
    assert_eq!(wasm::find_text(write("e5"), false, 0), -1);
    assert_eq!(field(&wasm::explain_text(write("e5"), 0), "reason"), "wrong-turn");
    assert_eq!(wasm::perft(99, true), None);
    assert_eq!(field(&wasm::take_error(), "code"), "limit-exceeded");
    assert!([0, 0x7000, u32::MAX].iter().all(|&code| wasm::make(code, false) == -1));
    assert_eq!(read(wasm::fen(0)), STANDARD[0].0);
}

#[portable_test]
fn structured_values_have_their_declared_shapes() {
    let fen = "4k3/8/8/8/8/8/8/4K2R b K - 3 9";
    load(fen);
    let piece = |color, role| json!({ "color": color, "type": role });
    let setup = json!({
        "pieces": { "e1": piece("w", "k"), "h1": piece("w", "r"), "e8": piece("b", "k") },
        "turn": "b", "castling": ["h1"], "enPassant": null, "halfmoveClock": 3, "fullmoveNumber": 9, "chess960": false,
    });
    assert_eq!(field(&wasm::inspect_fen(write(fen), 0, 0), "setup"), setup);
    assert_eq!(field(&wasm::inspect_fen(write("8/8/8/8/8/8/8/8"), 0, 0), "valid"), false);
    assert_eq!(serde_json::from_str::<Vec<(u16, u64)>>(&wasm::divide(1).unwrap()).unwrap().len(), 5);
}
