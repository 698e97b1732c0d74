//! The legal moves, left in the sets that the generator finds. A caller that plays them all saves packing
//! each into a [`Move`] and looking up its piece.

#![expect(unsafe_code, reason = "clearing the groups would cost more than filling them")]

use super::sink::Sink;
use crate::position::Position;
use crate::types::{Bitboard, Move, Role, Square};
use std::mem::MaybeUninit;

/// A piece gives at most two groups, and all the pawns together sixteen.
const MAX_GROUPS: usize = 2 * 64 + 16;

/// The moves of one piece, or of the pawns that take one kind of step.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// Never empty.
    targets: Bitboard,
    /// Where the piece stands, or no square for pawns.
    piece: Bitboard,
    /// What the pawns' step adds to a square's number, or 0 for a piece.
    step: i32,
    /// What stands on the target afterwards.
    pub role: Role,
}

impl Group {
    /// Calls `visit` with the origin and the target of each move.
    pub fn for_each_step(&self, mut visit: impl FnMut(Bitboard, Bitboard)) {
        let mut rest = self.targets;
        loop {
            let to = Bitboard(rest.0 & rest.0.wrapping_neg());
            let pawn = Bitboard(to.0.rotate_right(self.step as u32)).only_if(self.step != 0);
            visit(self.piece | pawn, to);
            rest ^= to;
            if rest.is_empty() {
                return;
            }
        }
    }
}

pub(crate) struct Groups {
    /// The first `len` are initialised.
    groups: [MaybeUninit<Group>; MAX_GROUPS],
    len: usize,
    /// Two ways to castle, and two pawns that capture en passant.
    specials: [Move; 4],
    special_count: usize,
}

impl Groups {
    pub fn new() -> Groups {
        let groups = [MaybeUninit::uninit(); MAX_GROUPS];
        Groups { groups, len: 0, specials: [Move::NULL; 4], special_count: 0 }
    }

    /// For standard chess only.
    #[inline(never)]
    pub fn fill(&mut self, position: &Position) {
        debug_assert!(position.is_standard());
        self.special_count = 0;
        let mut writer = Writer { groups: self, len: 0 };
        position.generate(position.turn, &mut writer);
        self.len = writer.len;
    }

    /// The number of moves.
    pub fn count(&self) -> u32 {
        self.steps().iter().map(|group| group.targets.len()).sum::<u32>() + self.special_count as u32
    }

    /// All moves but castling and en passant.
    pub fn steps(&self) -> &[Group] {
        // SAFETY: `len` grows only after a slot is written, and never past the array's end.
        unsafe { std::slice::from_raw_parts(self.groups.as_ptr().cast(), self.len) }
    }

    /// Castling and en passant.
    pub fn specials(&self) -> &[Move] {
        self.specials.get(..self.special_count).unwrap_or_default()
    }
}

/// Keeps the number of groups in a register while the generator runs.
struct Writer<'a> {
    groups: &'a mut Groups,
    len: usize,
}

impl Writer<'_> {
    fn push(&mut self, group: Group) {
        if let Some(slot) = self.groups.groups.get_mut(self.len) {
            slot.write(group);
            self.len += usize::from(group.targets.any());
        }
    }
}

impl Sink for Writer<'_> {
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.push(Group { targets, piece: from.bit(), step: 0, role });
    }

    fn pawns(&mut self, role: Role, targets: Bitboard, step: i32) {
        self.push(Group { targets, piece: Bitboard::EMPTY, step, role });
    }

    fn special(&mut self, mv: Move) {
        if let Some(slot) = self.groups.specials.get_mut(self.groups.special_count) {
            *slot = mv;
            self.groups.special_count += 1;
        }
    }
}
