//! The form in which a module of exports lists the constants that JavaScript must agree on.

use crate::types::{Move, Role};
use serde::Serialize;

/// The value of a constant in js/generated/constants.ts.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum Shared {
    Number(u32),
    /// Names whose index crosses the boundary in their place.
    Names(&'static [&'static str]),
}

/// Constants by their name in TypeScript.
pub(crate) type Constants = &'static [(&'static str, Shared)];

/// The letters that JavaScript knows the roles by, in the order of [`Role`].
pub(crate) const ROLE_NAMES: [&str; Role::ALL.len()] = ["p", "n", "b", "r", "q", "k"];
/// The same for White and Black.
pub(crate) const COLOR_NAMES: [&str; 2] = ["w", "b"];

pub(crate) const SHARED: Constants = &[
    ("ROLES", Shared::Names(&ROLE_NAMES)),
    ("COLORS", Shared::Names(&COLOR_NAMES)),
    ("NULL_MOVE", Shared::Number(Move::NULL.code() as u32)),
];
