//! Who has the pieces to mate, wherever they stand.

use crate::position::Position;
use crate::types::{Bitboard, Color, Role};

impl Position {
    /// Whether `color` could mate with the pieces on the board, given the other side's help.
    /// It only counts them: [`Position::can_mate`] also looks at where they stand.
    /// In a variant it is whether `color` has the material to win in any way.
    pub fn has_mating_material(&self, color: Color) -> bool {
        if !self.is_standard() {
            return self.can_win_variant(color);
        }
        let board = &self.board;
        let ours = board.side(color) & !board.role(Role::King);
        let theirs = board.side(!color) & !board.role(Role::King);
        let (knights, bishops) = (board.role(Role::Knight), board.role(Role::Bishop));
        if (ours & !knights & !bishops).any() {
            true
        } else if (ours & knights).any() {
            // A lone knight needs an enemy piece to take the king's last square; a queen there would capture it.
            ours.several() || (theirs & !board.role(Role::Queen)).any()
        } else {
            // Bishops on one shade need a blocker on the other that cannot step into the check.
            let on_both_shades = (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any();
            ours.any() && (on_both_shades || (knights | board.role(Role::Pawn)).any())
        }
    }

    /// Whether neither side has the pieces to mate.
    pub fn is_insufficient_material(&self) -> bool {
        !Color::ALL.into_iter().any(|color| self.has_mating_material(color))
    }
}
