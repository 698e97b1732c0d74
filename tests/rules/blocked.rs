//! Checks who can mate against an exhaustive search, on seeded positions where the pawns are nearly locked.

use crate::support::{Random, portable_test};
use quintessence_chess::{Bitboard, Board, Color, MateVerdict, Piece, Position, Role, Setup, Square};
use std::collections::HashSet;

/// The most positions that may follow from one that counts as small.
const SMALL: usize = 6_000;

/// A chain of locked pawns, with gaps and spare pawns, and a few pieces. Any rook beside its king may castle.
fn blocked_position(random: &mut Random) -> Option<Position> {
    let mut board = Board::default();
    let mut put = |color, role, file: usize, rank: usize| {
        board.set(Square::at(file as u8, rank as u8), Some(Piece { color, role }));
    };
    let (base, parity, zigzag) = (1 + random.below(4), random.below(2), random.below(2) == 0);
    for file in 0..8 {
        let raised = file % 2 == parity;
        if (zigzag || !raised) && random.below(24) > 0 {
            let rank = base + usize::from(raised);
            put(Color::White, Role::Pawn, file, rank);
            // One pawn in eight has yet to arrive, perhaps by a double step.
            let short = if random.below(8) == 0 { 1 + random.below(2) } else { 0 };
            put(Color::Black, Role::Pawn, file, (rank + 1 + short).min(6));
        }
    }
    let extras = [Role::Pawn, Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight, Role::Rook];
    for color in Color::ALL {
        let ranks_behind = color.pick(base, 6 - base);
        let mut roles: Vec<_> = (0..random.below(3)).map(|_| extras[random.below(extras.len())]).collect();
        roles.push(Role::King);
        for role in roles {
            let ranks = if random.below(5) == 0 { 8 } else { ranks_behind };
            put(color, role, random.below(8), color.relative_rank(random.below(ranks) as u8).into());
        }
    }
    let castling = board.role(Role::Rook) & Bitboard::BACK_RANKS;
    let turn = Color::ALL[random.below(2)];
    Position::from_setup(Setup { board, turn, castling, chess960: true, ..Position::new().setup() }).ok()
}

fn blocked_positions(seed: u64) -> impl Iterator<Item = Position> {
    let mut random = Random(seed);
    std::iter::repeat_with(move || blocked_position(&mut random)).flatten()
}

/// For each side, whether it mates in any position that follows. Where those are not few, only a mate
/// that turns up gives an answer.
fn exhaust(start: Position) -> [Option<bool>; 2] {
    let identity = |at: &Position| (*at.board(), at.turn(), at.castling_rooks(), at.passed_square());
    let (mut seen, mut pending) = (HashSet::from([identity(&start)]), vec![start]);
    let mut mates = [false; 2];
    while let Some(position) = pending.pop() {
        mates[!position.turn() as usize] |= position.is_checkmate();
        for &mv in &position.legal_moves() {
            let mut next = position;
            next.make_unchecked(mv);
            if seen.insert(identity(&next)) {
                pending.push(next);
            }
        }
        if seen.len() > SMALL {
            return mates.map(|mates| mates.then_some(true));
        }
    }
    mates.map(Some)
}

/// The verdict as a truth, if there is one. A "yes" must come with a line that mates.
pub fn checked_verdict(start: &Position, color: Color, nodes: u32) -> Option<bool> {
    match start.can_mate_within(color, nodes).unwrap() {
        MateVerdict::Yes(line) => {
            let mut end = *start;
            for mv in line {
                end.make(mv).unwrap();
            }
            assert!(end.is_checkmate() && end.turn() != color, "{}", start.fen());
            Some(true)
        }
        MateVerdict::No => Some(false),
        MateVerdict::Unknown => None,
    }
}

#[portable_test]
fn verdicts_agree_with_an_exhaustive_search() {
    let (mut can, mut cannot, mut dead) = (0, 0, 0);
    for position in blocked_positions(1).take(1500) {
        let is_dead = position.is_dead();
        for (color, truth) in Color::ALL.into_iter().zip(exhaust(position)) {
            let Some(truth) = truth else { continue };
            assert_eq!(checked_verdict(&position, color, 1_000_000), Some(truth), "{}", position.fen());
            assert!(!(is_dead && truth), "{}", position.fen());
            can += u32::from(truth);
            cannot += u32::from(!truth);
            dead += u32::from(is_dead);
        }
    }
    assert!(can >= 200 && cannot >= 200 && dead >= 200, "{can}, {cannot}, {dead}");
}

/// This reaches the positions that are too large to exhaust: play breaks a wall that only seemed to hold.
#[portable_test]
fn no_stays_no_whatever_is_played() {
    let mut random = Random(2);
    let mut proofs = 0;
    for start in blocked_positions(3).take(6000) {
        for color in Color::ALL {
            if checked_verdict(&start, color, 1) != Some(false) {
                continue;
            }
            proofs += 1;
            let mut position = start;
            for _ in 0..300 {
                let moves = position.legal_moves();
                if !moves.is_empty() {
                    position.make_unchecked(moves[random.below(moves.len())]);
                }
            }
            assert_ne!(checked_verdict(&position, color, 20_000), Some(true), "{}", start.fen());
        }
    }
    assert!(proofs >= 1000, "{proofs}");
}
