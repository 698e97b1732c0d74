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
        let mut line = Vec::new();
        let mut position = *self;
        for mv in moves {
            position.san(mv)?;
            position.make_unchecked(mv);
            line.push(mv);
        }
        Ok(language.translate(&self.numbered_san(&line)))
    }

    /// The same in English, for moves that are known to be playable.
    pub(crate) fn numbered_san(&self, moves: &[Move]) -> String {
        let (mut position, mut line) = (self.duplicate(), String::new());
        for &mv in moves {
            let is_first = line.is_empty();
            line += if is_first { "" } else { " " };
            if position.turn == Color::White || is_first {
                line += &format!("{}{} ", position.fullmoves(), position.turn.pick(".", "..."));
            }
            line += &position.san_unchecked(mv);
            position.make_unchecked(mv);
        }
        line
    }

    /// The command that gives a UCI engine this start and those moves. Engines stop reading at a null move,
    /// so it starts after the last one.
    pub(crate) fn uci_position(&self, moves: &[Move]) -> String {
        let (skipped, moves) =
            moves.split_at(moves.iter().rposition(|&mv| mv == Move::NULL).map_or(0, |last| last + 1));
        let start = skipped.iter().fold(self.duplicate(), |position, &mv| position.after(mv));
        let mut command = String::from("position ");
        if start == Position::START && !start.chess960 {
            command += "startpos";
        } else {
            command += "fen ";
            command += &start.fen();
        }
        command += if moves.is_empty() { "" } else { " moves" };
        for &mv in moves {
            command += " ";
            command += &start.uci(mv);
        }
        command
    }
}
