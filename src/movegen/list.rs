#![expect(unsafe_code, reason = "clearing the list would cost as much as filling it")]

use super::sink::Sink;
use crate::position::Position;
use crate::types::{Bitboard, Move, MoveKind, Role, Square};
use std::mem::MaybeUninit;

/// No position has more legal moves than this, however its pieces are arranged.
///
/// A piece has at most 27 moves, and a square can be reached from at most 16 directions. So `n` pieces
/// have at most `min(27 n, 16 (64 - n))` moves, which is 640 at its highest. Under-promotions add at
/// most 3 × 22, and castling 2. The variants stay within it. With five drops on each of `t` free squares,
/// `k` knights and `q` other pieces have at most `min(27 q, 8 t) + 8 min(k, t) + 5 t` moves, which is 637.
pub const MAX_MOVES: usize = 708;

/// The legal moves of a position, on the stack. It dereferences to a slice.
#[derive(Clone)]
#[repr(C)]
pub struct MoveList {
    /// The first `len` are initialised. The JS side reads them in place, so they come first.
    moves: [MaybeUninit<Move>; MAX_MOVES],
    len: usize,
}

/// Which of the legal moves a list takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    All,
    CapturesAndPromotions,
}

/// Keeps the list's length in a register while the generator runs.
struct Writer<'a> {
    moves: &'a mut [MaybeUninit<Move>; MAX_MOVES],
    len: usize,
    /// Where a plain move must land to be listed.
    targets: Bitboard,
    wanted: Wanted,
}

impl MoveList {
    /// An empty list.
    pub const fn new() -> MoveList {
        MoveList { moves: [MaybeUninit::uninit(); MAX_MOVES], len: 0 }
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, position: &Position, wanted: Wanted) {
        let targets = match wanted {
            Wanted::All => !Bitboard::EMPTY,
            Wanted::CapturesAndPromotions => position.board.side(!position.turn),
        };
        let mut writer = Writer { moves: &mut self.moves, len: 0, targets, wanted };
        self.len = if position.is_standard() {
            position.generate(position.turn, &mut writer);
            writer.len
        } else {
            // A copy, so that the standard generator's writer can stay in registers.
            let mut writer = Writer { ..writer };
            position.variant_moves(&mut writer);
            writer.len
        };
    }
}

impl Writer<'_> {
    fn push(&mut self, mv: Move) {
        if let Some(slot) = self.moves.get_mut(self.len) {
            slot.write(mv);
            self.len += 1;
        }
    }
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn piece(&mut self, _: Role, from: Square, targets: Bitboard) {
        for to in targets & self.targets {
            self.push(Move::plain(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, role: Role, targets: Bitboard, step: i32) {
        let is_promotion = role != Role::Pawn;
        for to in if is_promotion { targets } else { targets & self.targets } {
            self.push(Move::promoting(to.offset(-step), to, role));
        }
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        if self.wanted == Wanted::All || mv.kind() == MoveKind::EnPassant {
            self.push(mv);
        }
    }
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList::new()
    }
}

impl std::ops::Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        // SAFETY: `len` grows only after a slot is written, and never past the array's end.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl std::fmt::Debug for MoveList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
