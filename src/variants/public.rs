//! What the feature `variants` adds to the crate's interface.

use super::atomic::blast;
use crate::error::Error;
use crate::position::Position;
use crate::types::{Bitboard, Color, Move, Role, Variant};
use crate::variant_state::VariantState;

impl Position {
    /// The position that a game of `variant` starts from.
    ///
    /// ```
    /// use quintessence_chess::{Color, Game, Position, Role, Variant};
    ///
    /// let mut game = Game::from(Position::start_of(Variant::Crazyhouse));
    /// for san in ["e4", "d5", "exd5", "Qxd5"] {
    ///     game.play_text(san)?;
    /// }
    /// assert_eq!(game.position().pocket(Color::White, Role::Pawn), 1);
    /// game.play_text("P@e4")?;
    /// assert_eq!(game.position().fen(), "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn start_of(variant: Variant) -> Position {
        Position::usual_start(variant)
    }

    /// The rules that it is played under.
    pub const fn variant(&self) -> Variant {
        self.state().variant
    }

    /// The variant, with what it adds to the position.
    pub const fn variant_state(&self) -> &VariantState {
        self.state()
    }

    /// How many of a `role` that side may drop. Outside Crazyhouse there are none.
    pub fn pocket(&self, color: Color, role: Role) -> u32 {
        self.state().pocket(color, role)
    }

    /// The checks that `color` has given. Only Three-check counts them.
    pub const fn checks_given(&self, color: Color) -> u32 {
        self.state().checks_given(color)
    }

    /// The squares where the side to move may drop a `role` from its pocket.
    pub fn drop_targets(&self, role: Role) -> Bitboard {
        self.legal_moves().iter().filter(|mv| mv.dropped() == Some(role)).map(|mv| mv.to()).collect()
    }

    /// The squares that a legal capture in Atomic blows up: its target, and those around it with any piece but
    /// a pawn. No other move has any.
    pub fn exploded(&self, mv: Move) -> Bitboard {
        let explodes = self.variant() == Variant::Atomic && self.captured(mv).is_some();
        (blast(&self.board, mv.to()) & !mv.from().bit()).only_if(explodes)
    }

    /// [`Position::polyglot_key`], or an error in a variant, for which that format has no keys.
    pub fn checked_polyglot_key(&self) -> Result<u64, Error> {
        self.require_standard("A Polyglot key").map(|()| self.polyglot_key())
    }
}
