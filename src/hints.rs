//! What a board on a screen asks: where a piece may be dropped, and what is pinned.

use crate::attacks;
use crate::position::Position;
use crate::types::{Bitboard, Color, Move, MoveKind, Role, Square};

/// A piece that shields its king from an enemy slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pin {
    /// Where the shielding piece stands.
    pub pinned: Square,
    /// Where the slider stands.
    pub pinner: Square,
    /// The squares from beside the king up to the pinner, which the pinned piece may not leave.
    pub line: Bitboard,
}

impl Position {
    /// The pins against the king of `color`.
    ///
    /// ```
    /// use quintessence_chess::{Color, Position};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/1b6/2N5/8/4K3")?;
    /// let pin = position.pins(Color::White).next().unwrap();
    /// assert_eq!((pin.pinned.name(), pin.pinner.name(), pin.line.len()), ("c3", "b4", 3));
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn pins(&self, color: Color) -> impl Iterator<Item = Pin> + use<> {
        let king = self.board.king(color).filter(|_| self.has_checks());
        let lines = king.map_or(Bitboard::EMPTY, |king| self.threats_to(color, king).pin_lines());
        let ours = self.board.side(color);
        (lines & self.board.side(!color)).into_iter().filter_map(move |pinner| {
            let line = attacks::between(king?, pinner) | pinner.bit();
            Some(Pin { pinned: (line & ours).first()?, pinner, line })
        })
    }

    /// The squares where dropping the piece plays `mv`. Castling has the rook's square, and in
    /// standard chess the king's target too.
    pub fn drop_squares(&self, mv: Move) -> Bitboard {
        match mv.kind() {
            MoveKind::Castling if !self.chess960 => mv.to().bit() | mv.castling_targets().0.bit(),
            _ => mv.to().bit(),
        }
    }

    /// Where the piece on `from`, of either side, might go after the other side's next move.
    /// Other pieces are ignored, as they may have moved or been captured by then.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.board.get(from) else { return Bitboard::EMPTY };
        let mut targets = attacks::of(piece, from, Bitboard::EMPTY);
        if piece.role == Role::Pawn {
            let step = from.bit().shift(piece.color.forward());
            targets |= step | (step & self.double_step_ranks(piece.color)).shift(piece.color.forward());
        } else if piece.role == Role::King {
            for rook in self.castling & piece.color.back_rank() {
                targets |= self.drop_squares(Move::castling(from, rook));
            }
        }
        targets
    }

    /// Whether moving from `from` to `to` is legal and needs a promotion piece.
    pub fn is_promotion(&self, from: Square, to: Square) -> bool {
        from != to && self.is_legal(Move::promoting(from, to, Role::Queen))
    }
}
