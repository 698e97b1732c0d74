//! Hyperbola quintessence.
//!
//! Subtracting the slider's bit `s` from the occupancy `o` of one line borrows upward as far as the
//! first blocker, so `(o - s) ^ o` marks the attacks in one direction:
//!
//! ```text
//! low bit first   . . s . . x . x
//! o               0 0 0 0 0 1 0 1
//! o - s           0 0 1 1 1 0 0 1
//! (o - s) ^ o     0 0 1 1 1 1 0 0     the line's mask then drops the slider's own square
//! ```
//!
//! The same sum on the board with its ranks mirrored (a byte swap) gives the other direction. Both
//! boards travel together in two [`Lanes`], so the swap back happens once per piece, and never where
//! moves are only counted. A byte swap cannot mirror a rank, so ranks use a table.

use super::lanes::Lanes;
use super::tables::{table, walk};
use crate::types::{Bitboard, Square};

const DIAGONAL: [(i32, i32); 2] = [(1, 1), (-1, -1)];
const ANTIDIAGONAL: [(i32, i32); 2] = [(-1, 1), (1, -1)];
const FILE: [(i32, i32); 2] = [(0, 1), (0, -1)];

/// A square and the lines through it, which leave the square out. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lines {
    square: Lanes,
    diagonal: Lanes,
    antidiagonal: Lanes,
    file: Lanes,
}

const fn mirrored(squares: u64) -> Lanes {
    Lanes::pair(squares, squares.swap_bytes())
}

const fn lines_through(square: usize) -> Lines {
    Lines {
        square: mirrored(1 << square),
        diagonal: mirrored(walk(square, &DIAGONAL, 7)),
        antidiagonal: mirrored(walk(square, &ANTIDIAGONAL, 7)),
        file: mirrored(walk(square, &FILE, 7)),
    }
}

static LINES: [Lines; 64] = {
    let mut lines = [lines_through(0); 64];
    let mut square = 1;
    while square < 64 {
        lines[square] = lines_through(square);
        square += 1;
    }
    lines
};

static BISHOP_LINES: [Bitboard; 64] = table(&[(1, 1), (-1, -1), (-1, 1), (1, -1)], 7);
static ROOK_LINES: [Bitboard; 64] = table(&[(0, 1), (0, -1), (1, 0), (-1, 0)], 7);

/// Attacks along the first rank, by the occupancy of files b to g and then the slider's file.
static FIRST_RANK: [u8; 512] = {
    let mut attacks = [0; 512];
    let mut index = 0;
    while index < 512 {
        let (occupied, slider) = ((index >> 3 << 1) as u8, 1u8 << (index & 7));
        let others = occupied & !slider;
        let upward = others.wrapping_sub(slider);
        let downward = others.reverse_bits().wrapping_sub(slider.reverse_bits()).reverse_bits();
        attacks[index] = upward ^ downward;
        index += 1;
    }
    attacks
};

/// The occupied squares, ready for many slider look-ups.
#[derive(Clone, Copy)]
pub(crate) struct Occupancy {
    pub squares: Bitboard,
    lanes: Lanes,
}

impl Occupancy {
    pub fn new(squares: Bitboard) -> Occupancy {
        Occupancy { squares, lanes: Lanes::with_mirror(squares.0) }
    }

    /// With the piece on `square` lifted.
    pub fn without(self, square: Square) -> Occupancy {
        Occupancy {
            squares: self.squares ^ square.bit(),
            lanes: self.lanes.xor(LINES[square.index()].square),
        }
    }

    /// The attacks on one line, with a direction in each lane.
    fn along(self, line: Lanes, slider: Lanes) -> Lanes {
        let blockers = self.lanes.and(line);
        blockers.sub(slider).xor(blockers).and(line)
    }

    #[inline(always)]
    fn along_diagonals(self, from: Square) -> (Lanes, Lanes) {
        let lines = &LINES[from.index()];
        (self.along(lines.diagonal, lines.square), self.along(lines.antidiagonal, lines.square))
    }

