//! Hands the build every constant that JavaScript shares, so that none is written twice.

use super::shared::json;
use super::{chessjs, core, extras, pgn, shared};
use wasm_bindgen::prelude::*;

/// Pairs of a name and a value in JSON, from which the build writes js/generated/constants.ts.
#[wasm_bindgen]
pub fn shared_constants() -> String {
    let groups = [shared::SHARED, core::SHARED, extras::SHARED, &[chessjs::SHARED], pgn::SHARED];
    json(&groups.concat().concat())
}
