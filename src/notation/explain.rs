//! Works out why no legal move fits. Nothing here runs for a move that succeeds.

use super::parse::{FilesPattern, Pattern, PiecePattern};
use crate::attacks;
use crate::error::{Error, ErrorKind, IllegalReason};
use crate::position::Position;
use crate::types::{Bitboard, Move, MoveKind, Role, Square, VARIANTS, Variant};

pub(super) fn illegal(reason: IllegalReason, cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::IllegalMove(reason), cause)
}

/// Why a build without the variants reads no drop.
pub(super) fn unreadable_drop() -> Error {
    let cause = format!("it is a drop, which only Crazyhouse has: {}", Variant::ADVICE);
    Error::new(ErrorKind::UnreadableMove, cause)
}

/// Whether `text` has the sign of a drop before a square.
pub(super) fn looks_like_drop(text: &[u8]) -> bool {
    text.windows(3).any(|part| matches!(part, [b'@', b'a'..=b'h', b'1'..=b'8']))
}

/// Puts the move, as it was written, before the cause.
pub(super) fn quoting(quoted: &str, cause: Error) -> Error {
    let verdict = match cause.kind {
        ErrorKind::AmbiguousMove => "Ambiguous",
        ErrorKind::IllegalMove(_) => "Illegal",
        _ => "Unreadable",
    };
    cause.prefixed(format_args!("{verdict} move '{quoted}'"))
}

impl Position {
    /// Why no single legal move fits `pattern`.
    pub(super) fn explain(&self, pattern: Pattern) -> Error {
        if self.variant_end().is_some() {
            return illegal(IllegalReason::GameOver, "the game is over");
        }
        match pattern {
            Pattern::Drop { role, to } if VARIANTS => self.explain_drop(role, to),
            Pattern::Drop { .. } => unreadable_drop(),
            Pattern::Null if self.is_check() => {
                illegal(IllegalReason::NullMove, "a null move is not allowed in check")
            }
            Pattern::Null => illegal(IllegalReason::NullMove, "a null move is not allowed"),
            Pattern::Castling { kingside } => self.explain_castling(self.castling_move(kingside), kingside),
            Pattern::Piece(pattern) => self.explain_piece(&pattern),
            Pattern::Files(files) => self.explain_files(files),
        }
    }

    /// Why `mv` is not legal.
    #[cold]
    pub(crate) fn explain_code(&self, mv: Move) -> Error {
        let pattern = Pattern::Piece(PiecePattern::squares(mv.from(), mv.to(), mv.promotion()));
        let cause = if mv == Move::NULL || self.variant_end().is_some() {
            self.explain(Pattern::Null)
        } else if let Some(role) = mv.dropped() {
            self.explain_drop(role, mv.to())
        } else if self.find(pattern, false).is_some() {
            illegal(IllegalReason::Unreachable, "the code is of the wrong kind for these squares")
        } else if mv.kind() == MoveKind::Castling && self.board.king(self.turn) == Some(mv.from()) {
            self.explain_castling(Some(mv), mv.is_kingside())
        } else {
            self.explain(pattern)
        };
        quoting(&self.uci(mv), cause)
    }

    fn explain_drop(&self, role: Role, to: Square) -> Error {
        let (us, invalid) = (self.turn, IllegalReason::InvalidDrop);
        if self.state().variant != Variant::Crazyhouse {
            illegal(invalid, "it is a drop, which only Crazyhouse has")
        } else if self.state().pocket(us, role) == 0 {
            illegal(IllegalReason::NoSuchPiece, format!("{us} has no {role} in its pocket"))
        } else if self.board.occupied().contains(to) {
            illegal(invalid, format!("a drop needs an empty square, and {to} is occupied"))
        } else if role == Role::Pawn && Bitboard::BACK_RANKS.contains(to) {
            illegal(invalid, "a pawn cannot be dropped on the first or last rank")
        } else {
            illegal(IllegalReason::KingInCheck, "the king is left in check")
        }
    }

    fn explain_castling(&self, mv: Option<Move>, kingside: bool) -> Error {
        let reason = mv.and_then(|mv| self.castling_fault(mv)).unwrap_or(IllegalReason::NoCastlingRight);
        let (us, side) = (self.turn, if kingside { "kingside" } else { "queenside" });
        let obstacle = match reason {
            IllegalReason::CastlingInCheck => " while the king is in check",
            IllegalReason::CastlingBlocked => ": a piece is in the way",
            IllegalReason::CastlingThroughCheck => ": the king passes through or lands in check",
            _ => return illegal(reason, format!("{us} has no castling right on the {side}")),
        };
        illegal(reason, format!("{us} cannot castle {side}{obstacle}"))
    }