    fn along_file(self, from: Square) -> Lanes {
        let lines = &LINES[from.index()];
        self.along(lines.file, lines.square)
    }

    pub fn along_rank(self, from: Square) -> Bitboard {
        let rank_start = from.index() & 56;
        let inner_files = (self.squares.0 >> rank_start) as usize & 0b0111_1110;
        Bitboard(u64::from(FIRST_RANK[inner_files * 4 + (from.index() & 7)]) << rank_start)
    }

    #[inline(always)]
    pub fn diagonal(self, from: Square) -> Bitboard {
        let (diagonal, antidiagonal) = self.along_diagonals(from);
        Bitboard(diagonal.or(antidiagonal).merge())
    }

    #[inline(always)]
    pub fn straight(self, from: Square) -> Bitboard {
        Bitboard(self.along_file(from).merge()) | self.along_rank(from)
    }

    /// The number of diagonal moves from `sliders` to `targets`.
    #[inline(always)]
    pub fn count_diagonal(self, sliders: Bitboard, targets: Bitboard) -> u32 {
        if sliders.is_empty() {
            return 0;
        }
        let (mut diagonals, mut antidiagonals) = (mirrored(0), mirrored(0));
        for from in sliders {
            let (diagonal, antidiagonal) = self.along_diagonals(from);
            (diagonals, antidiagonals) = (diagonals.or(diagonal), antidiagonals.or(antidiagonal));
        }
        count_rays(diagonals, targets) + count_rays(antidiagonals, targets)
    }

    /// The number of straight moves from `sliders` to `targets`.
    #[inline(always)]
    pub fn count_straight(self, sliders: Bitboard, targets: Bitboard) -> u32 {
        if sliders.is_empty() {
            return 0;
        }
        let (mut files, mut on_ranks) = (mirrored(0), 0);
        for from in sliders {
            files = files.or(self.along_file(from));
            // Two rooks that face each other share squares of their rank, so ranks are counted one by one.
            on_ranks += (self.along_rank(from) & targets).len();
        }
        count_rays(files, targets) + on_ranks
    }
}

/// The moves to `targets` in the union of many sliders' rays, with one direction in each lane.
/// Two rays in one direction cannot overlap, as the first slider blocks the second.
fn count_rays(rays: Lanes, targets: Bitboard) -> u32 {
    let [upward, downward] = rays.and(Lanes::with_mirror(targets.0)).split();
    upward.count_ones() + downward.count_ones()
}

/// The squares that a bishop on `square` attacks, with the first blocker in each direction.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Occupancy::new(occupied).diagonal(square)
}

/// The squares that a rook on `square` attacks, with the first blocker in each direction.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Occupancy::new(occupied).straight(square)
}

/// The squares that a queen on `square` attacks, with the first blocker in each direction.
#[inline(always)]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    let occupancy = Occupancy::new(occupied);
    occupancy.diagonal(square) | occupancy.straight(square)
}

/// The squares that a bishop on `square` attacks on an empty board.
pub fn bishop_lines(square: Square) -> Bitboard {
    BISHOP_LINES[square.index()]
}

/// The squares that a rook on `square` attacks on an empty board.
pub fn rook_lines(square: Square) -> Bitboard {
    ROOK_LINES[square.index()]
}

/// The squares strictly between `a` and `b`, if they share a line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    line(a, b) & Bitboard::range(a, b)
}

/// The other squares of the line that `a` and `b` share, if any.
#[inline(always)]
pub(crate) fn line(a: Square, b: Square) -> Bitboard {
    // Two aligned squares' lines of one kind meet only on the line that they share.
    if bishop_lines(a).contains(b) {
        bishop_lines(a) & bishop_lines(b)
    } else if rook_lines(a).contains(b) {
        rook_lines(a) & rook_lines(b)
    } else {
        Bitboard::EMPTY
    }
}
