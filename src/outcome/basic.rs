//! The endings that can be read off a position and its history: mate, material, repetition and quiet moves.

use crate::position::{Position, Undo};
use crate::types::{Bitboard, Color, Move, Role, Variant};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Outcome {
    /// The side to move is mated.
    Checkmate {
        /// The other side.
        winner: Color,
    },
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// The position stands for the fifth time.
    FivefoldRepetition,
    /// Each side has made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
    /// The position stands for the third time, and a draw is claimed.
    ThreefoldRepetition,
    /// Each side has made 50 moves without a capture or a pawn move, and a draw is claimed.
    FiftyMoves,
    /// No series of legal moves ends in mate, as [`Position::is_dead`] proves.
    DeadPosition,
    /// The variant's own ending has come.
    #[cfg(feature = "variants")]
    VariantEnd {
        /// Who won, unless both kings have finished a race.
        winner: Option<Color>,
    },
}

impl Position {
    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && if self.is_standard() { self.count_legal_moves() == 0 } else { !self.could_move() }
    }

    /// The halfmove clock, as far as it draws games. In Crazyhouse it does not.
    #[inline(always)]
    fn quiet_plies(&self) -> u16 {
        if self.state().variant == Variant::Crazyhouse { 0 } else { self.halfmoves }
    }

    /// Whether fifty moves by each side have passed with no capture or pawn move. Mate comes first.
    pub(crate) fn has_fifty_quiet_moves(&self) -> bool {
        self.quiet_plies() >= 100 && !self.is_checkmate()
    }

    /// Whether the side to move has no move, and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0 && self.variant_end().is_none()
    }

    /// How the game has ended, if it has. `claim_draw` adds threefold repetition and the 50-move rule.
    /// [`Position::ending`] also judges a flag fall and a resignation.
    ///
    /// ```
    /// use quintessence_chess::{Outcome, Position};
    ///
    /// let mut position = Position::new();
    /// let mut history = Vec::new();
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
    ///     let mv = position.parse_move(san)?;
    ///     history.push((mv, position.make(mv)?));
    /// }
    /// let repetitions = position.repetitions(history.into_iter().rev());
    /// assert_eq!(position.outcome(repetitions, false), None);
    /// assert_eq!(position.outcome(repetitions, true), Some(Outcome::ThreefoldRepetition));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn outcome(&self, repetitions: u32, claim_draw: bool) -> Option<Outcome> {
        self.judge(repetitions, claim_draw, true)
    }

    /// The same, or without `dead_position` as sites judge it that play such positions on.
    pub(crate) fn judge(&self, repetitions: u32, claim_draw: bool, dead_position: bool) -> Option<Outcome> {
        #[cfg(feature = "variants")]
        if let Some(end) = self.variant_end().filter(|_| !self.is_checkmate()) {
            return Some(Outcome::VariantEnd { winner: end.winner });
        }
        Some(if self.count_legal_moves() == 0 {
            if self.is_check() { Outcome::Checkmate { winner: !self.turn } } else { Outcome::Stalemate }
        } else if self.is_insufficient_material() {
            Outcome::InsufficientMaterial
        } else if repetitions >= 5 {
            Outcome::FivefoldRepetition
        } else if self.quiet_plies() >= 150 {
            Outcome::SeventyFiveMoves
        } else if dead_position && self.is_dead() {
            Outcome::DeadPosition
        } else if claim_draw && repetitions >= 3 {
            Outcome::ThreefoldRepetition
        } else if claim_draw && self.has_fifty_quiet_moves() {
            Outcome::FiftyMoves
        } else {
            return None;
        })
    }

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

    /// How often this position has stood, this time included, given the moves that led here, latest first.
    ///
    /// Positions are the same when pieces, turn, castling rights and legal en passant captures are.
    /// They are compared whole, so no hash collision can end a game.
    pub fn repetitions(&self, latest_first: impl IntoIterator<Item = (Move, Undo)>) -> u32 {
        let mut earlier = *self;
        let mut count = 1;
        for (mv, undo) in latest_first.into_iter().take(self.reversible_plies()) {
            earlier.unmake(mv, undo);
            count += u32::from(earlier.is_repetition_of(self));
        }
        count
    }

    /// How far back this position may have stood. In Crazyhouse, drops can undo any capture or pawn move.
    pub(crate) fn reversible_plies(&self) -> usize {
        if self.state().variant == Variant::Crazyhouse { usize::MAX } else { self.halfmoves.into() }
    }
}
