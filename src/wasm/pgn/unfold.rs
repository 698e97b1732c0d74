//! Exports for building the tree of a game that was read. It starts from the working position.
//!
//! Most strings in a tree are SAN or a bare clock. Both cross as numbers, so that nodes can share them.

use super::write::{NO_UNIT, comments_unit};
use crate::notation::Naming;
use crate::pgn::tape::TERMINATOR;
use crate::pgn::write::order::{Movetext, is_one_ordered_line};
use crate::pgn::write::replay::Replay;
use crate::wasm::shared::workspace;
use crate::wasm::shared::{Constants, Shared};
use wasm_bindgen::prelude::*;

/// Longer clocks are rare, and cross as text.
const CLOCK_HOURS: u16 = 4;
/// The length of a bare clock with its terminator.
const CLOCK_BYTES: usize = "[%clk 0:04:59]".len() + 1;

pub(super) const SHARED: Constants = &[
    ("COMMON_NAMINGS", Shared::Number(Naming::COMMON)),
    ("COMMON_CLOCKS", Shared::Number(CLOCK_HOURS as u32 * 3600)),
];

#[wasm_bindgen]
extern "C" {
    /// Receives a movetext in the export format's order. It may call no export but [`spell_naming`].
    pub type MovetextSink;

    /// `namings` has one for each move. `clocks` has the seconds of each comment if the tape is one ordered
    /// line and all are bare clocks. It is empty otherwise.
    #[wasm_bindgen(method)]
    fn movetext(
        this: &MovetextSink,
        tape: &[u16],
        namings: &[u32],
        comments: &[u8],
        clocks: &[u16],
        unit: i32,
    );
}

/// Hands over all that it takes to build the tree of a tape that was read.
#[wasm_bindgen]
pub fn pgn_unfold(tape: &[u16], comments: &[u8], sink: &MovetextSink) {
    if let Some(clocks) = bare_clocks(comments).filter(|_| is_one_ordered_line(tape)) {
        sink.movetext(tape, &namings(tape), comments, &clocks, NO_UNIT);
    } else {
        let Movetext { tape, comments: texts } = Movetext::arranged(tape, comments);
        sink.movetext(&tape, &namings(&tape), &texts, &[], comments_unit(comments));
    }
}

/// Puts the SAN of a naming in the buffer. It allocates nothing, so a sink's views of memory stay alive.
#[wasm_bindgen]
pub fn spell_naming(naming: u32) -> usize {
    workspace().put_move(Naming(naming).san())
}

fn namings(tape: &[u16]) -> Vec<u32> {
    let (mut replay, mut namings) = (Replay::new(&workspace().position), Vec::with_capacity(tape.len()));
    for (index, &entry) in tape.iter().enumerate() {
        if let Some(Naming(number)) = replay.step(entry, &tape[index + 1..]) {
            namings.push(number);
        }
    }
    namings
}

/// The seconds of each comment, if every one is like `[%clk 0:04:59]`, as in most games from Lichess.
fn bare_clocks(comments: &[u8]) -> Option<Vec<u16>> {
    let (texts, []) = comments.as_chunks::<CLOCK_BYTES>() else { return None };
    let mut clocks = Vec::with_capacity(texts.len());
    for text in texts {
        clocks.push(bare_clock(text)?);
    }
    Some(clocks)
}

/// Each time has one spelling that passes, so the seconds stand for the text.
fn bare_clock(comment: &[u8; CLOCK_BYTES]) -> Option<u16> {
    let &[hours, b':', m10, m1, b':', s10, s1, b']', TERMINATOR] = comment.strip_prefix(b"[%clk ")? else {
        return None;
    };
    let digit = |byte: u8, base: u16| Some(u16::from(byte.wrapping_sub(b'0'))).filter(|&digit| digit < base);
    let sixtieths = |tens, ones| Some(digit(tens, 6)? * 10 + digit(ones, 10)?);
    Some(digit(hours, CLOCK_HOURS)? * 3600 + sixtieths(m10, m1)? * 60 + sixtieths(s10, s1)?)
}
