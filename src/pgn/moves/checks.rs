//! Finds the move that a word means, and refuses one that the tokens around it put in doubt.

use super::faults::{invalid, located, quoting};
use super::numbering::STARTS_AGAIN;
use crate::error::Error;
use crate::notation::{Language, explain_word, find_word};
use crate::pgn::tokens::{Kind, Token, is_other_board};
use crate::position::Position;
use crate::types::{Color, Move};

pub(super) fn find(position: &Position, word: Token, language: Language) -> Result<Move, Error> {
    find_word(position, word.text, language, true).ok_or_else(|| refusal(position, word, language))
}

/// Why `word` is no move here.
pub(super) fn refusal(position: &Position, word: Token, language: Language) -> Error {
    if is_other_board(word.text) {
        return quoting("The position ", word, " must stand in a FEN tag");
    }
    located(explain_word(position, word.text, language), word.text, word.span)
}

/// `N f3` may be a novelty and a pawn's move, or a knight's move with a space in it.
pub(super) fn check_letter(
    position: &Position,
    letter: u8,
    next: Token,
    language: Language,
) -> Result<(), Error> {
    let joined = [&[letter], next.text].concat();
    let is_move = |language| find_word(position, &joined, language, false).is_some();
    // D is the queen in most languages, and in English it would be taken for a file.
    if next.kind == Kind::Word && (is_move(language) || is_move(Language::German)) {
        return Err(quoting("The lone letter before ", next, " may be a sign, or the piece that moves"));
    }
    Ok(())
}

/// A `1.` that opens a line after a whole move may start another game.
pub(super) fn check_main_number(position: &Position, start: &Position, number: Token) -> Result<(), Error> {
    let is_late = position.turn == Color::White && position.plies > start.plies + 1;
    if is_late && number.span.opens_line && matches!(number.kind, Kind::Number { value: 1, dots: 1.. }) {
        return Err(invalid(STARTS_AGAIN, number));
    }
    Ok(())
}

/// A variation that starts with the other side's move continues the line, and replaces nothing.
pub(super) fn check_opening_number(position: &Position, number: Token) -> Result<(), Error> {
    if position.turn == Color::White && matches!(number.kind, Kind::Number { dots: 2.., .. }) {
        return Err(quoting("", number, " is Black's move, but the variation replaces one of White's"));
    }
    Ok(())
}
