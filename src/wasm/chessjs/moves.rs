//! The moves of the working position, in chess.js's order and with its fields.

use super::numbers::{NO_ROLE, NO_SQUARE, optional_square};
use super::queries::fen_of;
use crate::movegen::MAX_MOVES;
use crate::notation::find_between;
use crate::position::Position;
use crate::types::{Bitboard, Move, MoveKind, Role, Square};
use crate::wasm::shared::{decode, workspace};
use wasm_bindgen::prelude::*;

/// The bytes that a listed SAN takes. The last holds its length.
pub(super) const SAN_SLOT: usize = 8;
/// The bytes that stand before the texts of a move's description.
pub(super) const FACTS: usize = 9;

/// chess.js's kinds of move.
enum Flag {
    Quiet,
    Capture,
    DoubleStep,
    EnPassant,
    Promotion,
    CapturingPromotion,
    Kingside,
    Queenside,
    Null,
}

/// Its letters for each [`Flag`].
pub(super) const FLAGS: [&str; 9] = ["n", "c", "b", "e", "np", "cp", "k", "q", "-"];

/// The square that a move is said to go to. Castling goes to the rook's only in Chess960.
fn target(position: &Position, mv: Move) -> Square {
    if mv.kind() == MoveKind::Castling && !position.chess960 { mv.castling_targets().0 } else { mv.to() }
}

/// Whether a move may be asked for by `to`. In Chess960 too, castling may name the square where the king
/// lands, if that is too far for a plain step.
fn goes_to(position: &Position, mv: Move, to: Square) -> bool {
    let is_leap = mv.kind() == MoveKind::Castling && mv.from().file().abs_diff(to.file()) > 1;
    to == target(position, mv) || is_leap && to == mv.castling_targets().0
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

/// Lists the legal moves with this origin, target and role in the text buffer, as far as they fit, and
/// returns the count. Each takes two bytes for its code or, `as_san`, a slot.
#[wasm_bindgen]
pub fn compat_list(from: u32, to: u32, role: u32, as_san: bool) -> usize {
    let workspace = &mut *workspace();
    let position = &workspace.position;
    let origins = optional_square(from).map_or(Bitboard::ALL, Square::bit)
        & Role::from_index(role).map_or(Bitboard::ALL, |role| position.board.role(role));
    let to = optional_square(to);
    position.legal_moves_into(&mut workspace.moves);

    // Each entry is a sort key above a code. An insertion sort is a fraction of the size of `sort`.
    let (mut sorted, mut count) = ([0; MAX_MOVES], 0);
    for &mv in workspace.moves.iter() {
        if origins.contains(mv.from()) && to.is_none_or(|to| goes_to(position, mv, to)) {
            let entry = u32::from(sort_key(position, mv)) << 16 | u32::from(mv.code());
            let mut place = count;
            while place > 0 && sorted[place - 1] > entry {
                sorted[place] = sorted[place - 1];
                place -= 1;
            }
            sorted[place] = entry;
            count += 1;
        }
    }

    let moves = sorted[..count].iter().map(|entry| decode(entry & 0xffff));
    if as_san {
        for (slot, mv) in workspace.bytes.as_chunks_mut::<SAN_SLOT>().0.iter_mut().zip(moves) {
            let san = position.san_unchecked(mv);
            let letters = san.as_bytes().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            *slot = letters.to_le_bytes();
            slot[SAN_SLOT - 1] = san.as_bytes().len() as u8;
        }
    } else {
        for (slot, mv) in workspace.bytes.as_chunks_mut().0.iter_mut().zip(moves) {
            *slot = mv.code().to_le_bytes();
        }
    }
    count
}

/// The legal move between two squares, or -1. A `promotion` that it does not need is ignored.
#[wasm_bindgen]
pub fn compat_find(from: u32, to: u32, promotion: u32) -> i32 {
    let (position, from, to) = (&workspace().position, Square::new(from), Square::new(to));
    let castling =
        || position.castling_move(to > from).filter(|&mv| mv.from() == from && position.is_legal(mv));
    let found = find_between(position, from, to, Role::from_index(promotion)).or_else(castling);
    found.filter(|&mv| goes_to(position, mv, to)).map_or(-1, |mv| mv.code().into())
}

/// Plays a move, and returns the square that it passed over. Returns -1 if it is illegal.
#[wasm_bindgen]
pub fn compat_play(code: u32) -> i32 {
    let (workspace, mv) = (&mut *workspace(), decode(code));
    if !workspace.position.is_playable(mv, true) {
        return -1;
    }
    workspace.position.make_unchecked(mv);
    workspace.snapshot.set(&workspace.position);
    workspace.position.passed_square().map_or(NO_SQUARE as usize, Square::index) as i32
}

fn flag(mv: Move, role: Role, captures: bool) -> Flag {
    match mv.kind() {
        MoveKind::Null => Flag::Null,
        MoveKind::EnPassant => Flag::EnPassant,
        MoveKind::Castling if mv.is_kingside() => Flag::Kingside,
        MoveKind::Castling => Flag::Queenside,
        MoveKind::Promotion(_) if captures => Flag::CapturingPromotion,
        MoveKind::Promotion(_) => Flag::Promotion,
        MoveKind::Plain if captures => Flag::Capture,
        MoveKind::Plain if role == Role::Pawn && mv.from().rank().abs_diff(mv.to().rank()) == 2 => {
            Flag::DoubleStep
        }
        _ => Flag::Quiet,
    }
}

/// Describes a legal move in the text buffer, all in ASCII, and returns the length. The facts are followed
/// by the SAN, the FEN after the move and, `with_before`, the FEN before it.
#[wasm_bindgen]
pub fn compat_describe(code: u32, with_before: bool) -> usize {
    let (workspace, mv) = (&mut *workspace(), decode(code));
    let (position, bytes) = (&workspace.position, &mut workspace.bytes);
    let san = position.san_unchecked(mv);
    let san_end = write_at(bytes, FACTS, if mv == Move::NULL { b"--" } else { san.as_bytes() });
    let after_end = write_at(bytes, san_end, fen_of(&position.after(mv)).as_bytes());

    let board = &position.board;
    let victim = board.get(mv.victim_square()).filter(|piece| piece.color != position.turn);
    let (from, to, role, captured) = if mv == Move::NULL {
        (Square::at(0, 7), Square::at(0, 7), Role::King, None)
    } else {
        (mv.from(), target(position, mv), board.role_on(mv.from()), victim.map(|piece| piece.role))
    };
    let optional = |role: Option<Role>| role.map_or(NO_ROLE as u8, |role| role as u8);
    let facts: [u8; FACTS] = [
        position.turn as u8,
        from.index() as u8,
        to.index() as u8,
        role as u8,
        optional(captured),
        optional(mv.promotion()),
        flag(mv, role, captured.is_some()) as u8,
        san_end as u8,
        (after_end - san_end) as u8,
    ];
    bytes[..FACTS].copy_from_slice(&facts);
    if with_before { write_at(bytes, after_end, fen_of(position).as_bytes()) } else { after_end }
}

/// Returns where `text` ends.
fn write_at(bytes: &mut [u8], start: usize, text: &[u8]) -> usize {
    let end = start + text.len();
    bytes[start..end].copy_from_slice(text);
    end
}
