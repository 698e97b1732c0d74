//! The games that one chunk completes, as one buffer: JavaScript is slow to make them. js/pgn/records.ts reads it.
//!
//! It starts with the number of games that were read, skipped ones too. Each record then starts at an even offset:
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 2 × 8 | The game's range |
//! | 4 | Its flags |
//! | 5 × 4 | Where in the buffer each of the parts ends |
//! | The parts | The tape; the main line, unless that is all of it; the tags; the comments; and, in JSON, any FEN, its variant and errors |

use crate::notation::fen::CastlingStyle;
use crate::pgn::{Game, OnGame, Reader, tape};
use crate::position::Position;
use crate::setup::Setup;
use crate::wasm::shared::{Constants, ErrorData, Shared, json};

/// From the lowest bit up.
pub(super) const SHARED: Constants = &[(
    "BATCH_FLAGS",
    Shared::Names(&[
        "only-moves",
        "chess960",
        "tags-only",
        "cut-short",
        "start-refused",
        "counts-pawns",
        "range",
    ]),
)];

pub(super) struct Batch(Vec<u8>);

impl Batch {
    /// The games that `read` gets from `reader`.
    #[inline(never)]
    pub fn of(reader: &mut Reader, read: &dyn Fn(&mut Reader, &mut OnGame)) -> Vec<u8> {
        let (mut batch, read_before) = (Batch(Vec::with_capacity(1 << 14)), reader.games_read());
        batch.add_word(0);
        read(reader, &mut |game| batch.add(game));
        batch.0[..4].copy_from_slice(&((reader.games_read() - read_before) as u32).to_le_bytes());
        batch.0
    }

    fn add(&mut self, game: &Game) {
        let has_only_moves = game.tape.iter().fold(0, |bits, entry| bits | entry) < tape::OPEN;
        let flags = [
            has_only_moves,
            game.start.chess960,
            game.tags_only,
            game.is_cut,
            game.is_start_refused,
            game.counts_pawns,
            game.range.is_some(),
        ];
        let moves = if has_only_moves { Vec::new() } else { tape::mainline(&game.tape) };
        let details = details(game);
        let (lines, texts) = ([&game.tape, &moves], [&game.tags, &game.comments, details.as_bytes()]);

        let range = game.range().unwrap_or_default();
        for offset in [range.start, range.end] {
            self.add_word(offset as u32);
            self.add_word((offset >> 32) as u32);
        }
        self.add_word(flags.iter().rfold(0, |bits, &flag| bits << 1 | u32::from(flag)));
        let mut end = self.0.len() + 5 * 4;
        for length in [2 * lines[0].len(), 2 * lines[1].len(), texts[0].len(), texts[1].len(), texts[2].len()]
        {
            end += length;
            self.add_word(end as u32);
        }
        lines.iter().for_each(|line| self.add_entries(line));
        texts.iter().for_each(|text| self.add_bytes(text));
        self.add_bytes(&[0][..end % 2]);
    }

    #[inline(never)]
    fn add_word(&mut self, word: u32) {
        self.0.extend_from_slice(&word.to_le_bytes());
    }

    #[inline(never)]
    fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline(never)]
    fn add_entries(&mut self, entries: &[u16]) {
        let start = self.0.len();
        self.0.resize(start + 2 * entries.len(), 0);
        for (slot, entry) in self.0[start..].as_chunks_mut().0.iter_mut().zip(entries) {
            *slot = entry.to_le_bytes();
        }
    }
}

/// Nothing for a sound game from the usual start.
fn details(game: &Game) -> String {
    let start = &game.start;
    // The passed square is kept as it was loaded, as the Polyglot key counts it.
    let fen = (*start != Position::START || start.chess960)
        .then(|| Setup { en_passant: start.passed_square(), ..start.setup() }.fen(CastlingStyle::Portable));
    if fen.is_none() && game.errors.is_empty() {
        return String::new();
    }
    let errors: Vec<_> = game.errors.iter().map(ErrorData::from).collect();
    json(&(fen.as_deref(), start.state().variant.name(), errors))
}
