//! Reads SAN, UCI and long algebraic as programs write them, in English. The light entries of the npm package
//! have this reader alone. Whatever it reads, the lenient one reads as the same pattern.
#![cfg(any(test, all(feature = "export-base", target_arch = "wasm32")))]

use super::explain::{explain, looks_like_drop, quoting, unreadable_drop};
use super::parse::{Pattern, PiecePattern};
use super::resolve::find;
use crate::error::{Error, ErrorKind};
use crate::position::Position;
use crate::text::{MAX_TEXT_BYTES, excerpt, trim_end};
use crate::types::{Bitboard, Move, Role, Square};

/// The one legal move that `text` gives.
pub(crate) fn find_strictly(position: &Position, text: &str, allow_null: bool) -> Option<Move> {
    find(position, parse(text.as_bytes())?, allow_null)
}

/// Why `find_strictly` found no move.
pub(crate) fn explain_strictly(position: &Position, text: &str) -> Error {
    if text.len() > MAX_TEXT_BYTES {
        return Error::text_too_long().prefixed("Unreadable move");
    }
    let unreadable = "it is not plain SAN, UCI or long algebraic notation in English. \
        The main entry, 'quintessence-chess', reads other spellings";
    let cause = match parse(text.as_bytes()) {
        Some(pattern) => explain(position, pattern),
        None if looks_like_drop(text.as_bytes()) => unreadable_drop(),
        None => Error::new(ErrorKind::UnreadableMove, unreadable),
    };
    quoting(&excerpt(text.trim_ascii().as_bytes()), cause)
}

fn parse(text: &[u8]) -> Option<Pattern> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    match trim_end(text.trim_ascii(), |byte| matches!(byte, b'+' | b'#' | b'!' | b'?')) {
        b"--" | b"0000" => Some(Pattern::Null),
        b"O-O" | b"0-0" => Some(Pattern::Castling { kingside: true }),
        b"O-O-O" | b"0-0-0" => Some(Pattern::Castling { kingside: false }),
        text => piece_move(text).map(Pattern::Piece),
    }
}

fn piece_move(text: &[u8]) -> Option<PiecePattern> {
    let (role, text) = match text {
        [letter @ (b'N' | b'B' | b'R' | b'Q' | b'K'), rest @ ..] => (Role::from_letter(*letter), rest),
        _ => (None, text),
    };
    let (text, promotion) = match text {
        [rest @ .., b'=', letter] | [rest @ .., letter @ b'A'..=b'z'] => {
            (rest, Some(Role::from_letter(*letter)?))
        }
        _ => (text, None),
    };
    let (origin, &[file, rank]) = text.split_last_chunk()?;
    let to = Square::from_ascii(file, rank)?;
    let (role, from) = match (role, origin) {
        (None, []) => (Some(Role::Pawn), Bitboard::file(to.file())),
        (None, [from @ b'a'..=b'h', b'x']) if *from != file => {
            (Some(Role::Pawn), Bitboard::file(from - b'a'))
        }
        (Some(_), [] | [b'x']) => (role, Bitboard::ALL),
        (Some(_), [from @ b'a'..=b'h'] | [from @ b'a'..=b'h', b'x']) => (role, Bitboard::file(from - b'a')),
        (Some(_), [from @ b'1'..=b'8'] | [from @ b'1'..=b'8', b'x']) => (role, Bitboard::rank(from - b'1')),
        (_, [file, rank] | [file, rank, b'x' | b'-']) => (role, Square::from_ascii(*file, *rank)?.bit()),
        _ => return None,
    };
    Some(PiecePattern { role, from, to, promotion, or_pawn_from: None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Language;
    use crate::notation::typed::{explain_typed, find_typed};

    #[test]
    fn what_it_reads_the_lenient_reader_reads_alike() {
        let position = &Position::from_fen("r3k2r/1Pb5/8/3pP3/8/1n6/2P5/RNB1KN1R w KQkq d6").unwrap();
        let parts: [&[&str]; 6] = [
            &["", "N", "B", "R", "K", "P", "C", "b", "n"],
            &["", "b", "c", "e", "1", "b1", "b7", "e1", "e5", "O-O", "0-0-0", "--"],
            &["", "x", "-"],
            &["", "a8", "b3", "b8", "c3", "d2", "d6", "g1"],
            &["", "Q", "=N", "q", "b", "=b", "K", "=P", "x"],
            &["", "+", "#!? "],
        ];
        let texts = parts.iter().fold(vec![String::new()], |texts, part| {
            texts.iter().flat_map(|text| part.iter().map(move |end| format!("{text}{end}"))).collect()
        });
        let readable: Vec<_> = texts.iter().filter(|text| parse(text.as_bytes()).is_some()).collect();
        assert!(readable.len() > 10_000);
        for text in readable {
            let found = find_strictly(position, text, true);
            assert_eq!(found, find_typed(position, text, Language::English, true), "{text}");
            if found.is_none() {
                let lenient = explain_typed(position, text, Language::English);
                assert_eq!(explain_strictly(position, text).kind, lenient.kind, "{text}");
            }
        }
    }
}
