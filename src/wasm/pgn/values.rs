//! Values that are built in JavaScript.

use crate::error::Error;
use crate::wasm::shared::ErrorData;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

/// The value, or the error as plain data.
pub(super) fn or_error<T>(result: Result<T, Error>, convert: impl FnOnce(T) -> JsValue) -> JsValue {
    result.map_or_else(|error| to_js(&ErrorData::from(&error)), convert)
}
