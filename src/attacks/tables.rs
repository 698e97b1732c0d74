//! Builds the tables of squares, at compile time.

use crate::types::Bitboard;

/// The squares reached from `square` by each step of files and ranks, taken up to `times` times.
pub(super) const fn walk(square: usize, steps: &[(i32, i32)], times: i32) -> u64 {
    let mut reached = 0;
    let mut index = 0;
    while index < steps.len() {
        let mut distance = 1;
        while distance <= times {
            let file = square as i32 % 8 + steps[index].0 * distance;
            let rank = square as i32 / 8 + steps[index].1 * distance;
            if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
                reached |= 1 << (rank * 8 + file);
            }
            distance += 1;
        }
        index += 1;
    }
    reached
}

/// [`walk`] from every square.
pub(super) const fn table(steps: &[(i32, i32)], times: i32) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = Bitboard(walk(square, steps, times));
        square += 1;
    }
    table
}
