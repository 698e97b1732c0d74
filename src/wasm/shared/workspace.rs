#![expect(unsafe_code, reason = "a fixed address that JavaScript can view")]

use super::names::{Constants, Shared};
use super::packing::Snapshot;
use crate::movegen::{MAX_MOVES, MoveList};
use crate::position::Position;
use crate::text::{Ascii, MAX_TEXT_BYTES};
use crate::types::Bitboard;
use std::cell::{RefCell, RefMut};
use wasm_bindgen::prelude::*;

/// Input that is too long is cut here, and still shows as too long.
const TEXT_CAPACITY: usize = MAX_TEXT_BYTES + 4;

pub(crate) const SHARED: Constants = &[
    ("TEXT_CAPACITY", Shared::Number(TEXT_CAPACITY as u32)),
    ("MAX_MOVES", Shared::Number(MAX_MOVES as u32)),
];

pub(crate) struct Workspace {
    pub position: Position,
    pub snapshot: Snapshot,
    pub moves: MoveList,
    /// Text and lists of squares, in both directions.
    pub bytes: [u8; TEXT_CAPACITY],
}

struct SingleThreaded(RefCell<Workspace>);

// SAFETY: the module is built without atomics, so each instance has one thread.
unsafe impl Sync for SingleThreaded {}

static WORKSPACE: SingleThreaded = SingleThreaded(RefCell::new(Workspace {
    position: Position::START,
    snapshot: Snapshot::EMPTY,
    moves: MoveList::new(),
    bytes: [0; TEXT_CAPACITY],
}));

/// An export borrows it once, and gives it back on return.
#[inline(always)]
pub(crate) fn workspace() -> RefMut<'static, Workspace> {
    WORKSPACE.0.borrow_mut()
}

impl Workspace {
    /// The text that JavaScript wrote. Anything but UTF-8 reads as empty.
    #[inline(never)]
    pub fn text(&self, length: usize) -> &str {
        str::from_utf8(self.bytes.get(..length).unwrap_or_default()).unwrap_or_default()
    }

    /// Hands `bytes` to JavaScript, and returns their number.
    #[inline(never)]
    pub fn put(&mut self, bytes: &[u8]) -> usize {
        if let Some(slots) = self.bytes.get_mut(..bytes.len()) {
            slots.copy_from_slice(bytes);
        }
        bytes.len()
    }

    /// The same for a move's text. A copy of a fixed size needs no call into the engine.
    pub fn put_move(&mut self, text: Ascii<8>) -> usize {
        self.bytes[..8].copy_from_slice(&text.padded());
        text.as_bytes().len()
    }

    /// Hands the numbers of `squares` to JavaScript, and returns how many there are.
    #[inline(never)]
    pub fn put_squares(&mut self, squares: Bitboard) -> usize {
        self.bytes.iter_mut().zip(squares).map(|(slot, square)| *slot = square.index() as u8).count()
    }
}

/// Where the 32-bit words of the snapshot start.
#[wasm_bindgen]
pub fn snapshot_address() -> usize {
    (&raw mut workspace().snapshot).expose_provenance()
}

/// Where the 16-bit move codes start.
#[wasm_bindgen]
pub fn moves_address() -> usize {
    (&raw mut workspace().moves).expose_provenance()
}

/// Where the buffer for text and squares starts.
#[wasm_bindgen]
pub fn bytes_address() -> usize {
    (&raw mut workspace().bytes).expose_provenance()
}
