use crate::error::{Error, ErrorKind, FenField};
use crate::types::{Bitboard, Color, Role, Variant};
use std::fmt::Arguments;

/// The most pieces that a Crazyhouse position may have, on the board and in the pockets together.
pub const MAX_CRAZYHOUSE_PIECES: u32 = 64;

/// The checks that win in Three-check.
pub(crate) const WINNING_CHECKS: u8 = 3;

/// A variant, with what it adds to a position: Crazyhouse's pockets and promoted pieces, and
/// Three-check's counts. It refuses what the variant does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VariantState {
    pub(crate) promoted: Bitboard,
    /// By side, and by role from pawn to queen.
    pub(crate) pockets: [[u8; 5]; 2],
    /// By the side that gave them.
    pub(crate) checks: [u8; 2],
    pub(crate) variant: Variant,
}

impl VariantState {
    pub(crate) const STANDARD: VariantState = VariantState::new(Variant::Standard);

    /// Empty pockets, no promoted piece and no checks.
    pub const fn new(variant: Variant) -> VariantState {
        VariantState { promoted: Bitboard::EMPTY, pockets: [[0; 5]; 2], checks: [0; 2], variant }
    }

    /// The rules.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// How many of a `role` that side may drop.
    pub fn pocket(&self, color: Color, role: Role) -> u32 {
        self.pockets[color as usize].get(role as usize).map_or(0, |&count| count.into())
    }

    /// The pieces that were pawns, and go to a pocket as pawns.
    pub const fn promoted(&self) -> Bitboard {
        self.promoted
    }

    /// The checks that `color` has given.
    pub const fn checks_given(&self, color: Color) -> u32 {
        self.checks[color as usize] as u32
    }

    /// Sets one count of a pocket. Both together hold at most [`MAX_CRAZYHOUSE_PIECES`], and no king.
    pub fn set_pocket(&mut self, color: Color, role: Role, count: u32) -> Result<(), Error> {
        if count == self.pocket(color, role) {
            return Ok(());
        }
        self.require(Variant::Crazyhouse, FenField::Board, POCKETS)?;
        if role == Role::King {
            return Err(impossible(FenField::Board, format_args!("a pocket cannot hold a king")));
        }
        check_piece_count((self.pieces_in_pockets() - self.pocket(color, role)).saturating_add(count))?;
        self.pockets[color as usize][role as usize] = count as u8;
        Ok(())
    }

    /// Marks the pieces on `squares` as promoted, and no others.
    pub fn set_promoted(&mut self, squares: Bitboard) -> Result<(), Error> {
        if squares.any() {
            self.require(Variant::Crazyhouse, FenField::Board, POCKETS)?;
        }
        self.promoted = squares;
        Ok(())
    }

    /// Sets the checks that `color` has given, from 0 to 3.
    pub fn set_checks_given(&mut self, color: Color, count: u32) -> Result<(), Error> {
        if count > 0 {
            self.require(Variant::ThreeCheck, FenField::Text, CHECKS)?;
        }
        check_check_count(count)?;
        self.checks[color as usize] = count as u8;
        Ok(())
    }

    pub(crate) fn pieces_in_pockets(&self) -> u32 {
        self.pockets.as_flattened().iter().map(|&count| u32::from(count)).sum()
    }

    /// Refuses `parts`, which only `owner` has, in any other variant.
    fn require(&self, owner: Variant, field: FenField, parts: &str) -> Result<(), Error> {
        if self.variant == owner { Ok(()) } else { Err(misplaced(field, parts)) }
    }
}

pub(crate) const POCKETS: &str = "crazyhouse pockets and promotion marks";
pub(crate) const CHECKS: &str = "three-check counts";

/// The fault of `parts` that the rules in use do not have.
#[cold]
pub(crate) fn misplaced(field: FenField, parts: &str) -> Error {
    let message = format_args!("{parts} are not supported here: {}", Variant::ADVICE);
    Error::in_fen(ErrorKind::UnsupportedVariant, field, None, message)
}

fn impossible(field: FenField, message: Arguments) -> Error {
    Error::in_fen(ErrorKind::IllegalPosition, field, None, message)
}

pub(crate) fn check_piece_count(count: u32) -> Result<(), Error> {
    if count <= MAX_CRAZYHOUSE_PIECES {
        return Ok(());
    }
    let message = format_args!(
        "there are too many pieces in the pockets: with those on the board, the limit is {MAX_CRAZYHOUSE_PIECES}"
    );
    Err(Error::in_fen(ErrorKind::LimitExceeded, FenField::Board, None, message))
}

pub(crate) fn check_check_count(count: u32) -> Result<(), Error> {
    if count <= WINNING_CHECKS.into() {
        return Ok(());
    }
    Err(impossible(FenField::Text, format_args!("the check count {count} is out of range, from 0 to 3")))
}
