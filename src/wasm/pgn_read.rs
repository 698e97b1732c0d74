//! Exports for reading PGN. Several readers may be open at once, each known by a handle.

use super::shared::{Constants, Shared};
use super::values::{ErrorData, to_js};
use super::workspace::workspace;
use crate::notation::fen::CastlingStyle;
use crate::pgn::{Encoding, Game, Limits, Options, Reader, tape};
use crate::position::Position;
use crate::setup::Setup;
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[
    ("TAPE_OPEN", Shared::Number(tape::OPEN as u32)),
    ("TAPE_CLOSE", Shared::Number(tape::CLOSE as u32)),
    ("TAPE_COMMENT", Shared::Number(tape::COMMENT as u32)),
    ("TAPE_NAG", Shared::Number(tape::NAG as u32)),
    ("TAPE_TERMINATOR", Shared::Number(tape::TERMINATOR as u32)),
];

#[wasm_bindgen]
extern "C" {
    /// Receives games. It must copy `tape`, and must not call back into the module.
    pub type GameSink;

    /// `tags` and `comments` are UTF-8. `fen` is empty for the usual start.
    #[wasm_bindgen(method)]
    fn game(
        this: &GameSink,
        tags: &[u8],
        comments: &[u8],
        tape: &[u16],
        fen: &[u8],
        chess960: bool,
        error: JsValue,
    );
}

impl GameSink {
    #[inline(never)]
    fn receive(&self, game: &Game) {
        let start = &game.start;
        // The passed square is kept as it was loaded, as the Polyglot key counts it.
        let fen = (*start != Position::START || start.chess960).then(|| {
            Setup { en_passant: start.passed_square(), ..start.setup() }.fen(CastlingStyle::Portable)
        });
        let fen = fen.as_ref().map_or(&[][..], |fen| fen.as_bytes());
        let error = game.error().map_or(JsValue::UNDEFINED, |error| to_js(&ErrorData::from(error)));
        self.game(&game.tags, &game.comments, &game.tape, fen, start.chess960, error);
    }
}

/// Opens a reader, and returns its handle. `encoding` is an index into Rust's `Encoding`.
/// A limit below zero stands for the default.
#[wasm_bindgen]
pub fn pgn_open(
    tags_only: bool,
    encoding: u32,
    game_bytes: i32,
    nesting: i32,
    tags: i32,
    tag_bytes: i32,
) -> usize {
    let encodings =
        [Encoding::Detect, Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252];
    let encoding = encodings.get(encoding as usize).copied().unwrap_or_default();
    let usual = Limits::default();
    let limits = Limits {
        game_bytes: game_bytes.try_into().unwrap_or(usual.game_bytes),
        nesting: nesting.try_into().unwrap_or(usual.nesting),
        tags: tags.try_into().unwrap_or(usual.tags),
        tag_bytes: tag_bytes.try_into().unwrap_or(usual.tag_bytes),
    };
    let readers = &mut workspace().readers;
    let handle = readers.iter().position(Option::is_none).unwrap_or_else(|| {
        readers.push(None);
        readers.len() - 1
    });
    if let Some(slot) = readers.get_mut(handle) {
        *slot = Some(Box::new(Reader::new(Options { tags_only, encoding, limits })));
    }
    handle
}

/// Reads a chunk. `is_text` marks UTF-8 that came from a string, whatever the reader's encoding.
#[wasm_bindgen]
pub fn pgn_feed(handle: usize, chunk: &[u8], is_text: bool, sink: &GameSink) {
    if let Some(Some(reader)) = workspace().readers.get_mut(handle) {
        let on_game = &mut |game: &Game| sink.receive(game);
        if is_text { reader.feed_utf8(chunk, on_game) } else { reader.feed(chunk, on_game) }
    }
}

/// Hands over the last game, and frees the reader.
#[wasm_bindgen]
pub fn pgn_close(handle: usize, sink: &GameSink) {
    if let Some(reader) = workspace().readers.get_mut(handle).and_then(Option::take) {
        reader.finish(&mut |game| sink.receive(game));
    }
}
