//! Perft with cozy-chess and shakmaty.

use std::hint::black_box;

use cozy_chess::Board;
use shakmaty::variant::{Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck};
use shakmaty::{CastlingMode, FromSetup, Position, fen::Fen};

/// Reads a FEN for cozy-chess.
pub fn cozy_board(fen: &str) -> Board {
    Board::from_fen(fen, false).expect("a valid FEN")
}

/// shakmaty's own perft, under the rules of `P`.
pub fn shakmaty_bulk<P: FromSetup + Position + Clone>(fen: &str, depth: u32) -> u64 {
    let fen: Fen = fen.parse().expect("a valid FEN");
    let Ok(position) = fen.into_position::<P>(CastlingMode::Standard) else {
        panic!("an illegal position");
    };
    shakmaty::perft(&position, depth)
}

/// Each variant counts through its own type, so that no node pays for the choice.
pub fn shakmaty_variant(variant: &str, fen: &str, depth: u32) -> u64 {
    let count = match variant {
        "crazyhouse" => shakmaty_bulk::<Crazyhouse>,
        "atomic" => shakmaty_bulk::<Atomic>,
        "antichess" => shakmaty_bulk::<Antichess>,
        "three-check" => shakmaty_bulk::<ThreeCheck>,
        "king-of-the-hill" => shakmaty_bulk::<KingOfTheHill>,
        "horde" => shakmaty_bulk::<Horde>,
        "racing-kings" => shakmaty_bulk::<RacingKings>,
        _ => panic!("no such variant"),
    };
    count(fen, depth)
}

/// Counts the last ply by the size of each piece's set of targets. `depth` is at least 1.
pub fn cozy_bulk(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        for_each_child(board, |child| nodes += cozy_bulk(child, depth - 1));
    }
    nodes
}

/// Makes every move of the last ply. `depth` is at least 1.
pub fn cozy_leaves(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        for_each_child(board, |child| {
            // Nothing reads a leaf, so the compiler would drop the move.
            black_box(child);
            nodes += 1;
        });
    } else {
        for_each_child(board, |child| nodes += cozy_leaves(child, depth - 1));
    }
    nodes
}

#[inline(always)]
fn for_each_child(board: &Board, mut visit: impl FnMut(&Board)) {
    board.generate_moves(|moves| {
        for chosen in moves {
            let mut child = board.clone();
            child.play_unchecked(chosen);
            visit(&child);
        }
        false
    });
}
