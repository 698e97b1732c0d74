//! The positions that a search has entered, and how it came to each.

use crate::position::Position;
use crate::types::Move;

/// The number of a position in [`Seen`].
pub(super) type Id = u32;

const VACANT: Id = Id::MAX;

/// A move from a position that was seen.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: Id,
    pub mv: Move,
}

/// A set of whole positions. The hash only says where to look, so a collision cannot hide one.
pub(super) struct Seen {
    positions: Vec<Position>,
    /// The step that led to each position but the first.
    steps: Vec<Step>,
    /// A hash table with linear probing. Its length is a power of two, and it is at most half full.
    slots: Vec<Id>,
}

impl Seen {
    pub const FIRST: Id = 0;

    pub fn new(start: &Position) -> Seen {
        let mut seen = Seen { positions: vec![*start], steps: Vec::new(), slots: Vec::new() };
        seen.resize(256);
        seen
    }

    pub fn get(&self, id: Id) -> &Position {
        &self.positions[id as usize]
    }

    pub fn contains(&self, position: &Position) -> bool {
        self.slots[self.slot_of(position)] != VACANT
    }

    /// Adds the position that `step` leads to, unless it was seen before.
    pub fn insert(&mut self, position: &Position, step: Step) -> Option<Id> {
        let slot = self.slot_of(position);
        if self.slots[slot] != VACANT {
            return None;
        }
        let id = self.positions.len() as Id;
        self.slots[slot] = id;
        self.positions.push(*position);
        self.steps.push(step);
        if self.positions.len() * 2 > self.slots.len() {
            self.resize(self.slots.len() * 2);
        }
        Some(id)
    }

    /// The moves from the first position up to and with `last`.
    pub fn line_through(&self, last: Step) -> Vec<Move> {
        let (mut line, mut id) = (vec![last.mv], last.from);
        while id != Seen::FIRST {
            let step = self.steps[id as usize - 1];
            line.push(step.mv);
            id = step.from;
        }
        line.reverse();
        line
    }

    /// The slot that holds `position`, or the vacant one where it belongs.
    fn slot_of(&self, position: &Position) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash(position) & mask;
        while self.slots[slot] != VACANT && !self.get(self.slots[slot]).is_repetition_of(position) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn resize(&mut self, slots: usize) {
        self.slots = vec![VACANT; slots];
        for id in 0..self.positions.len() as Id {
            let slot = self.slot_of(self.get(id));
            self.slots[slot] = id;
        }
    }
}

/// Mixes the board and the turn. The rights seldom tell two positions of a search apart.
fn hash(position: &Position) -> usize {
    let board = &position.board;
    let [ones, twos, fours] = board.role_planes();
    let mix =
        |hash: u64, set: u64| (hash ^ set ^ set >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    [board.colors[0].0, board.colors[1].0, ones, twos, fours, 0].into_iter().fold(position.turn as u64, mix)
        as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_with_one_hash_stay_apart() {
        let start = Position::new();
        let mv = start.legal_moves()[0];
        let forged = Position { castling: crate::types::Bitboard::EMPTY, ..start };
        assert_eq!(hash(&forged), hash(&start));

        let mut seen = Seen::new(&start);
        assert!(!seen.contains(&forged));
        assert!(seen.insert(&forged, Step { from: Seen::FIRST, mv }).is_some());
        assert!(seen.contains(&start) && seen.contains(&forged));
    }
}
