//! Exports for the `Chess` class, which gives moves in chess.js's order and with their FENs.

use super::moves::decode;
use super::positions::{keep, rules};
use super::shared::Constants;
use super::workspace::workspace;
use crate::movegen::MAX_MOVES;
use crate::notation::fen::{self, CastlingStyle};
use crate::position::Position;
use crate::types::{Move, MoveKind, Role, Square};
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[];

/// Reads a FEN whose board may not be playable, and passes over faults in the text.
#[wasm_bindgen]
pub fn read_edited_fen(length: usize, rules_index: u32) -> JsValue {
    let workspace = workspace();
    let setup = fen::inspect_fen(workspace.text(length), rules(rules_index)).setup;
    keep(&mut workspace.snapshot, &Position::from_setup_lenient(setup))
}

/// The square that a pawn has just passed over, or 64.
#[wasm_bindgen]
pub fn passed_square() -> usize {
    workspace().position.passed_square().map_or(64, Square::index)
}

/// Whether the fifty-move rule applies, whatever else does.
#[wasm_bindgen]
pub fn has_fifty_quiet_moves() -> bool {
    workspace().position.has_fifty_quiet_moves()
}

/// Sorts by origin from a8, direction, distance and promotion. Castling comes last, short before long.
///
/// A pawn's step has direction 0, and the others go clockwise, as on the left. Distance is counted as on
/// the right, which puts a knight's two jumps into one quarter in clockwise order too.
///
/// ```text
/// 1 2 3      ranks ranks files
/// 8 . 4      files   .   files
/// 7 6 5      files ranks ranks
/// ```
fn sort_key(position: &Position, mv: Move) -> u16 {
    if mv.kind() == MoveKind::Castling {
        return u16::MAX - u16::from(mv.is_kingside());
    }
    let (from, to) = (mv.from(), mv.to());
    let files = i32::from(to.file()) - i32::from(from.file());
    let ranks = i32::from(to.rank()) - i32::from(from.rank());
    let is_step = (files == 0) & position.board.role(Role::Pawn).contains(from);
    let cell = 4 + 3 * ranks.signum() - files.signum();
    let direction = if is_step { 0 } else { 0x123_804_765_u64 >> (4 * cell) & 15 } as u16;
    let distance = if (files == 0) | (files * ranks < 0) { ranks } else { files }.unsigned_abs() as u16;
    (from.index() as u16 ^ 56) << 10 | direction << 6 | distance << 3 | mv.code() >> 12
}

/// Lists the legal moves in chess.js's order in the text buffer, as far as they fit, and returns the count.
/// Each takes two bytes for its code or, `as_san`, eight: its SAN, with the length in the last.
#[wasm_bindgen]
pub fn ordered_moves(as_san: bool) -> usize {
    let workspace = workspace();
    let (position, moves) = (&workspace.position, &mut workspace.moves);
    position.legal_moves_into(moves);
    // Each entry is a sort key above a code. Slot 0 stays 0, and so ends each insertion.
    let mut sorted = [0; MAX_MOVES + 1];
    for (count, &mv) in moves.iter().enumerate() {
        let entry = u32::from(sort_key(position, mv)) << 16 | u32::from(mv.code());
        let mut place = count;
        while let Some([left, right, ..]) = sorted.get_mut(place..) {
            *right = entry.max(*left);
            if *left <= entry {
                break;
            }
            place -= 1;
        }
    }
    for (place, entry) in sorted.iter().skip(1).take(moves.len()).enumerate() {
        let mv = decode(entry & 0xffff);
        if !as_san {
            if let Some(slot) = workspace.bytes.as_chunks_mut().0.get_mut(place) {
                *slot = mv.code().to_le_bytes();
            }
        } else if let Some(slot) = workspace.bytes.as_chunks_mut::<8>().0.get_mut(place) {
            let san = position.san_unchecked(mv);
            let letters = san.as_bytes().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            *slot = (letters | (san.as_bytes().len() as u64) << 56).to_le_bytes();
        }
    }
    moves.len()
}

/// Writes the SAN of a legal move, the FEN after it and, `with_before`, the FEN before it.
/// Returns where they end in the three low bytes. The top byte has the index of the role that moves in bits
/// 0-2, that of the role on the target, or 7, in bits 3-5, and in bit 6 whether this is Chess960.
#[wasm_bindgen]
pub fn describe_move(code: u32, with_before: bool) -> u32 {
    let (workspace, mv) = (workspace(), decode(code));
    let position = &workspace.position;
    let bytes = &mut workspace.bytes;
    let san = write_at(bytes, 0, position.san_unchecked(mv).as_bytes());
    let after = write_fen_at(bytes, san, &position.after(mv));
    let before = if with_before { write_fen_at(bytes, after, position) } else { after };
    let board = &position.board;
    let victim = if board.side(!position.turn).contains(mv.to()) { board.role_on(mv.to()) as u32 } else { 7 };
    let facts = board.role_on(mv.from()) as u32 | victim << 3 | u32::from(position.chess960) << 6;
    (san | after << 8 | before << 16) as u32 | facts << 24
}

/// Returns where `text` ends.
#[inline(never)]
fn write_at(bytes: &mut [u8], start: usize, text: &[u8]) -> usize {
    if let Some(slots) = bytes.get_mut(start..).and_then(|rest| rest.get_mut(..text.len())) {
        slots.copy_from_slice(text);
    }
    start + text.len()
}

#[inline(never)]
fn write_fen_at(bytes: &mut [u8], start: usize, position: &Position) -> usize {
    let style = if position.chess960 { CastlingStyle::XFen } else { CastlingStyle::Portable };
    write_at(bytes, start, position.setup().fen(style).as_bytes())
}
