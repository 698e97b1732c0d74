//! Exports for reading PGN. Several readers may be open at once, each known by a handle.

use super::values::to_js;
use crate::notation::Language;
use crate::notation::fen::CastlingStyle;
use crate::pgn::{Encoding, Game, LONGEST_GAME, Limits, OnGame, Options, Reader, tape};
use crate::position::Position;
use crate::setup::Setup;
use crate::wasm::shared::ErrorData;
use crate::wasm::shared::{Constants, Shared};
use js_sys::Array;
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

#[wasm_bindgen]
extern "C" {
    /// Receives games. It must not call back into the module.
    pub type GameSink;

    /// A game whose parts lie between these offsets in the next pool, where its comments follow its tags. `fen` is
    /// left out for the usual start, and `errors` if there are none.
    #[wasm_bindgen(method)]
    fn game(
        this: &GameSink,
        tape_start: usize,
        tape_end: usize,
        tags_start: usize,
        tags_end: usize,
        comments_end: usize,
        fen: Option<&str>,
        chess960: bool,
        errors: JsValue,
    );

    /// The parts of the games since the last pool, to be copied.
    #[wasm_bindgen(method)]
    fn pool(this: &GameSink, tapes: &[u16], texts: &[u8]);
}

/// JavaScript is slow to make a buffer, so neighbours share one. It is small, as each of them keeps it alive.
const POOL_BYTES: usize = 16 << 10;

/// Holds the tapes of a few games, and beside them the tags and the comments of each.
struct Pool<'a> {
    tapes: Vec<u16>,
    texts: Vec<u8>,
    sink: &'a GameSink,
}

impl Pool<'_> {
    /// Hands `sink` all the games that `read` gives.
    fn fill(sink: &GameSink, read: impl FnOnce(&mut OnGame)) {
        let (tapes, texts) = (Vec::with_capacity(POOL_BYTES / 2), Vec::with_capacity(POOL_BYTES));
        let mut pool = Pool { tapes, texts, sink };
        read(&mut |game| pool.add(game));
        pool.hand_over();
    }

    fn add(&mut self, game: &Game) {
        if self.size() + 2 * game.tape.len() + game.tags.len() + game.comments.len() > POOL_BYTES {
            self.hand_over();
        }
        self.announce(game);
        self.tapes.extend_from_slice(&game.tape);
        self.texts.extend_from_slice(&game.tags);
        self.texts.extend_from_slice(&game.comments);
    }

    /// In bytes.
    fn size(&self) -> usize {
        2 * self.tapes.len() + self.texts.len()
    }

    /// Tells the sink of the game that comes next.
    fn announce(&self, game: &Game) {
        let start = &game.start;
        // The passed square is kept as it was loaded, as the Polyglot key counts it.
        let fen = (*start != Position::START || start.chess960).then(|| {
            Setup { en_passant: start.passed_square(), ..start.setup() }.fen(CastlingStyle::Portable)
        });
        let errors = match game.errors() {
            [] => JsValue::UNDEFINED,
            errors => errors.iter().map(|error| to_js(&ErrorData::from(error))).collect::<Array>().into(),
        };
        let (tape_start, tags_start) = (self.tapes.len(), self.texts.len());
        let tags_end = tags_start + game.tags.len();
        self.sink.game(
            tape_start,
            tape_start + game.tape.len(),
            tags_start,
            tags_end,
            tags_end + game.comments.len(),
            fen.as_deref(),
            start.chess960,
            errors,
        );
    }

    fn hand_over(&mut self) {
        if self.size() > 0 {
            self.sink.pool(&self.tapes, &self.texts);
            self.tapes.clear();
            self.texts.clear();
        }
    }
}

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
#[wasm_bindgen]
pub fn pgn_open(tags_only: bool, language: u32, encoding: usize, limits: &[i32]) -> usize {
    let encoding = ENCODINGS.get(encoding).copied().unwrap_or_default();
    let limits = limits_from(limits);
    READERS.with_borrow_mut(|readers| {
        let handle = readers.iter().position(Option::is_none).unwrap_or_else(|| {
            readers.push(None);
            readers.len() - 1
        });
        if let Some(slot) = readers.get_mut(handle) {
            let reader = Reader::new(Options { tags_only, encoding, limits });
            *slot = Some(Box::new(reader.with_language(Language::from_index(language))));
        }
        handle
    })
}

/// Reads a chunk. `is_text` marks UTF-8 that came from a string, whatever the reader's encoding.
#[wasm_bindgen]
pub fn pgn_feed(handle: usize, chunk: &[u8], is_text: bool, sink: &GameSink) {
    READERS.with_borrow_mut(|readers| {
        if let Some(Some(reader)) = readers.get_mut(handle) {
            let feed = if is_text { Reader::feed_utf8 } else { Reader::feed };
            Pool::fill(sink, |on_game| feed(reader, chunk, on_game));
        }
    });
}

/// Hands over the last game, and frees the reader.
#[wasm_bindgen]
pub fn pgn_close(handle: usize, sink: &GameSink) {
    if let Some(reader) = READERS.with_borrow_mut(|readers| readers.get_mut(handle)?.take()) {
        Pool::fill(sink, |on_game| reader.finish(on_game));
    }
}
