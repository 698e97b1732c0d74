//! Writes moves as SAN and UCI.

use super::naming::{Naming, San, push_drop, push_square};
use crate::attacks;
use crate::position::Position;
use crate::text::Ascii;
use crate::types::{Bitboard, Move, MoveKind, Role};

/// A move in UCI, on the stack.
pub type Uci = Ascii<8>;

impl Move {
    pub(crate) fn uci(self, chess960: bool) -> Uci {
        let mut uci = Uci::new();
        if self == Move::NULL {
            uci.push_str("0000");
            return uci;
        }
        if let Some(role) = self.dropped() {
            push_drop(&mut uci, role, self.to());
            return uci;
        }
        let by_target = self.kind() == MoveKind::Castling && !chess960;
        push_square(&mut uci, self.from());
        push_square(&mut uci, if by_target { self.castling_targets().0 } else { self.to() });
        if let Some(role) = self.promotion() {
            uci.push(role.letter().to_ascii_lowercase());
        }
        uci
    }
}

impl Position {
    /// The move in UCI, legal or not. Castling is `e1g1`, or in Chess960 the king onto its rook.
    ///
    /// ```
    /// let position = quintessence_chess::Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K")?;
    /// assert_eq!(position.uci(position.parse_move("O-O")?), "e1g1");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn uci(&self, mv: Move) -> Uci {
        mv.uci(self.chess960)
    }

    /// The SAN of a move that is known to be playable.
    pub(crate) fn san_unchecked(&self, mv: Move) -> San {
        let mut after = self.duplicate();
        let naming = after.make_naming(mv);
        after.mark_mate(naming).san()
    }

    /// Plays a move that is known to be playable, and returns what its SAN says, with a mate as a mere check.
    #[inline(never)]
    pub(crate) fn make_naming(&mut self, mv: Move) -> Naming {
        let naming = match mv.kind() {
            MoveKind::Null => {
                self.make_unchecked(mv);
                Naming::NULL
            }
            MoveKind::Castling => {
                self.make_unchecked(mv);
                Naming::castling(mv.is_kingside())
            }
            _ => match mv.dropped() {
                Some(role) => {
                    self.make_unchecked(mv);
                    Naming::drop(role, mv.to())
                }
                None => self.make_piece_move(mv),
            },
        };
        naming.with_check(self.is_check())
    }

    /// Completes the naming of the move that led here.
    pub(crate) fn mark_mate(&self, naming: Naming) -> Naming {
        if let Some(end) = self.variant_end() {
            return if end.winner.is_some() { naming.with_check(true).with_mate() } else { naming };
        }
        if naming.checks() && self.count_legal_moves() == 0 { naming.with_mate() } else { naming }
    }

    #[inline(always)]
    fn make_piece_move(&mut self, mv: Move) -> Naming {
        let (from, to) = (mv.from(), mv.to());
        let role = self.board.role_on(from);
        let captures = self.board.occupied().contains(mv.victim_square());
        let (mut with_file, mut with_rank) = (captures & (role == Role::Pawn), false);
        // Few moves pass this test, so it is easier to predict than a branch on the role.
        let twins = self.board.twins_of(from) & self.board.side(self.turn);
        let kings = (attacks::king(to) & self.board.role(Role::King)).only_if(!self.is_standard());
        if (twins & (self.board.pieces_aimed_at(to) | kings)).any() {
            let rivals = self.legal_origins_within(role, twins, to);
            with_rank = (rivals & Bitboard::file(from.file())).any();
            with_file = rivals.any() && (!with_rank || (rivals & Bitboard::rank(from.rank())).any());
        }
        self.make_moving(role, mv);
        let naming = Naming::new(role, to, captures).with_origin(from, with_file, with_rank);
        mv.promotion().map_or(naming, |piece| naming.with_promotion(piece))
    }
}
