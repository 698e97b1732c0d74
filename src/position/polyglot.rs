//! The key of opening books. It is worked out on demand, so make pays nothing for it.

use super::Position;
use super::polyglot_numbers::{CASTLING, EN_PASSANT, PIECES, WHITE_TO_MOVE};
use crate::attacks;
use crate::types::{Color, Move, Role, Square};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[inline(always)]
fn key_of_piece(color: Color, role: Role, square: Square) -> u64 {
    PIECES[role as usize * 128 + color.pick(64, 0) + square.index()]
}

impl Position {
    /// The position's key in Polyglot opening books. As that format says, the en passant square
    /// counts when a pawn stands ready to capture, even a pinned one.
    ///
    /// The format has no keys for variants. There this is a hash that no book has, and is not to be stored.
    ///
    /// ```
    /// assert_eq!(quintessence_chess::Position::new().polyglot_key(), 0x463b96181691fc9c);
    /// ```
    pub fn polyglot_key(&self) -> u64 {
        self.key_of_pieces() ^ self.key_of_rights()
    }

    pub(crate) fn key_of_pieces(&self) -> u64 {
        let mut key = 0;
        for role in Role::ALL {
            for square in self.board.role(role) {
                key ^= key_of_piece(self.board.color_on(square), role, square);
            }
        }
        key
    }

    /// Plays a legal move of standard chess, and returns what becomes of `key`, the key of the pieces.
    pub(crate) fn make_keeping_key(&mut self, mv: Move, key: u64) -> u64 {
        if !mv.is_plain() {
            self.make_unchecked(mv);
            return self.key_of_pieces();
        }
        let (us, role) = (self.turn, self.board.role_on(mv.from()));
        let taken =
            self.make_moving(role, mv).captured.map_or(0, |victim| key_of_piece(!us, victim, mv.to()));
        key ^ taken ^ key_of_piece(us, role, mv.from()) ^ key_of_piece(us, role, mv.to())
    }

    /// The part for the turn, castling and en passant, and for a variant's own state.
    pub(crate) fn key_of_rights(&self) -> u64 {
        let mut key = self.turn.pick(WHITE_TO_MOVE, 0);
        for rook in self.castling {
            let color = Color::white_if(rook.rank() == 0);
            let queenside = self.board.king(color).is_some_and(|king| rook < king);
            key ^= CASTLING[color as usize * 2 + usize::from(queenside)];
        }
        if let Some(square) = self.passed.first()
            && (attacks::pawn_attackers(self.turn, square) & self.board.pieces(self.turn, Role::Pawn)).any()
        {
            key ^= EN_PASSANT[usize::from(square.file())];
        }
        if !self.is_standard() {
            key ^= BuildHasherDefault::<DefaultHasher>::new().hash_one(self.state);
        }
        key
    }
}
