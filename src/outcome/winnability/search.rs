//! A best-first search for a mate in which both sides help.
//!
//! It drops a move only if its position was seen before or is proved hopeless. So when no move is left to
//! try, there is no mate.

use super::guide;
use super::novelty::Novelty;
use super::proof;
use super::seen::{Id, Seen, Step};
use crate::position::Position;
use crate::types::{Color, Move};

/// Whether a side can still mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum MateVerdict {
    /// These moves, played in turn, end in its mate. They need not be the fewest, and are none if it has
    /// mated already.
    Yes(Vec<Move>),
    /// It is proved that no series of legal moves does.
    No,
    /// The budget ran out first.
    Unknown,
}

/// Each move tried costs one node. Storing a position and attempting a proof cost more, so that the budget
/// bounds memory and time alike.
const NODES_TO_STORE: usize = 4;
const NODES_TO_PROVE: usize = 4;

pub(super) fn run(start: &Position, winner: Color, nodes: u32) -> MateVerdict {
    if proof::has_mated(start, winner) {
        return MateVerdict::Yes(Vec::new());
    }
    let mut search =
        Search { winner, seen: Seen::new(start), novelty: Novelty::new(), queue: Queue::default(), spent: 0 };
    let mut mate = search.expand(Seen::FIRST);
    loop {
        if let Some(last) = mate {
            return MateVerdict::Yes(search.seen.line_through(last));
        }
        let Some(step) = search.queue.pop() else { return MateVerdict::No };
        if search.spent >= nodes as usize {
            return MateVerdict::Unknown;
        }
        mate = search.enter(step).and_then(|id| search.expand(id));
    }
}

struct Search {
    winner: Color,
    seen: Seen,
    novelty: Novelty,
    queue: Queue,
    spent: usize,
}

impl Search {
    /// Queues the moves of a position, or returns one that mates.
    fn expand(&mut self, from: Id) -> Option<Step> {
        let position = self.seen.get(from);
        let moves = position.legal_moves();
        self.spent += moves.len();
        for &mv in &moves {
            let (step, next) = (Step { from, mv }, position.after(mv));
            if proof::has_mated(&next, self.winner) {
                return Some(step);
            }
            if !self.seen.contains(&next) {
                let estimate = guide::estimate(&next.board, self.winner);
                let rank = estimate + self.novelty.penalty(&next, mv, estimate);
                self.queue.push(rank as usize, step);
            }
        }
        None
    }

    /// Stores the position that `step` leads to, and returns it if it is new and not hopeless.
    fn enter(&mut self, step: Step) -> Option<Id> {
        let before = self.seen.get(step.from);
        let position = before.after(step.mv);
        let retry = proof::is_worth_retrying(before, &position);
        let id = self.seen.insert(&position, step)?;
        self.spent += NODES_TO_STORE + if retry { NODES_TO_PROVE } else { 0 };
        let hopeless = retry && proof::rules_out_mate(&position, self.winner);
        (!hopeless).then_some(id)
    }
}

/// Steps by rank, lowest first. Within a rank the latest comes first, which keeps the search on one trail.
#[derive(Default)]
struct Queue {
    ranks: Vec<Vec<Step>>,
    /// No lower rank holds a step.
    lowest: usize,
}

impl Queue {
    fn push(&mut self, rank: usize, step: Step) {
        if rank >= self.ranks.len() {
            self.ranks.resize_with(rank + 1, Vec::new);
        }
        self.ranks[rank].push(step);
        self.lowest = self.lowest.min(rank);
    }

    fn pop(&mut self) -> Option<Step> {
        loop {
            if let Some(step) = self.ranks.get_mut(self.lowest)?.pop() {
                return Some(step);
            }
            self.lowest += 1;
        }
    }
}
