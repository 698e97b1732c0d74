use super::tables::{table, walk};
use crate::types::{Bitboard, Color, Square};

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const STEPS: [(i32, i32); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

static KNIGHT: [Bitboard; 64] = table(&JUMPS, 1);
static KING: [Bitboard; 64] = table(&STEPS, 1);
static PAWN: [[Bitboard; 64]; 2] = [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)];

static NEAR: [Bitboard; 64] = {
    let mut near = [Bitboard::EMPTY; 64];
    let mut king = 0;
    while king < 64 {
        let own_rank = Bitboard::rank(king as u8 / 8).0 & Bitboard::BACK_RANKS.0;
        let mut zone = Bitboard(walk(king, &STEPS, 1) | own_rank);
        while let Some(square) = zone.first() {
            zone.0 &= zone.0 - 1;
            near[king].0 |= walk(square.index(), &JUMPS, 1) | walk(square.index(), &STEPS, 1);
        }
        king += 1;
    }
    near
};

/// From where a knight or a king can guard a square that `king` might step to, or cross in castling.
pub(crate) fn leapers_near(king: Square) -> Bitboard {
    NEAR[king.index()]
}

/// The squares that a knight on `square` attacks.
pub fn knight(square: Square) -> Bitboard {
    KNIGHT[square.index()]
}

/// The squares that a king on `square` attacks.
pub fn king(square: Square) -> Bitboard {
    KING[square.index()]
}

/// The squares that a pawn of `color` on `square` attacks.
pub fn pawn(color: Color, square: Square) -> Bitboard {
    PAWN[color as usize][square.index()]
}

/// The squares from which a pawn of `color` attacks `square`.
pub fn pawn_attackers(color: Color, square: Square) -> Bitboard {
    pawn(!color, square)
}

/// The squares that any of a set of pawns of `color` attacks.
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    pawns_west(color, pawns) | pawns_east(color, pawns)
}

/// The pawns' attacks towards the a-file.
pub(crate) fn pawns_west(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(0)).shift(color.forward() - 1)
}

/// The pawns' attacks towards the h-file.
pub(crate) fn pawns_east(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(7)).shift(color.forward() + 1)
}
