//! Exports for reading PGN. Several readers may be open at once, each known by a handle.

use super::batch::Batch;
use crate::notation::Language;
use crate::pgn::{Encoding, LONGEST_GAME, Limits, Options, Reader, Unit, tape};
use crate::wasm::shared::{Constants, Shared, workspace};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[
    ("TAPE_OPEN", Shared::Number(tape::OPEN as u32)),
    ("TAPE_CLOSE", Shared::Number(tape::CLOSE as u32)),
    ("TAPE_COMMENT", Shared::Number(tape::COMMENT as u32)),
    ("TAPE_NAG", Shared::Number(tape::NAG as u32)),
    ("TAPE_TERMINATOR", Shared::Number(tape::TERMINATOR as u32)),
    ("PGN_ENCODINGS", Shared::Names(&["utf-16", "utf-8", "utf-16le", "utf-16be", "windows-1252"])),
    ("PGN_LONGEST_GAME", Shared::Number(LONGEST_GAME)),
];

thread_local! {
    /// The open readers, by handle.
    static READERS: RefCell<Vec<Option<Box<Reader>>>> = const { RefCell::new(Vec::new()) };
}

/// In the order of their labels above. Plain "utf-16" names no byte order, so that is left to be detected.
const ENCODINGS: [Encoding; 5] =
    [Encoding::Detect, Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252];

pub(super) fn limits_from(given: &[i32]) -> Limits {
    let limit = |index: usize| u32::try_from(*given.get(index)?).ok();
    let usual = Limits::default();
    Limits {
        game_bytes: limit(0).unwrap_or(usual.game_bytes),
        nesting: limit(1).unwrap_or(usual.nesting),
        tags: limit(2).unwrap_or(usual.tags),
        tag_bytes: limit(3).unwrap_or(usual.tag_bytes),
    }
}

/// Opens a reader, and returns its handle. `language` and `encoding` are indices into their tables.
/// `limits` are in the order of their fields, and one below zero stands for the default.
/// A reader that `searches` looks for the working position.
#[wasm_bindgen]
pub fn pgn_open(tags_only: bool, language: u32, encoding: usize, limits: &[i32], searches: bool) -> usize {
    let encoding = ENCODINGS.get(encoding).copied().unwrap_or_default();
    let mut reader = Reader::new(Options { tags_only, encoding, limits: limits_from(limits) })
        .with_language(Language::from_index(language));
    if searches {
        reader = reader.with_position(&workspace().position);
    }
    READERS.with_borrow_mut(|readers| {
        let handle = readers.iter().position(Option::is_none).unwrap_or_else(|| {
            readers.push(None);
            readers.len() - 1
        });
        readers[handle] = Some(Box::new(reader));
        handle
    })
}

/// Reads a chunk, and returns the [`Batch`] of games that it completes. `is_text` marks UTF-8 that came from a
/// string, whatever the reader's encoding.
#[wasm_bindgen]
pub fn pgn_feed(handle: usize, chunk: &[u8], is_text: bool) -> Vec<u8> {
    READERS.with_borrow_mut(|readers| {
        let Some(Some(reader)) = readers.get_mut(handle) else { return Vec::new() };
        Batch::of(reader, &|reader, on_game| match is_text {
            true => reader.feed_utf8(chunk, Unit::Utf16, on_game),
            false => reader.feed(chunk, on_game),
        })
    })
}

/// Returns the [`Batch`] of the last games, and frees the reader.
#[wasm_bindgen]
pub fn pgn_close(handle: usize) -> Vec<u8> {
    let reader = READERS.with_borrow_mut(|readers| readers.get_mut(handle)?.take());
    reader.map_or(Vec::new(), |mut reader| Batch::of(&mut reader, &Reader::end_input))
}
