//! Works out why no legal move fits. Nothing here runs for a move that succeeds.

use super::parse::{FilesPattern, Pattern, PiecePattern};
use super::resolve::{castling_by_squares, find, legal_captures, legal_origins, named_pieces, role_in};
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

/// Why no single legal move fits `pattern`.
pub(super) fn explain(position: &Position, pattern: Pattern) -> Error {
    if position.variant_end().is_some() {
        return illegal(IllegalReason::GameOver, "the game is over");
    }
    match pattern {
        Pattern::Drop { role, to } if VARIANTS => explain_drop(position, role, to),
        Pattern::Drop { .. } => unreadable_drop(),
        Pattern::Null if position.is_check() => {
            illegal(IllegalReason::NullMove, "a null move is not allowed in check")
        }
        Pattern::Null => illegal(IllegalReason::NullMove, "a null move is not allowed"),
        Pattern::Castling { kingside } => {
            explain_castling(position, position.castling_move(kingside), kingside)
        }
        Pattern::Piece(pattern) => explain_piece(position, &pattern),
        Pattern::Files(files) => explain_files(position, files),
    }
}

/// Why `mv` is not legal.
#[cold]
pub(crate) fn explain_code(position: &Position, mv: Move) -> Error {
    let pattern = Pattern::Piece(PiecePattern::squares(mv.from(), mv.to(), mv.promotion()));
    let cause = if mv == Move::NULL || position.variant_end().is_some() {
        explain(position, Pattern::Null)
    } else if let Some(role) = mv.dropped() {
        explain_drop(position, role, mv.to())
    } else if find(position, pattern, false).is_some() {
        illegal(IllegalReason::Unreachable, "the code is of the wrong kind for these squares")
    } else if mv.kind() == MoveKind::Castling && position.board.king(position.turn) == Some(mv.from()) {
        explain_castling(position, Some(mv), mv.is_kingside())
    } else {
        explain(position, pattern)
    };
    quoting(&position.uci(mv), cause)
}

fn explain_drop(position: &Position, role: Role, to: Square) -> Error {
    let (us, invalid) = (position.turn, IllegalReason::InvalidDrop);
    if position.state().variant != Variant::Crazyhouse {
        illegal(invalid, "it is a drop, which only Crazyhouse has")
    } else if position.state().pocket(us, role) == 0 {
        illegal(IllegalReason::NoSuchPiece, format!("{us} has no {role} in its pocket"))
    } else if position.board.occupied().contains(to) {
        illegal(invalid, format!("a drop needs an empty square, and {to} is occupied"))
    } else if role == Role::Pawn && Bitboard::BACK_RANKS.contains(to) {
        illegal(invalid, "a pawn cannot be dropped on the first or last rank")
    } else {
        illegal(IllegalReason::KingInCheck, "the king is left in check")
    }
}

fn explain_castling(position: &Position, mv: Option<Move>, kingside: bool) -> Error {
    let reason = mv.and_then(|mv| position.castling_fault(mv)).unwrap_or(IllegalReason::NoCastlingRight);
    let (us, side) = (position.turn, if kingside { "kingside" } else { "queenside" });
    let obstacle = match reason {
        IllegalReason::CastlingInCheck => " while the king is in check",
        IllegalReason::CastlingBlocked => ": a piece is in the way",
        IllegalReason::CastlingThroughCheck => ": the king passes through or lands in check",
        _ => return illegal(reason, format!("{us} has no castling right on the {side}")),
    };
    illegal(reason, format!("{us} cannot castle {side}{obstacle}"))
}

fn explain_files(position: &Position, files: FilesPattern) -> Error {
    let legal = legal_captures(position, files);
    if legal.len() > 1 {
        // Of several captures, one may promote.
        let queen = |to| position.promotes(Role::Pawn, to).then_some(Role::Queen);
        let mut moves = Vec::new();
        for capture in legal {
            let capture = PiecePattern { promotion: queen(capture.to), ..capture };
            moves.extend(find(position, Pattern::Piece(capture), false));
        }
        return ambiguity(position, &moves);
    }
    let reaches = |capture: &PiecePattern| (position.origins(Role::Pawn, capture.to) & capture.from).any();
    match legal.first().copied().or_else(|| files.on_each_rank().find(reaches)) {
        Some(capture) => explain_piece(position, &capture),
        None => {
            let us = position.turn;
            illegal(IllegalReason::Unreachable, format!("no {us} pawn can capture between these files"))
        }
    }
}

fn explain_piece(position: &Position, pattern: &PiecePattern) -> Error {
    let (role, to) = (role_in(position, pattern), pattern.to);
    let legal = legal_origins(position, pattern);
    if legal.any() {
        return explain_promotion_or_ambiguity(position, pattern, legal);
    }
    if let Some(mv) = castling_by_squares(position, pattern) {
        return explain_castling(position, Some(mv), mv.is_kingside());
    }
    let origin = (position.origins(role, to) & pattern.from).first();
    if let Some(from) = origin.filter(|_| !position.is_standard())
        && let Some((reason, cause)) = position.variant_refusal(role, from, to)
    {
        return illegal(reason, cause);
    }
    match origin {
        Some(_) if role == Role::King => {
            illegal(IllegalReason::KingInCheck, format!("the king would be in check on {to}"))
        }
        Some(_) if position.is_check() => illegal(IllegalReason::KingInCheck, "the king is left in check"),
        Some(from) => illegal(IllegalReason::Pinned, format!("the {role} on {from} is pinned to its king")),
        None => explain_out_of_reach(position, pattern),
    }
}

fn explain_promotion_or_ambiguity(position: &Position, pattern: &PiecePattern, legal: Bitboard) -> Error {
    let mut moves = Vec::new();
    for from in legal {
        moves.extend(position.complete_move(
            position.board.role_on(from),
            from,
            pattern.to,
            pattern.promotion,
        ));
    }
    match pattern.promotion {
        _ if !moves.is_empty() => ambiguity(position, &moves),
        None => illegal(IllegalReason::PromotionMissing, "the promotion piece is missing"),
        Some(piece) if !position.may_promote_to(piece) => {
            illegal(IllegalReason::InvalidPromotion, format!("a pawn cannot promote to a {piece}"))
        }
        Some(_) => illegal(IllegalReason::InvalidPromotion, "this move is not a promotion"),
    }
}

fn ambiguity(position: &Position, moves: &[Move]) -> Error {
    let (mut message, mut candidates) = (String::from("it could be "), Vec::new());
    for &mv in moves {
        let san = position.san_unchecked(mv);
        message += if candidates.is_empty() { "" } else { " or " };
        message += &san;
        candidates.push(String::from(&*san));
    }
    let mut error = Error::new(ErrorKind::AmbiguousMove, message);
    error.details_mut().candidates = candidates;
    error
}

fn explain_out_of_reach(position: &Position, pattern: &PiecePattern) -> Error {
    let (role, to, us) = (role_in(position, pattern), pattern.to, position.turn);
    let named = named_pieces(position, pattern);
    let square = pattern.from.first().filter(|_| !pattern.from.several());
    let opponent = Position { turn: !us, passed: Bitboard::EMPTY, ..*position };
    let is_theirs = match square {
        Some(_) => named_pieces(&opponent, pattern).any(),
        None => legal_origins(&opponent, pattern).any(),
    };
    let advances = role == Role::Pawn && pattern.from == Bitboard::file(to.file());
    let verb = if advances { "advance" } else { "move" };
    let passing = attacks::pawn_attackers(us, to) & named;
    let victim = position.board.pieces(!us, Role::Pawn).contains(to.offset(-us.forward()));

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
