//! What the enemy does to our king: checks, pins and guarded squares.

use crate::attacks::{self, Occupancy};
use crate::board::Board;
use crate::position::Position;
use crate::types::{Bitboard, Color, Role, Square};

pub(crate) struct Threats {
    pub checkers: Bitboard,
    /// From beside the king up to each enemy bishop or queen with at most one piece in between.
    /// A piece of ours on these squares is pinned.
    pub diagonal_lines: Bitboard,
    /// The same for rooks and queens.
    pub straight_lines: Bitboard,
}

impl Threats {
    pub const NONE: Threats = Threats {
        checkers: Bitboard::EMPTY,
        diagonal_lines: Bitboard::EMPTY,
        straight_lines: Bitboard::EMPTY,
    };

    #[inline(always)]
    pub fn to(board: &Board, us: Color, king: Square) -> Threats {
        let (theirs, occupied) = (board.side(!us), board.occupied());
        let mut checkers = board.leapers_attacking(king, !us) & theirs;
        let mut scan = |sliders: Bitboard, lines: fn(Square) -> Bitboard| {
            let mut found = Bitboard::EMPTY;
            for slider in lines(king) & sliders & theirs {
                let between = lines(king) & lines(slider) & Bitboard::range(king, slider);
                let blockers = between & occupied;
                if !blockers.several() {
                    found |= between | slider.bit();
                    if blockers.is_empty() {
                        checkers |= slider.bit();
                    }
                }
            }
            found
        };
        let diagonal_lines = scan(board.diagonal_sliders(), attacks::bishop_lines);
        let straight_lines = scan(board.straight_sliders(), attacks::rook_lines);
        Threats { checkers, diagonal_lines, straight_lines }
    }

    pub fn pin_lines(&self) -> Bitboard {
        self.diagonal_lines | self.straight_lines
    }

    /// The only checker's square, and those where its check can be blocked.
    #[inline(always)]
    pub fn evasion_targets(&self, king: Square) -> Bitboard {
        self.checkers | attacks::between(king, self.checkers.first().unwrap_or(king))
    }
}

/// The squares that `by` attacks once `king`, its enemy, is lifted, so that it cannot retreat along the
/// line of a check. Exact within `zone`, where that king may go: pieces that cannot reach it are skipped.
#[inline(always)]
pub(crate) fn attacked_within(
    board: &Board,
    by: Color,
    king: Square,
    zone: Bitboard,
    occupancy: Occupancy,
) -> Bitboard {
    let (theirs, occupancy) = (board.side(by), occupancy.without(king));
    let mut attacked = attacks::pawns(by, theirs & board.role(Role::Pawn));
    if (attacks::leapers_near(king) & theirs & (board.role(Role::King) | board.role(Role::Knight))).any() {
        if let Some(king) = board.king(by) {
            attacked |= attacks::king(king);
        }
        for knight in theirs & board.role(Role::Knight) {
            attacked |= attacks::knight(knight);
        }
    }
    for slider in theirs & board.diagonal_sliders() {
        if (attacks::bishop_lines(slider) & zone).any() {
            attacked |= occupancy.diagonal(slider);
        }
    }
    for slider in theirs & board.straight_sliders() {
        if (attacks::rook_lines(slider) & zone).any() {
            attacked |= occupancy.straight(slider);
        }
    }
    attacked
}

impl Position {
    /// [`Threats::to`], compiled once for callers off the hot path.
    #[inline(never)]
    pub(crate) fn threats_to(&self, color: Color, king: Square) -> Threats {
        Threats::to(&self.board, color, king)
    }

    /// The pieces that give check.
    pub fn checkers(&self) -> Bitboard {
        self.standard_checkers().only_if(self.has_checks())
    }

    /// Whether an attack on a king is a check, which in some variants it is not.
    #[inline(always)]
    pub(crate) fn has_checks(&self) -> bool {
        self.is_standard() || self.variant_has_checks()
    }

    #[inline(always)]
    pub(crate) fn standard_checkers(&self) -> Bitboard {
        self.board.king(self.turn).map_or(Bitboard::EMPTY, |king| self.board.attackers(king, !self.turn))
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }
}
