//! Exports for building the tree of a game that was read. It starts from the working position.

use crate::notation::Naming;
use crate::pgn::replay::Replay;
use crate::pgn::write::order::Movetext;
use crate::wasm::shared::{Constants, Shared, workspace};
use wasm_bindgen::prelude::*;

pub(super) const SHARED: Constants = &[("COMMON_NAMINGS", Shared::Number(Naming::COMMON))];

/// All that it takes to build the tree of a tape that was read: the index at which the comments start, and their
/// length in bytes; the entries in the export format's order, each move followed by its naming; and the comments.
#[wasm_bindgen]
pub fn pgn_unfold(tape: &[u16], comments: &[u8]) -> Vec<u32> {
    let Movetext { tape, comments } = Movetext::arranged(tape, comments);
    let mut replay = Replay::new(&workspace().position);
    let mut words = Vec::with_capacity(3 + 2 * tape.len() + comments.len() / 4);
    words.extend([0, comments.len() as u32]);
    for (index, &entry) in tape.iter().enumerate() {
        words.push(entry.into());
        if let Some(Naming(number)) = replay.step(entry, &tape[index + 1..]) {
            words.push(number);
        }
    }
    words[0] = words.len() as u32;
    let (fours, rest) = comments.as_chunks();
    words.extend(fours.iter().copied().map(u32::from_le_bytes));
    words.push(rest.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)));
    words
}

/// Puts the SAN of a naming in the buffer, and returns its length.
#[wasm_bindgen]
pub fn spell_naming(naming: u32) -> usize {
    workspace().put_move(Naming(naming).san())
}
