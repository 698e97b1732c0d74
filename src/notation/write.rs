//! Writes moves as SAN and UCI.

use crate::position::Position;
use crate::text::Ascii;
use crate::types::{Bitboard, Move, MoveKind, Role, Square};

/// A move in SAN, on the stack.
pub type San = Ascii<8>;
/// A move in UCI, on the stack.
pub type Uci = Ascii<8>;

#[inline]
fn push_square(text: &mut Ascii<8>, square: Square) {
    text.push(b'a' + square.file());
    text.push(b'1' + square.rank());
}

impl Move {
    pub(crate) fn uci(self, chess960: bool) -> Uci {
        let mut uci = Uci::new();
        if self == Move::NULL {
            uci.push_str("0000");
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
        self.duplicate().make_naming(mv)
    }

    /// Plays such a move, and returns its SAN.
    #[inline(never)]
    pub(crate) fn make_naming(&mut self, mv: Move) -> San {
        let mut san = San::new();
        match mv.kind() {
            MoveKind::Null => {
                san.push_str("--");
                self.make_unchecked(mv);
            }
            MoveKind::Castling => {
                san.push_str(if mv.is_kingside() { "O-O" } else { "O-O-O" });
                self.make_unchecked(mv);
            }
            // Each piece gets code of its own, in which the tests for the others fall away.
            _ => match self.board.role_on(mv.from()) {
                Role::Pawn => self.make_piece_move(&mut san, Role::Pawn, mv),
                Role::Knight => self.make_piece_move(&mut san, Role::Knight, mv),
                Role::Bishop => self.make_piece_move(&mut san, Role::Bishop, mv),
                Role::Rook => self.make_piece_move(&mut san, Role::Rook, mv),
                Role::Queen => self.make_piece_move(&mut san, Role::Queen, mv),
                Role::King => self.make_piece_move(&mut san, Role::King, mv),
            },
        }
        if self.is_check() {
            san.push(if self.count_legal_moves() == 0 { b'#' } else { b'+' });
        }
        san
    }

    #[inline(always)]
    fn make_piece_move(&mut self, san: &mut San, role: Role, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let captures = self.board.occupied().contains(mv.victim_square());
        let (mut with_file, mut with_rank) = (captures, false);
        if role != Role::Pawn {
            san.push(role.letter());
            let mut rivals = self.origins(role, to) & !from.bit();
            if rivals.any() {
                rivals = self.legal_origins_within(role, rivals, to);
            }
            with_rank = (rivals & Bitboard::file(from.file())).any();
            with_file = rivals.any() && (!with_rank || (rivals & Bitboard::rank(from.rank())).any());
        }
        san.push_if(with_file, b'a' + from.file());
        san.push_if(with_rank, b'1' + from.rank());
        san.push_if(captures, b'x');
        push_square(san, to);
        if let (Role::Pawn, Some(piece)) = (role, mv.promotion()) {
            san.push(b'=');
            san.push(piece.letter());
        }
        self.make_moving(role, mv);
    }
}
