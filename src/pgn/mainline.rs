//! What a database asks of the positions along a line of legal moves.

use crate::error::Error;
use crate::position::Position;
use crate::types::Move;

/// After how many of the moves `target` first stands.
pub(crate) fn find(
    mut position: Position,
    mut moves: impl Iterator<Item = Move>,
    target: &Position,
) -> Option<usize> {
    let mut played = 0;
    while !position.is_repetition_of(target) {
        position.make_unchecked(moves.next()?);
        played += 1;
    }
    Some(played)
}

/// The Polyglot key of the start, and after each move.
pub(crate) fn keys(mut position: Position, mut moves: impl Iterator<Item = Move>) -> Result<Vec<u64>, Error> {
    position.require_standard("A Polyglot key")?;
    let mut keys = Vec::with_capacity(1 + moves.size_hint().1.unwrap_or(0));
    let mut pieces = position.key_of_pieces();
    loop {
        keys.push(pieces ^ position.key_of_rights());
        let Some(mv) = moves.next() else { return Ok(keys) };
        pieces = position.make_keeping_key(mv, pieces);
    }
}
