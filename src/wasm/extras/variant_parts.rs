//! What a variant adds to the setup in a report.
#![cfg(feature = "variants")]

use crate::types::{Color, Role, Square, Variant};
use crate::variant_state::VariantState;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct VariantParts {
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pockets: Option<BySide<Pocket>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promoted: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checks_given: Option<BySide<u32>>,
}

#[derive(Serialize)]
struct BySide<T> {
    w: T,
    b: T,
}

#[derive(Serialize)]
struct Pocket {
    p: u32,
    n: u32,
    b: u32,
    r: u32,
    q: u32,
    k: u32,
}

fn by_side<T>(value: impl Fn(Color) -> T) -> BySide<T> {
    BySide { w: value(Color::White), b: value(Color::Black) }
}

impl From<&VariantState> for VariantParts {
    fn from(state: &VariantState) -> VariantParts {
        let is = |variant| state.variant == variant;
        let pocket = |color| {
            let [p, n, b, r, q, k] = Role::ALL.map(|role| state.pocket(color, role));
            Pocket { p, n, b, r, q, k }
        };
        VariantParts {
            variant: (!is(Variant::Standard)).then(|| state.variant.name()),
            pockets: is(Variant::Crazyhouse).then(|| by_side(pocket)),
            promoted: is(Variant::Crazyhouse).then(|| state.promoted.into_iter().map(Square::name).collect()),
            checks_given: is(Variant::ThreeCheck).then(|| by_side(|color| state.checks_given(color))),
        }
    }
}
