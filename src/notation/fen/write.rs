//! Writes a FEN on the stack.

use crate::board::Board;
use crate::position::Position;
use crate::setup::{Setup, outermost};
use crate::text::Ascii;
use crate::types::{Bitboard, Color, Piece, Role, Square, VARIANTS, Variant};
use crate::variant_state::{VariantState, WINNING_CHECKS};
use std::fmt;

/// A FEN on the stack. It has room for a full board, 16 castling letters and the widest counters,
/// and with the variants for a promotion mark on each square and the fullest pockets.
pub type Fen = Ascii<{ if VARIANTS { 256 } else { 120 } }>;

/// How to write castling rights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum CastlingStyle {
    /// `KQkq` while king and rook stand on their usual squares, and file letters otherwise.
    /// Reading it back needs no option.
    #[default]
    Portable,
    /// `KQkq` for the outermost rooks, and file letters for inner ones.
    XFen,
    /// File letters only.
    Shredder,
}

impl Board {
    fn write_placement(&self, fen: &mut Fen, promoted: Bitboard) {
        for rank in (0..8).rev() {
            let mut next_file = 0;
            for square in self.occupied() & Bitboard::rank(rank) {
                let gap = square.file() - next_file;
                fen.push_if(gap > 0, b'0' + gap);
                fen.push(Piece { color: self.color_on(square), role: self.role_on(square) }.letter());
                if VARIANTS && promoted.contains(square) {
                    fen.push(b'~');
                }
                next_file = square.file() + 1;
            }
            fen.push_if(next_file < 8, b'8' - next_file);
            fen.push_if(rank > 0, b'/');
        }
    }
}

impl VariantState {
    fn write_pockets(&self, fen: &mut Fen) {
        fen.push(b'[');
        for color in Color::ALL {
            for role in Role::ALL.into_iter().rev() {
                (0..self.pocket(color, role)).for_each(|_| fen.push(Piece { color, role }.letter()));
            }
        }
        fen.push(b']');
    }

    fn write_checks_needed(&self, fen: &mut Fen) {
        for (separator, given) in [b' ', b'+'].into_iter().zip(self.checks) {
            fen.push(separator);
            fen.push(b'0' + WINNING_CHECKS - given);
        }
    }
}

impl Setup {
    /// Writes all six fields as they stand.
    pub fn fen(&self, style: CastlingStyle) -> Fen {
        let mut fen = Fen::new();
        self.write_fen(&mut fen, style);
        fen
    }

    /// The same in place, which spares the hot path a copy.
    pub(crate) fn write_fen(&self, fen: &mut Fen, style: CastlingStyle) {
        let state = self.state();
        self.board.write_placement(fen, state.promoted);
        if state.variant == Variant::Crazyhouse {
            state.write_pockets(fen);
        }
        fen.push_str(self.turn.pick(" w ", " b "));
        self.write_castling(fen, style);
        fen.push(b' ');
        fen.push_str(self.en_passant.map_or("-", Square::name));
        if state.variant == Variant::ThreeCheck {
            state.write_checks_needed(fen);
        }
        for counter in [self.halfmoves, self.fullmoves] {
            fen.push(b' ');
            fen.push_number(counter);
        }
    }

    fn write_castling(&self, fen: &mut Fen, style: CastlingStyle) {
        let start = fen.as_bytes().len();
        for color in Color::ALL {
            let mut rooks = self.castling & color.back_rank();
            while let Some(rook) = rooks.last() {
                rooks ^= rook.bit();
                // On an edited board the king may be missing. In standard chess it may also be away from
                // home, where a file letter would read back as Chess960. Both count as being at home.
                let may_be_away = self.chess960 || style != CastlingStyle::Portable;
                let king =
                    self.board.king(color).filter(|_| may_be_away).unwrap_or(Square::at(4, rook.rank()));
                let kingside = rook.file() > king.file();
                let by_side = match style {
                    CastlingStyle::Portable => Setup::is_standard_castling(king, rook),
                    CastlingStyle::XFen => {
                        outermost(self.board.rooks_beside_king(color, kingside), kingside) == Some(rook)
                    }
                    CastlingStyle::Shredder => false,
                };
                let side = if kingside { Role::King } else { Role::Queen };
                let letter = if by_side { side.letter() } else { b'A' + rook.file() };
                fen.push(color.pick(letter, letter.to_ascii_lowercase()));
            }
        }
        fen.push_if(fen.as_bytes().len() == start, b'-');
    }
}

impl Position {
    /// The position's parts. The en passant square is given only if the capture is legal.
    pub fn setup(&self) -> Setup {
        Setup {
            board: self.board.duplicate(),
            turn: self.turn,
            castling: self.castling,
            en_passant: self.en_passant(),
            halfmoves: self.halfmoves(),
            fullmoves: self.fullmoves(),
            chess960: self.chess960,
            #[cfg(feature = "variants")]
            variant: *self.state(),
        }
    }

    /// A FEN that reads back as this position. [`Setup::fen`] has the other castling styles.
    pub fn fen(&self) -> Fen {
        self.setup().fen(CastlingStyle::Portable)
    }
}

impl fmt::Display for Board {
    /// The first field of a FEN.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut placement = Fen::new();
        self.write_placement(&mut placement, Bitboard::EMPTY);
        placement.fmt(f)
    }
}

impl fmt::Display for Setup {
    /// The FEN, with [`CastlingStyle::Portable`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen(CastlingStyle::Portable).fmt(f)
    }
}

impl fmt::Display for Position {
    /// The FEN.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fen().fmt(f)
    }
}
