//! The form in which a module of exports lists the constants that JavaScript must agree on.

use serde::Serialize;

/// The value of a constant in js/generated/constants.ts.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Shared {
    Number(u32),
    /// Names whose index crosses the boundary in their place.
    Names(&'static [&'static str]),
}

/// Constants by their name in TypeScript.
pub(super) type Constants = &'static [(&'static str, Shared)];
