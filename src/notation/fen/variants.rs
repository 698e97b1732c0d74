//! Reads what the variants add to a FEN: pockets, promotion marks and check counts, in every dialect.

use super::fields::next_field;
use crate::error::{Error, FenField};
use crate::setup::Report;
use crate::text::{excerpt, parse_number};
use crate::types::{Bitboard, Color, Piece, Variant};
use crate::variant_state::{CHECKS, VariantState, WINNING_CHECKS, check_check_count, misplaced};

impl Report {
    #[inline(always)]
    pub(super) fn is_under(&self, variant: Variant) -> bool {
        self.setup.state().variant == variant
    }

    fn change_state(&mut self, change: impl FnOnce(&mut VariantState) -> Result<(), Error>) {
        let mut state = *self.setup.state();
        self.faults.extend(change(&mut state).err());
        self.setup.set_state(state);
    }

    /// Takes the pockets, if they are next in the first field. They stand in brackets, or as Lichess has it
    /// after a slash that ends the last rank.
    pub(super) fn read_pockets(&mut self, text: &mut &[u8], is_last_rank: bool) {
        if !(text.starts_with(b"[") || is_last_rank && text.starts_with(b"/")) {
            return;
        }
        let field = next_field(text);
        let letters = match field {
            b"[-]" => &[],
            [b'[', letters @ .., b']'] | [b'/', letters @ ..] => letters,
            _ => field,
        };
        let pieces: Option<Vec<Piece>> = letters.iter().map(|&letter| Piece::from_letter(letter)).collect();
        let Some(pieces) = pieces else {
            let message = format_args!("the pockets '{}' are not a list of piece letters", excerpt(field));
            return self.malformed(FenField::Board, message);
        };
        self.change_state(|state| {
            pieces.iter().try_for_each(|&Piece { color, role }| {
                state.set_pocket(color, role, state.pocket(color, role) + 1)
            })
        });
    }

    /// Takes a `~` that follows the piece on `square`, which is empty if it follows none.
    pub(super) fn read_promotion_mark(&mut self, square: Bitboard) {
        if square.is_empty() {
            self.malformed(FenField::Board, format_args!("a promotion mark '~' follows no piece"));
        } else {
            self.change_state(|state| state.set_promoted(state.promoted | square));
        }
    }

    /// Whether `text` is the check counts of Three-check, under other rules. That is a fault.
    pub(super) fn refuses_checks(&mut self, text: &[u8]) -> bool {
        let refuses =
            matches!(text, [b'+', _, b'+', _] | [_, b'+', _]) && !self.is_under(Variant::ThreeCheck);
        if refuses {
            self.faults.push(misplaced(FenField::Text, CHECKS));
        }
        refuses
    }

    /// Takes the next field if it holds check counts, and says whether it did. `2+1` are the checks that White
    /// and Black still need, and Lichess's `+1+2` those that they have given.
    pub(super) fn read_checks(&mut self, text: &mut &[u8]) -> bool {
        let mut rest = *text;
        let field = next_field(&mut rest);
        let (counts, are_given) = field.strip_prefix(b"+").map_or((field, false), |counts| (counts, true));
        let Some(plus) = counts.iter().position(|&byte| byte == b'+') else { return false };
        let [Some(white), Some(black)] = [&counts[..plus], &counts[plus + 1..]].map(parse_number) else {
            return false;
        };
        *text = rest;
        self.change_state(|state| {
            Color::ALL.into_iter().zip([white, black]).try_for_each(|(color, count)| {
                check_check_count(count)?;
                state.set_checks_given(
                    color,
                    if are_given { count } else { u32::from(WINNING_CHECKS) - count },
                )
            })
        });
        true
    }
}
