//! `[%eval 2,20]` is ChessBase's form for centipawns, but earlier releases of this library stored two pawns so.
//! They put a space after the brace and ChessBase does not. In such comments their rule still holds.

use super::evaluation::{EvaluationUnit, Spelling, in_pawns};
use super::syntax::operands_of;
use crate::pgn::tape::TERMINATOR;
use crate::text::is_blank;

/// Nobody who counts in pawns gets this far without a fraction somewhere in the game.
const TOO_MANY_PAWNS: u32 = 20;

fn evaluations(comments: &[u8]) -> impl Iterator<Item = Spelling<'_>> {
    operands_of(comments, "eval").filter_map(Spelling::parse)
}

fn needs_unit(comments: &[u8]) -> bool {
    evaluations(comments).any(|spelling| spelling.needs_unit())
}

/// What those releases read in all the comments of a game, if any evaluation depends on it.
pub(crate) fn stored_unit(comments: &[u8]) -> Option<EvaluationUnit> {
    let largest = evaluations(comments).filter(Spelling::needs_unit).map(|spelling| spelling.whole).max()?;
    let is_chessbase = largest >= TOO_MANY_PAWNS && !evaluations(comments).any(|spelling| spelling.has_point)
        || operands_of(comments, "evp").next().is_some();
    Some(if is_chessbase { EvaluationUnit::Centipawns } else { EvaluationUnit::Pawns })
}

/// Whether all between a comment's braces may have been stored, and has an evaluation for which that matters.
/// Either program may break its line after the brace, but ours then left a blank at the other end too.
pub(crate) fn may_be_stored(inside: &[u8]) -> bool {
    let [first, .., last] = *inside else { return false };
    (first == b' ' || is_blank(first) && is_blank(last)) && needs_unit(inside)
}

/// Gives a game one unit. `stored` has where each comment that [`may_be_stored`] starts, in order. Where others
/// stand beside them that count differently, the stored ones are spelled anew.
pub(crate) fn settle_unit(comments: &mut Vec<u8>, stored: &[usize]) -> EvaluationUnit {
    if stored.is_empty() || stored_unit(comments) != Some(EvaluationUnit::Pawns) {
        return EvaluationUnit::Centipawns;
    }
    let (mut respelled, mut start, mut is_mixed) = (Vec::new(), 0, false);
    for comment in comments.split_inclusive(|&byte| byte == TERMINATOR) {
        if stored.binary_search(&start).is_ok() {
            respelled.append(&mut in_pawns(comment, EvaluationUnit::Pawns));
        } else {
            is_mixed |= needs_unit(comment);
            respelled.extend_from_slice(comment);
        }
        start += comment.len();
    }
    if !is_mixed {
        return EvaluationUnit::Pawns;
    }
    *comments = respelled;
    EvaluationUnit::Centipawns
}
