//! Works out why a move was refused. Nothing here runs for a move that succeeds.

use super::parse::{Pattern, PiecePattern};
use crate::attacks;
use crate::error::{Error, ErrorKind, IllegalReason};
use crate::position::Position;
use crate::text::{MAX_TEXT_BYTES, append, excerpt, fill};
use crate::types::{Bitboard, Move, MoveKind, Role};

#[inline(never)]
fn illegal(reason: IllegalReason, template: &str, values: &[&str]) -> Error {
    Error::from_template(ErrorKind::IllegalMove(reason), template, values)
}

impl Position {
    /// Why no single legal move fits `pattern`, which was written as `quoted`.
    #[cold]
    #[inline(never)]
    pub(crate) fn explain(&self, pattern: Pattern, quoted: &str) -> Error {
        let error = match pattern {
            Pattern::Null if self.is_check() => {
                illegal(IllegalReason::NullMove, "a null move is not allowed in check", &[])
            }
            Pattern::Null => illegal(IllegalReason::NullMove, "a null move is not allowed", &[]),
            Pattern::Castling { kingside } => self.explain_castling(self.castling_move(kingside), kingside),
            Pattern::Piece(pattern) => self.explain_piece(&pattern),
        };
        let is_ambiguous = error.kind == ErrorKind::AmbiguousMove;
        error.reworded(if is_ambiguous { "Ambiguous move '%': %" } else { "Illegal move '%': %" }, quoted)
    }

    /// Why `text` gave no move. `pattern` is what it was read as, if anything.
    #[cold]
    pub(crate) fn explain_text(&self, pattern: Option<Pattern>, text: &[u8]) -> Error {
        let quoted = excerpt(text.trim_ascii());
        let template = match pattern {
            Some(pattern) => return self.explain(pattern, &quoted),
            None if text.len() > MAX_TEXT_BYTES => {
                return Error::text_too_long().reworded("%: %", "Unreadable move");
            }
            None if quoted.is_empty() => "Unreadable move: the input is empty",
            None => "Unreadable move '%': it is not a move in SAN, UCI or long algebraic notation",
        };
        Error::from_template(ErrorKind::UnreadableMove, template, &[&quoted])
    }

    /// Why `mv` is not legal.
    #[cold]
    pub(crate) fn explain_code(&self, mv: Move) -> Error {
        let mut pattern = Pattern::Piece(PiecePattern::squares(mv.from(), mv.to(), mv.promotion()));
        let uci = self.uci(mv);
        if mv == Move::NULL {
            pattern = Pattern::Null;
        } else if self.find(pattern, false).is_some() {
            let template = "Illegal move '%': the code is of the wrong kind for these squares";
            return illegal(IllegalReason::Unreachable, template, &[&uci]);
        } else if mv.kind() == MoveKind::Castling && self.board.king(self.turn) == Some(mv.from()) {
            return self.explain_castling(Some(mv), mv.is_kingside()).reworded("Illegal move '%': %", &uci);
        }
        self.explain(pattern, &uci)
    }

    fn explain_castling(&self, mv: Option<Move>, kingside: bool) -> Error {
        let reason = mv.and_then(|mv| self.castling_fault(mv)).unwrap_or(IllegalReason::NoCastlingRight);
        let template = match reason {
            IllegalReason::CastlingInCheck => "% cannot castle % while the king is in check",
            IllegalReason::CastlingBlocked => "% cannot castle %: a piece is in the way",
            IllegalReason::CastlingThroughCheck => {
                "% cannot castle %: the king passes through or lands in check"
            }
            _ => "% has no castling right on the %",
        };
        illegal(reason, template, &[self.turn.name(), if kingside { "kingside" } else { "queenside" }])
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
        match (self.origins(role, to) & pattern.from).first() {
            Some(_) if role == Role::King => {
                illegal(IllegalReason::KingInCheck, "the king would be in check on %", &[to.name()])
            }
            Some(_) if self.is_check() => {
                illegal(IllegalReason::KingInCheck, "the king is left in check", &[])
            }
            Some(from) => illegal(
                IllegalReason::Pinned,
                "the % on % is pinned to its king",
                &[role.name(), from.name()],
            ),
            None => self.explain_out_of_reach(pattern),
        }
    }

    fn explain_promotion_or_ambiguity(&self, pattern: &PiecePattern, legal: Bitboard) -> Error {
        let (mut candidates, mut listed) = (Vec::new(), String::new());
        for from in legal {
            if let Some(mv) =
                self.complete_move(self.board.role_on(from), from, pattern.to, pattern.promotion)
            {
                let san = self.san_unchecked(mv);
                append(&mut listed, if candidates.is_empty() { "" } else { " or " });
                append(&mut listed, &san);
                candidates.push(fill("%", &[&san]));
            }
        }
        if !candidates.is_empty() {
            let mut error = Error::from_template(ErrorKind::AmbiguousMove, "it could be %", &[&listed]);
            error.details_mut().candidates = candidates;
            return error;
        }
        match pattern.promotion {
            None => illegal(IllegalReason::PromotionMissing, "the promotion piece is missing", &[]),
            Some(piece @ (Role::Pawn | Role::King)) => {
                illegal(IllegalReason::InvalidPromotion, "a pawn cannot promote to a %", &[piece.name()])
            }
            Some(_) => illegal(IllegalReason::InvalidPromotion, "this move is not a promotion", &[]),
        }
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
            illegal(IllegalReason::NoEnPassant, "there is no right to capture en passant on %", &[to.name()])
        } else if is_theirs && square.is_some() {
            illegal(IllegalReason::WrongTurn, "% is to move", &[us.name()])
        } else if is_theirs {
            // Without an origin the text may have been meant for either side, so both causes are named.
            let values = [us.name(), role.name(), verb, to.name()];
            illegal(IllegalReason::WrongTurn, "% is to move, and has no % that can % to %", &values)
        } else if named.is_empty() {
            let piece = pattern.role.map_or("piece", Role::name);
            let (template, place) = match square {
                Some(square) => ("% has no % on %", square.name()),
                None if pattern.from == Bitboard::ALL => ("% has no %", ""),
                None => ("% has no % there that could reach %", to.name()),
            };
            illegal(IllegalReason::NoSuchPiece, template, &[us.name(), piece, place])
        } else if let Some(from) = square {
            let values = [role.name(), from.name(), to.name()];
            illegal(IllegalReason::Unreachable, "the % on % cannot move to %", &values)
        } else {
            let values = [us.name(), role.name(), verb, to.name()];
            illegal(IllegalReason::Unreachable, "no % % can % to %", &values)
        }
    }
}
