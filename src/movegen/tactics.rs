//! What a search asks about a move before it plays it.

use crate::position::Position;
use crate::types::{Move, Role};

impl Position {
    /// What a legal move captures.
    ///
    /// ```
    /// use quintessence_chess::{Position, Role};
    ///
    /// let position = Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?;
    /// assert_eq!(position.captured(position.parse_move("exd6")?), Some(Role::Pawn));
    /// assert_eq!(position.captured(position.parse_move("e6")?), None);
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn captured(&self, mv: Move) -> Option<Role> {
        let square = mv.victim_square();
        let is_capture = mv != Move::NULL && self.board.side(!self.turn).contains(square);
        is_capture.then(|| self.board.role_on(square))
    }

    /// Whether a legal move gives check.
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after(mv).is_check()
    }
}
