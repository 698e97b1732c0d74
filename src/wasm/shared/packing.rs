//! State in the form that JavaScript keeps. It never leaves the process, so the layout may change.

use super::names::{Constants, Shared};
use crate::board::Board;
use crate::position::{Position, Undo};
use crate::setup::MAX_FULLMOVES;
use crate::types::{Bitboard, Color, IfVariants, Move, Role};
use crate::variant_state::VariantState;
use std::mem::offset_of;

/// The move is the low bits of a history entry's first word.
const MOVE_MASK: u32 = 0x7fff;

/// Offsets are in bytes.
pub(crate) const SHARED: Constants = &[
    ("SNAPSHOT_BYTES", Shared::Number(offset_of!(Snapshot, note) as u32)),
    ("SNAPSHOT_VARIANT_BYTES", Shared::Number(size_of::<(Note, VariantState)>() as u32)),
    ("SNAPSHOT_ROLE_PLANES", Shared::Number(offset_of!(Snapshot, role_planes) as u32)),
    ("SNAPSHOT_COLORS", Shared::Number(offset_of!(Snapshot, colors) as u32)),
    ("SNAPSHOT_PLIES", Shared::Number(offset_of!(Snapshot, plies) as u32)),
    ("SNAPSHOT_HALFMOVES", Shared::Number(offset_of!(Snapshot, halfmoves) as u32)),
    ("SNAPSHOT_CASTLING", Shared::Number(offset_of!(Snapshot, castling) as u32)),
    ("SNAPSHOT_PASSED", Shared::Number(offset_of!(Snapshot, passed) as u32)),
    ("SNAPSHOT_TURN", Shared::Number(offset_of!(Snapshot, black_to_move) as u32)),
    ("SNAPSHOT_CHESS960", Shared::Number(offset_of!(Snapshot, chess960) as u32)),
    ("SNAPSHOT_SPARE", Shared::Number(offset_of!(Snapshot, spare) as u32)),
    ("MAX_FULLMOVES", Shared::Number(MAX_FULLMOVES)),
    ("MOVE_MASK", Shared::Number(MOVE_MASK)),
];

/// That of an [`Undo`].
type Note = u64;

/// A position in few bytes: V8 allocates a typed array cheaply up to 64.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Snapshot {
    /// For each bit of a role's index, the squares whose piece has that bit set.
    role_planes: [u64; 3],
    colors: [Bitboard; 2],
    plies: u32,
    halfmoves: u16,
    /// The files of each side's castling rooks, as bits.
    castling: [u8; 2],
    /// The file of the passed square, as a bit.
    passed: u8,
    black_to_move: u8,
    chess960: u8,
    /// This word is no part of the position. It carries the second word of a history entry.
    pub spare: u32,
    /// What only the variants have comes last, so that the offsets before it are the same in every build.
    /// With them a history entry has two more words, which this carries both ways.
    pub note: IfVariants<Note>,
    state: IfVariants<VariantState>,
}

fn castling_files(rooks: Bitboard) -> [u8; 2] {
    [rooks.0 as u8, (rooks.0 >> 56) as u8]
}

fn castling_rooks([white, black]: [u8; 2]) -> Bitboard {
    Bitboard(u64::from(white) | u64::from(black) << 56)
}

/// A passed square is on the third or the sixth rank, so its file, as a bit, and the turn name it.
fn passed_file(passed: Bitboard) -> u8 {
    (passed.0 >> 16 | passed.0 >> 40) as u8
}

fn passed_square(file: u8, turn: Color) -> Bitboard {
    Bitboard(u64::from(file) << turn.pick(40, 16))
}

impl Snapshot {
    pub const EMPTY: Snapshot = Snapshot {
        role_planes: [0; 3],
        colors: [Bitboard::EMPTY; 2],
        plies: 0,
        halfmoves: 0,
        castling: [0; 2],
        passed: 0,
        black_to_move: 0,
        chess960: 0,
        spare: 0,
        note: IfVariants::new(0),
        state: IfVariants::new(VariantState::STANDARD),
    };

    #[inline(never)]
    pub fn set(&mut self, position: &Position) {
        *self = Snapshot {
            role_planes: position.board.role_planes(),
            colors: position.board.colors,
            plies: position.plies,
            halfmoves: position.halfmoves,
            castling: castling_files(position.castling),
            passed: passed_file(position.passed),
            black_to_move: position.turn as u8,
            chess960: position.chess960.into(),
            spare: 0,
            note: IfVariants::new(0),
            state: position.state,
        }
    }

    #[inline]
    pub fn position(&self) -> Position {
        let [ones, twos, fours] = self.role_planes;
        let pawns = (self.colors[0] | self.colors[1]).0 & !(ones | twos | fours);
        let roles = [pawns, ones & !twos & !fours, twos & !ones, twos & ones, fours & !ones, fours & ones];
        let turn = Color::white_if(self.black_to_move == 0);
        Position {
            board: Board::from_sets(roles, self.colors),
            castling: castling_rooks(self.castling),
            passed: passed_square(self.passed, turn),
            plies: self.plies,
            halfmoves: self.halfmoves,
            turn,
            chess960: self.chess960 != 0,
            state: self.state,
        }
    }
}

/// A move and its undo in two words of at most 30 bits, which engines store without boxing.
pub(crate) fn pack_entry(mv: Move, undo: Undo) -> [u32; 2] {
    let [white, black] = castling_files(undo.castling).map(u32::from);
    let captured = undo.captured.map_or(7, |role| role as u32);
    let passed = passed_file(undo.passed).trailing_zeros();
    [
        u32::from(mv.code()) | captured << 15 | passed << 18 | white << 22,
        u32::from(undo.halfmoves) | black << 16,
    ]
}

/// `mover` is the side that made the move.
#[inline]
pub(crate) fn unpack_entry([first, second]: [u32; 2], mover: Color) -> (Move, Undo) {
    let undo = Undo {
        castling: castling_rooks([(first >> 22) as u8, (second >> 16) as u8]),
        passed: passed_square((1u32 << (first >> 18 & 15)) as u8, mover),
        halfmoves: second as u16,
        captured: Role::from_index(first >> 15 & 7),
        note: IfVariants::new(0),
    };
    (Move::from_code((first & MOVE_MASK) as u16).unwrap_or(Move::NULL), undo)
}
