//! The export for writing a tape. The game starts from the working position.

use super::comments::unit_at;
use super::read::limits_from;
use crate::notation::Language;
use crate::pgn::WriteOptions;
use crate::pgn::tape;
use crate::pgn::write::draft::Draft;
use crate::pgn::write::order::Movetext;
use crate::wasm::shared::{answer, workspace};
use wasm_bindgen::prelude::*;

/// The PGN. Tags and comments are UTF-8, each with its terminator. `settings` has the numbers named in the body.
#[wasm_bindgen]
pub fn pgn_write(tags: &[u8], tape: &[u16], comments: &[u8], settings: &[i32]) -> Option<String> {
    let (&[is_as_read, is_start_refused, unit, with_comments, nags, variations, language], limits) =
        settings.split_first_chunk()?;
    let options = WriteOptions {
        comments: with_comments != 0,
        nags: nags != 0,
        variations: variations != 0,
        language: Language::from_index(language as u32),
        partial: true,
        limits: limits_from(limits),
    };
    let movetext = match is_as_read {
        0 => Movetext { tape: tape.to_vec(), comments: comments.to_vec() },
        _ => Movetext::arranged(tape, comments),
    };
    let mut pairs = Vec::new();
    tape::tags(tags).for_each(|tag| pairs.push(tag));
    let (start, is_start_refused) = (&workspace().position, is_start_refused != 0);
    answer(Draft { tags: &pairs, start, movetext, unit: unit_at(unit), is_start_refused }.write(&options))
}
