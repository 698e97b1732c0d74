//! Plain exports, so that the peers pay for no glue. Each works on the bytes last written to `input`.

use std::cell::RefCell;

use crate::{perft, pgn};

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for `length` bytes, and returns their address.
#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn cozy_bulk(depth: u32) -> f64 {
    count(|fen| perft::cozy_bulk(&perft::cozy_board(fen), depth))
}

#[unsafe(no_mangle)]
extern "C" fn cozy_leaves(depth: u32) -> f64 {
    count(|fen| perft::cozy_leaves(&perft::cozy_board(fen), depth))
}

#[unsafe(no_mangle)]
extern "C" fn shakmaty_bulk(depth: u32) -> f64 {
    count(|fen| perft::shakmaty_bulk::<shakmaty::Chess>(fen, depth))
}

/// The input is the variant's name, a space and a FEN.
#[unsafe(no_mangle)]
extern "C" fn shakmaty_variant(depth: u32) -> f64 {
    count(|text| {
        let (variant, fen) = text.split_once(' ').expect("a variant and a FEN");
        perft::shakmaty_variant(variant, fen, depth)
    })
}

#[unsafe(no_mangle)]
extern "C" fn replay() -> f64 {
    INPUT.with_borrow(|bytes| pgn::replay(bytes)) as f64
}

#[unsafe(no_mangle)]
extern "C" fn list_moves() -> f64 {
    INPUT.with_borrow(|bytes| pgn::list_moves(bytes)) as f64
}

#[unsafe(no_mangle)]
extern "C" fn list_keys() -> u64 {
    INPUT.with_borrow(|bytes| pgn::list_keys(bytes))
}

fn count(nodes: impl FnOnce(&str) -> u64) -> f64 {
    INPUT.with_borrow(|bytes| nodes(str::from_utf8(bytes).expect("text in UTF-8"))) as f64
}
