//! The exports that only `/variants` has. js/core/variants.ts declares them.

use super::core::load_fen;
use super::extras::unpack_setup;
use super::shared::{answer, decode, side, workspace};
use crate::error::Error;
use crate::notation::CastlingStyle;
use crate::position::Position;
use crate::setup::Setup;
use crate::types::{Bitboard, Color, Role, Square, Variant};
use crate::variant_state::VariantState;
use wasm_bindgen::prelude::*;

/// The index of the working position's variant.
#[wasm_bindgen]
pub fn variant() -> u32 {
    workspace().position.variant() as u32
}

/// Writes the FEN of a variant's start, and returns its length.
#[wasm_bindgen]
pub fn start_fen(variant: u32) -> usize {
    workspace().put(Position::start_of(Variant::from_index(variant)).fen().as_bytes())
}

/// As `read_fen`, for a variant.
#[wasm_bindgen]
pub fn read_variant_fen(length: usize, rules_index: u32, strict: bool, variant: u32) -> bool {
    load_fen(Variant::from_index(variant), length, rules_index, strict)
}

/// How far back the position may have stood.
#[wasm_bindgen]
pub fn reversible_plies() -> usize {
    workspace().position.reversible_plies()
}

/// How many of a role that side may drop.
#[wasm_bindgen]
pub fn pocket(color: u32, role: u32) -> u32 {
    Role::from_index(role).map_or(0, |role| workspace().position.pocket(side(color), role))
}

/// The checks that a side has given.
#[wasm_bindgen]
pub fn checks_given(color: u32) -> u32 {
    workspace().position.checks_given(side(color))
}

fn list(squares: impl FnOnce(&Position) -> Bitboard) -> usize {
    let workspace = &mut *workspace();
    workspace.put_squares(squares(&workspace.position))
}

/// Lists the promoted pieces.
#[wasm_bindgen]
pub fn promoted() -> usize {
    list(|position| position.variant_state().promoted())
}

/// Lists where a role may be dropped.
#[wasm_bindgen]
pub fn drop_targets(role: u32) -> usize {
    list(|position| Role::from_index(role).map_or(Bitboard::EMPTY, |role| position.drop_targets(role)))
}

/// Lists the squares that a legal move blows up.
#[wasm_bindgen]
pub fn exploded(code: u32) -> usize {
    list(|position| position.exploded(decode(code)))
}

/// Leaves an error to take, unless the game is standard chess. The text buffer names what was asked for.
#[wasm_bindgen]
pub fn require_standard(length: usize) -> bool {
    let workspace = &*workspace();
    answer(workspace.position.require_standard(workspace.text(length))).is_some()
}

/// A setup's squares in the text buffer are followed by a byte for each that is 1 if its piece is promoted,
/// the variant's index, and for each side six counts of its pocket and its checks.
fn unpack_state(bytes: &[u8]) -> Result<VariantState, Error> {
    let (marks, rest) = bytes[64..].split_at(64);
    let mut state = VariantState::new(Variant::from_index(rest[0].into()));
    state.set_promoted((0..64).map(Square::new).filter(|square| marks[square.index()] == 1).collect())?;
    for (color, counts) in Color::ALL.into_iter().zip(rest[1..].chunks(7)) {
        for role in Role::ALL {
            state.set_pocket(color, role, counts[role as usize].into())?;
        }
        state.set_checks_given(color, counts[6].into())?;
    }
    Ok(state)
}

/// As `read_setup`, for a setup with a variant.
#[wasm_bindgen]
pub fn read_variant_setup(
    turn: u32,
    en_passant: u32,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
    strict: bool,
) -> bool {
    let workspace = &mut *workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    let read = unpack_state(&workspace.bytes)
        .and_then(|variant| Position::from_report(&Setup { variant, ..setup }.inspect(), strict));
    answer(read).map(|position| workspace.snapshot.set(&position)).is_some()
}

/// As `setup_fen`, for a setup with a variant, and as an answer.
#[wasm_bindgen]
pub fn variant_setup_fen(
    turn: u32,
    en_passant: u32,
    halfmoves: u32,
    fullmoves: u32,
    chess960: bool,
) -> Option<usize> {
    let workspace = &mut *workspace();
    let setup = unpack_setup(&workspace.bytes, turn, en_passant, [halfmoves, fullmoves], chess960);
    let variant = answer(unpack_state(&workspace.bytes))?;
    Some(workspace.put(Setup { variant, ..setup }.fen(CastlingStyle::Portable).as_bytes()))
}
