//! A king that reaches the centre wins.

use super::rules::{VariantEnd, VariantRules};
use crate::position::Position;
use crate::types::{Bitboard, Role};

/// d4, e4, d5 and e5.
const HILL: Bitboard = Bitboard(0x18_1800_0000);

pub(super) struct KingOfTheHill;

impl VariantRules for KingOfTheHill {
    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        VariantEnd::won_if(|color| (position.board.pieces(color, Role::King) & HILL).any())
    }
}
