//! Every square that each piece could ever stand on, and more: an estimate that errs on one side only.
//!
//! It starts from the claim that nothing ever moves, and gives up each part of the claim that some move
//! could break, until no move can. What is left then holds after any series of moves, by induction.
//! Turns, pins and pieces that can step aside are ignored, which only makes the reach larger.

use super::steps;
use crate::board::Board;
use crate::position::Position;
use crate::types::{Bitboard, Color, Move, Piece, Role, Square};

/// What holds in all positions that can follow from one.
pub(super) struct Reach {
    /// Where each piece could stand, by the square that it starts on.
    squares: [Bitboard; 64],
    sides: [Side; 2],
}

/// What holds for one side. Pieces are named by the squares that they start on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Side {
    /// The pieces that never move and are never taken.
    walls: Bitboard,
    /// The pawns that never leave their file and are never taken. No pawn that faces one gets past it.
    barriers: Bitboard,
    /// The squares that a wall attacks with nothing in between. The other king never enters them.
    guarded: Bitboard,
    /// Where a piece other than the king could stand.
    stands: Bitboard,
    /// What a piece other than the king could attack.
    attacks: Bitboard,
    /// Where any piece could capture.
    captures: Bitboard,
}

impl Reach {
    /// `None` where nothing is known, as a pawn might promote or may be taken in passing.
    pub fn of(position: &Position) -> Option<Reach> {
        let board = &position.board;
        // A later capture in passing counts as one on the square that the pawn crosses. This one would not.
        if has_unopposed_pawn(board) || position.en_passant().is_some() {
            return None;
        }
        let sides = Color::ALL.map(|color| Side {
            walls: board.side(color),
            barriers: board.pieces(color, Role::Pawn),
            guarded: Bitboard::ALL,
            ..Side::default()
        });
        let mut reach = Reach { squares: [Bitboard::EMPTY; 64], sides };
        loop {
            let before = reach.sides;
            for color in Color::ALL {
                reach.sides[color as usize] = reach.widen(position, color)?;
            }
            if reach.sides == before {
                return Some(reach);
            }
        }
    }

    /// Where the piece that starts on `home` could stand.
    pub fn squares(&self, home: Square) -> Bitboard {
        self.squares[home.index()]
    }

    /// What the pieces of `color` could attack, leaving out its king.
    pub fn attacks(&self, color: Color) -> Bitboard {
        self.sides[color as usize].attacks
    }

    /// Lets each piece of `color` go as far as the claims allow, and returns the claims that survive.
    fn widen(&mut self, position: &Position, color: Color) -> Option<Side> {
        let (ours, theirs) = (self.sides[color as usize], self.sides[!color as usize]);
        let open = !(ours.walls | theirs.walls);
        let mut side = Side::default();
        for home in position.board.side(color) {
            let piece = Piece { color, role: position.board.role_on(home) };
            let is_king = piece.role == Role::King;
            let allowed = if is_king { !theirs.guarded } else { Bitboard::ALL };
            let squares = if piece.role == Role::Pawn {
                pawn_squares(piece, home, open, &theirs)?
            } else {
                let start = home.bit() | castling_targets(position, color, home, !open);
                flood(start, |squares| steps::of(piece, squares) & open & allowed)
            };
            self.squares[home.index()] = squares;

            let attacks = steps::of(piece, squares);
            side.captures |= attacks & allowed;
            if !is_king {
                side.stands |= squares;
                side.attacks |= attacks;
            }
            if is_king || (squares & theirs.captures).is_empty() {
                if squares == home.bit() {
                    side.walls |= squares;
                    side.guarded |= attacks;
                }
                if piece.role == Role::Pawn && (squares & !Bitboard::file(home.file())).is_empty() {
                    side.barriers |= home.bit();
                }
            }
        }
        Some(side)
    }
}

/// Whether a pawn has nothing ahead of it to stop it promoting. Most positions leave here, at little cost.
fn has_unopposed_pawn(board: &Board) -> bool {
    Color::ALL.into_iter().any(|color| {
        let behind = |squares: Bitboard| squares.shift(-color.forward());
        let opposed = flood(behind(board.occupied()), behind);
        (board.pieces(color, Role::Pawn) & !opposed).any()
    })
}

/// Where a pawn could stand, unless it could promote.
fn pawn_squares(pawn: Piece, home: Square, open: Bitboard, theirs: &Side) -> Option<Bitboard> {
    let ahead = |squares: Bitboard| squares.shift(pawn.color.forward()) & open;
    let captures = |squares: Bitboard| steps::of(pawn, squares) & theirs.stands;
    let on_file = flood(home.bit(), |squares| ahead(squares) & !theirs.barriers);
    // A capture may land behind a barrier that has advanced, so from then on only walls stop the pawn.
    let squares = on_file | flood(captures(on_file), |squares| ahead(squares) | captures(squares));
    (squares & (!pawn.color).back_rank()).is_empty().then_some(squares)
}

/// Where castling could put the king or rook on `home`. The two jump each other, but no other wall.
fn castling_targets(position: &Position, color: Color, home: Square, walls: Bitboard) -> Bitboard {
    let mut targets = Bitboard::EMPTY;
    let Some(king) = position.board.king(color) else { return targets };
    for rook in position.castling & color.back_rank() {
        let (king_to, rook_to) = Move::castling(king, rook).castling_targets();
        let needed = Bitboard::range(king, rook) | king_to.bit() | rook_to.bit();
        if (needed & walls & !king.bit() & !rook.bit()).is_empty() {
            targets |= king_to.bit().only_if(home == king) | rook_to.bit().only_if(home == rook);
        }
    }
    targets
}

/// `start`, and all that repeating `step` adds to it.
fn flood(start: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let mut squares = start;
    loop {
        let wider = squares | step(squares);
        if wider == squares {
            return squares;
        }
        squares = wider;
    }
}
