//! The games that one chunk completes, as one buffer: JavaScript is slow to make them. js/pgn/records.ts reads it.
//!
//! It starts with the number of games that were read, skipped ones too. Each record then starts at an even offset:
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 2 × 8 | The game's range, as floats |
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
    pub fn of(reader: &mut Reader, read: impl FnOnce(&mut Reader, &mut OnGame)) -> Vec<u8> {
        let (mut batch, read_before) = (Batch(Vec::with_capacity(1 << 14)), reader.games_read());
        batch.0.extend([0; 4]);
        read(reader, &mut |game| batch.add(game));
        batch.set(0, (reader.games_read() - read_before) as usize);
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
        let range = game.range().unwrap_or_default();
        self.0.resize(self.0.len().next_multiple_of(2), 0);
        self.0.extend((range.start as f64).to_le_bytes());
        self.0.extend((range.end as f64).to_le_bytes());
        self.0.extend(flags.iter().rfold(0, |bits, &flag| bits << 1 | u32::from(flag)).to_le_bytes());

        let ends = self.0.len();
        self.0.extend([0; 5 * 4]);
        self.add_entries(&game.tape);
        self.set(ends, self.0.len());
        if !has_only_moves {
            let mut moves = Vec::with_capacity(game.tape.len());
            game.mainline().for_each(|mv| moves.push(mv.code()));
            self.add_entries(&moves);
        }
        self.set(ends + 4, self.0.len());
        for (index, part) in [&game.tags, &game.comments, details(game).as_bytes()].into_iter().enumerate() {
            self.0.extend_from_slice(part);
            self.set(ends + 8 + 4 * index, self.0.len());
        }
    }

    fn add_entries(&mut self, entries: &[u16]) {
        let start = self.0.len();
        self.0.resize(start + 2 * entries.len(), 0);
        for (slot, entry) in self.0[start..].as_chunks_mut().0.iter_mut().zip(entries) {
            *slot = entry.to_le_bytes();
        }
    }

    fn set(&mut self, offset: usize, number: usize) {
        self.0[offset..offset + 4].copy_from_slice(&(number as u32).to_le_bytes());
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
