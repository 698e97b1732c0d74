//! Hands the build every constant that JavaScript shares, so that none is written twice.

use super::values::to_js;
use super::{compat, endings, packing, pgn_read, pgn_unfold, pgn_write, text, values, workspace};
use wasm_bindgen::prelude::*;

/// Pairs of a name and a value, from which the build writes js/generated/constants.ts.
#[wasm_bindgen]
pub fn shared_constants() -> JsValue {
    let tables = [
        workspace::SHARED,
        packing::SHARED,
        values::SHARED,
        text::SHARED,
        endings::SHARED,
        compat::SHARED,
        pgn_read::SHARED,
        pgn_unfold::SHARED,
        pgn_write::SHARED,
    ];
    to_js(&tables.into_iter().flatten().collect::<Vec<_>>())
}
