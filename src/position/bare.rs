//! A position for reading and naming the moves of a game, which spares the work that no move depends on.

use super::Position;
use crate::types::{Move, Role};
use std::ops::Deref;

/// A position that does not keep up its key and its halfmove clock. It answers every question about moves, but
/// is not to be compared, hashed or shown as a FEN.
#[derive(Clone, Copy, Default)]
pub(crate) struct BarePosition(Position);

impl BarePosition {
    pub fn new(position: &Position) -> BarePosition {
        BarePosition(position.duplicate())
    }

    /// As [`Position::make_unchecked`].
    pub fn play(&mut self, mv: Move) {
        self.0.make_unchecked(mv);
    }

    /// The same, inlined for a caller that knows which `role` moves.
    #[inline(always)]
    pub fn play_moving(&mut self, role: Role, mv: Move) {
        if mv.is_plain() {
            self.0.make_bare_step(self.turn, role, mv.from().bit(), mv.to().bit());
        } else {
            self.play(mv);
        }
    }
}

impl Deref for BarePosition {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.0
    }
}
