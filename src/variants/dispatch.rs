//! Picks a position's rules at run time.

use super::antichess::Antichess;
use super::atomic::Atomic;
use super::crazyhouse::Crazyhouse;
use super::horde::Horde;
use super::king_of_the_hill::KingOfTheHill;
use super::racing_kings::RacingKings;
use super::rules::{VariantEnd, VariantRules};
use super::three_check::ThreeCheck;
use crate::error::IllegalReason;
use crate::movegen::{Count, MoveList, Sink};
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Color, IfVariants, Move, Role, Square, Variant};
use crate::variant_state::VariantState;

struct Standard;

impl VariantRules for Standard {}

/// Evaluates `$body` with `$rules` as the type that has the rules of `$variant`.
macro_rules! under {
    ($variant:expr, $rules:ident => $body:expr) => {
        under!($variant, $rules => $body;
            Standard Crazyhouse Atomic Antichess ThreeCheck KingOfTheHill Horde RacingKings)
    };
    ($variant:expr, $rules:ident => $body:expr; $($name:ident)*) => {
        match $variant {
            $(Variant::$name => {
                type $rules = $name;
                $body
            })*
        }
    };
}

impl Report {
    pub(crate) fn check_variant_board(&mut self) {
        under!(self.setup.state().variant, R => R::check_board(self));
    }
}

impl Position {
    /// The position that a game of `variant` starts from, if the build has the variants.
    #[inline]
    pub(crate) fn usual_start(variant: Variant) -> Position {
        let start = Position { state: IfVariants::new(VariantState::new(variant)), ..Position::START };
        if start.is_standard() {
            return start;
        }
        let board = under!(variant, R => R::START);
        let may_castle = |color: &Color| variant.has_castling() && board.king(*color).is_some();
        let rooks =
            Color::ALL.into_iter().filter(may_castle).flat_map(|color| board.pieces(color, Role::Rook));
        Position { board, castling: rooks.collect(), ..start }
    }

    /// Hands each legal move to `sink`.
    #[inline(never)]
    pub(crate) fn variant_moves(&self, sink: &mut impl Sink) {
        under!(self.state().variant, R => if R::end(self).is_none() { R::moves(self, sink) });
    }

    /// Perft at depth 2, where nearly all of its time goes. It picks the rules once for all the moves.
    #[inline(never)]
    pub(crate) fn count_variant_replies(&self) -> u32 {
        let (mut moves, mut count) = (MoveList::new(), Count(0));
        self.legal_moves_into(&mut moves);
        under!(self.state().variant, R => for &mv in &moves {
            let mut child = self.duplicate();
            R::make(&mut child, mv);
            if R::end(&child).is_none() {
                R::moves(&child, &mut count);
            }
        });
        count.0
    }

    /// Whether the side to move would have a move, had the variant's own ending not come.
    pub(crate) fn could_move(&self) -> bool {
        let mut count = Count(0);
        under!(self.state().variant, R => R::moves(self, &mut count));
        count.0 > 0
    }

    /// The variant's own ending, if the game has reached it. No move is legal then.
    #[inline(always)]
    pub(crate) fn variant_end(&self) -> Option<VariantEnd> {
        if self.is_standard() { None } else { self.find_variant_end() }
    }

    fn find_variant_end(&self) -> Option<VariantEnd> {
        under!(self.state().variant, R => R::end(self).or_else(|| {
            (R::STALEMATE_WINS && !self.could_move()).then_some(VariantEnd { winner: Some(self.turn) })
        }))
    }

    pub(crate) fn variant_has_checks(&self) -> bool {
        under!(self.state().variant, R => R::has_checks(&self.board))
    }

    #[inline(never)]
    pub(crate) fn make_variant(&mut self, mv: Move) -> Undo {
        under!(self.state().variant, R => R::make(self, mv))
    }

    #[inline(never)]
    pub(crate) fn unmake_variant(&mut self, mv: Move, undo: Undo) {
        under!(self.state().variant, R => R::unmake(self, mv, undo));
    }

    pub(crate) fn can_win_variant(&self, color: Color) -> bool {
        under!(self.state().variant, R => R::can_win(self, color))
    }

    pub(crate) fn variant_refusal(
        &self,
        role: Role,
        from: Square,
        to: Square,
    ) -> Option<(IllegalReason, &'static str)> {
        under!(self.state().variant, R => R::refusal(self, role, from, to))
    }
}
