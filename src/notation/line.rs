//! A line of several moves, as an engine gives it and as a person reads it.

use super::language::Language;
use crate::error::Error;
use crate::position::Position;
use crate::types::{Color, Move};

impl Position {
    /// Reads moves that are parted by white space, each as [`Position::parse_move_or_null`] does.
    /// They may be numbered.
    pub fn parse_line(&self, line: &str) -> Result<Vec<Move>, Error> {
        let is_number = |word: &str| {
            word.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.')
                && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        let mut position = *self;
        let mut moves = Vec::new();
        for word in line.split_whitespace().filter(|word| !is_number(word)) {
            let mv = position.parse_move_or_null(word)?;
            position.make_unchecked(mv);
            moves.push(mv);
        }
        Ok(moves)
    }

    /// A line from this position in SAN, with its move numbers.
    ///
    /// ```
    /// let position: quintessence_chess::Position =
    ///     "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2".parse()?;
    /// assert_eq!(position.san_line(position.parse_line("b8c6 f1b5")?)?, "2... Nc6 3. Bb5");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn san_line(&self, moves: impl IntoIterator<Item = Move>) -> Result<String, Error> {
        self.san_line_in(moves, Language::English)
    }

    /// As [`Position::san_line`], with the piece letters of `language`.
    pub fn san_line_in(
        &self,
        moves: impl IntoIterator<Item = Move>,
        language: Language,
    ) -> Result<String, Error> {
        let mut position = *self;
        let mut words = Vec::new();
        for mv in moves {
            if position.turn == Color::White || words.is_empty() {
                words.push(format!("{}{}", position.fullmoves(), position.turn.pick(".", "...")));
            }
            words.push(position.san_in(mv, language)?);
            position.make_unchecked(mv);
        }
        Ok(words.join(" "))
    }
}
