//! The key of opening books. It is worked out on demand, so make pays nothing for it.

use super::Position;
use super::polyglot_numbers::{CASTLING, EN_PASSANT, PIECES, WHITE_TO_MOVE};
use crate::attacks;
use crate::types::{Color, Role, Square};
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
        let mut key = self.turn.pick(WHITE_TO_MOVE, 0);
        for role in Role::ALL {
            for square in self.board.role(role) {
                key ^= key_of_piece(self.board.color_on(square), role, square);
            }
        }
        key ^ self.key_of_rights()
    }

    /// What turns the key of `earlier` into this one, in standard chess. After one move that is far less work than a whole key.
    pub(crate) fn polyglot_change_from(&self, earlier: &Position) -> u64 {
        let (old, new) = (&earlier.board, &self.board);
        // In Chess960, castling may only swap king and rook.
        let changed = old.colors[0] ^ new.colors[0]
            | old.colors[1] ^ new.colors[1]
            | old.role(Role::King) ^ new.role(Role::King);
        let mut change = earlier.turn.pick(WHITE_TO_MOVE, 0) ^ self.turn.pick(WHITE_TO_MOVE, 0);
        for board in [old, new] {
            for square in changed & board.occupied() {
                change ^= key_of_piece(board.color_on(square), board.role_on(square), square);
            }
        }
        if earlier.castling != self.castling || (earlier.passed | self.passed).any() {
            change ^= earlier.key_of_rights() ^ self.key_of_rights();
        }
        change
    }

    /// The part for castling and en passant, and for a variant's own state.
    fn key_of_rights(&self) -> u64 {
        let mut key = 0;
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