    fn explain_files(&self, files: FilesPattern) -> Error {
        let legal = self.legal_captures(files);
        if legal.len() > 1 {
            // Of several captures, one may promote.
            let queen = |to| self.promotes(Role::Pawn, to).then_some(Role::Queen);
            let mut moves = Vec::new();
            for capture in legal {
                let capture = PiecePattern { promotion: queen(capture.to), ..capture };
                moves.extend(self.find(Pattern::Piece(capture), false));
            }
            return self.ambiguity(&moves);
        }
        let reaches = |capture: &PiecePattern| (self.origins(Role::Pawn, capture.to) & capture.from).any();
        match legal.first().copied().or_else(|| files.on_each_rank().find(reaches)) {
            Some(capture) => self.explain_piece(&capture),
            None => {
                let us = self.turn;
                illegal(IllegalReason::Unreachable, format!("no {us} pawn can capture between these files"))
            }
        }
    }

    fn explain_piece(&self, pattern: &PiecePattern) -> Error {
        let (role, to) = (self.role_in(pattern), pattern.to);
        let legal = self.legal_origins(pattern);
        if legal.any() {
            return self.explain_promotion_or_ambiguity(pattern, legal);
        }
        if let Some(mv) = self.castling_by_squares(pattern) {
            return self.explain_castling(Some(mv), mv.is_kingside());
        }
        let origin = (self.origins(role, to) & pattern.from).first();
        if let Some(from) = origin.filter(|_| !self.is_standard())
            && let Some((reason, cause)) = self.variant_refusal(role, from, to)
        {
            return illegal(reason, cause);
        }
        match origin {
            Some(_) if role == Role::King => {
                illegal(IllegalReason::KingInCheck, format!("the king would be in check on {to}"))
            }
            Some(_) if self.is_check() => illegal(IllegalReason::KingInCheck, "the king is left in check"),
            Some(from) => {
                illegal(IllegalReason::Pinned, format!("the {role} on {from} is pinned to its king"))
            }
            None => self.explain_out_of_reach(pattern),
        }
    }

    fn explain_promotion_or_ambiguity(&self, pattern: &PiecePattern, legal: Bitboard) -> Error {
        let mut moves = Vec::new();
        for from in legal {
            moves.extend(self.complete_move(self.board.role_on(from), from, pattern.to, pattern.promotion));
        }
        match pattern.promotion {
            _ if !moves.is_empty() => self.ambiguity(&moves),
            None => illegal(IllegalReason::PromotionMissing, "the promotion piece is missing"),
            Some(piece) if !self.may_promote_to(piece) => {
                illegal(IllegalReason::InvalidPromotion, format!("a pawn cannot promote to a {piece}"))
            }
            Some(_) => illegal(IllegalReason::InvalidPromotion, "this move is not a promotion"),
        }
    }

    fn ambiguity(&self, moves: &[Move]) -> Error {
        let (mut message, mut candidates) = (String::from("it could be "), Vec::new());
        for &mv in moves {
            let san = self.san_unchecked(mv);
            message += if candidates.is_empty() { "" } else { " or " };
            message += &san;
            candidates.push(String::from(&*san));
        }
        let mut error = Error::new(ErrorKind::AmbiguousMove, message);
        error.details_mut().candidates = candidates;
        error
    }

    fn explain_out_of_reach(&self, pattern: &PiecePattern) -> Error {
        let (role, to, us) = (self.role_in(pattern), pattern.to, self.turn);
        let named = self.named_pieces(pattern);
        let square = pattern.from.first().filter(|_| !pattern.from.several());
        let opponent = Position { turn: !us, passed: Bitboard::EMPTY, ..*self };
        let is_theirs = match square {
            Some(_) => opponent.named_pieces(pattern).any(),
            None => opponent.legal_origins(pattern).any(),
        };
        let advances = role == Role::Pawn && pattern.from == Bitboard::file(to.file());
        let verb = if advances { "advance" } else { "move" };
        let passing = attacks::pawn_attackers(us, to) & named;
        let victim = self.board.pieces(!us, Role::Pawn).contains(to.offset(-us.forward()));

        if role == Role::Pawn && passing.any() && victim && to.rank() == us.relative_rank(5) {
            illegal(IllegalReason::NoEnPassant, format!("there is no right to capture en passant on {to}"))
        } else if is_theirs && square.is_some() {
            illegal(IllegalReason::WrongTurn, format!("{us} is to move"))
        } else if is_theirs {
            // Without an origin the text may have been meant for either side, so both causes are named.
            let cause = format!("{us} is to move, and has no {role} that can {verb} to {to}");
            illegal(IllegalReason::WrongTurn, cause)
        } else if named.is_empty() {
            let piece = pattern.role.map_or("piece", Role::name);
            let cause = match square {
                Some(square) => format!("{us} has no {piece} on {square}"),
                None if pattern.from == Bitboard::ALL => format!("{us} has no {piece}"),
                None => format!("{us} has no {piece} there that could reach {to}"),
            };
            illegal(IllegalReason::NoSuchPiece, cause)
        } else if let Some(from) = square {
            illegal(IllegalReason::Unreachable, format!("the {role} on {from} cannot move to {to}"))
        } else {
            illegal(IllegalReason::Unreachable, format!("no {us} {role} can {verb} to {to}"))
        }
    }
}
