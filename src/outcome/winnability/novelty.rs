//! Steers the search away from what it has tried often.
//!
//! Where a wall stands between a piece and its goal, thousands of positions look equally near to mate, and
//! the way round looks worse than all of them. Making the familiar dearer lets the search find it.

use crate::position::Position;
use crate::types::{Move, Role};

const BITS: u32 = 15;

/// How often each feature has come up, by its hash. Features that collide only look more familiar.
pub(super) struct Novelty {
    counts: Vec<u32>,
}

impl Novelty {
    pub fn new() -> Novelty {
        Novelty { counts: vec![0; 1 << BITS] }
    }

    /// What to add to the `estimate` of the position that `mv` has led to. It grows each time that this
    /// piece lands on this square with this estimate, and each time that the kings stand like this.
    pub fn penalty(&mut self, position: &Position, mv: Move, estimate: u32) -> u32 {
        let role = position.board.role_on(mv.to());
        let landing =
            estimate << 10 | (mv.to().index() as u32) << 4 | (role as u32) << 1 | position.turn as u32;
        6 * self.familiarity(landing.into()) + self.familiarity(position.board.role(Role::King).0)
    }

    /// Counts `feature` once more, and returns the logarithm of its count.
    fn familiarity(&mut self, feature: u64) -> u32 {
        // Fibonacci hashing: the top bits of the product depend on all bits of the feature.
        let count = &mut self.counts[(feature.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize];
        *count += 1;
        count.ilog2()
    }
}
