//! The calls that take moves from outside, one or a line of them, and say why if they refuse one.

use super::explain::{explain, explain_code, quoting};
use super::language::Language;
use super::naming::San;
use super::resolve::{dropped, find_between};
use super::typed::{explain_typed, find_typed};
use crate::error::Error;
use crate::position::{Position, Undo};
use crate::types::{Color, Move, Role, Square};

impl Position {
    /// Reads SAN, UCI or long algebraic as people type them. It never guesses, and refuses a null move.
    ///
    /// ```
    /// let position = quintessence_chess::Position::new();
    /// let knight_out = position.parse_move("Nf3")?;
    /// for spelling in ["g1f3", "Ng1-f3", "nf3!?", "♘f3", "1. Nf3 +="] {
    ///     assert_eq!(position.parse_move(spelling)?, knight_out);
    /// }
    /// assert!(position.parse_move("Sf3").is_err());
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        self.read_move(text, Language::English, false)
    }

    /// As [`Position::parse_move`], with the piece letters of `language`.
    pub fn parse_move_in(&self, text: &str, language: Language) -> Result<Move, Error> {
        self.read_move(text, language, false)
    }

    /// As [`Position::parse_move`], but out of check it also reads `--` and `0000` as [`Move::NULL`].
    pub fn parse_move_or_null(&self, text: &str) -> Result<Move, Error> {
        self.read_move(text, Language::English, true)
    }

    fn read_move(&self, text: &str, language: Language, allow_null: bool) -> Result<Move, Error> {
        find_typed(self, text, language, allow_null).ok_or_else(|| explain_typed(self, text, language))
    }

    /// The legal move of a piece that a board dropped on `to`. A needless `promotion` is ignored.
    pub fn move_between(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, Error> {
        find_between(self, from, to, promotion)
            .ok_or_else(|| quoting(&format!("{from}{to}"), explain(self, dropped(self, from, to, promotion))))
    }

    /// Plays `mv` if it is legal, and otherwise says why not and changes nothing.
    pub fn make(&mut self, mv: Move) -> Result<Undo, Error> {
        if self.is_legal(mv) { Ok(self.make_unchecked(mv)) } else { Err(explain_code(self, mv)) }
    }

    /// Passes, unless the side to move is in check. Take it back as [`Move::NULL`].
    pub fn make_null(&mut self) -> Result<Undo, Error> {
        let may_pass = self.is_playable(Move::NULL, true);
        if may_pass { Ok(self.make_unchecked(Move::NULL)) } else { Err(explain_code(self, Move::NULL)) }
    }

    /// The SAN of a legal move. That of a null move out of check is `--`.
    ///
    /// ```
    /// let position = quintessence_chess::Position::from_fen("6k1/5ppp/8/8/8/8/8/3R2K1 w")?;
    /// assert_eq!(position.san(position.parse_move("d1d8")?)?, "Rd8#");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn san(&self, mv: Move) -> Result<San, Error> {
        if self.is_playable(mv, true) { Ok(self.san_unchecked(mv)) } else { Err(explain_code(self, mv)) }
    }

    /// As [`Position::san`], with the piece letters of `language`.
    pub fn san_in(&self, mv: Move, language: Language) -> Result<String, Error> {
        Ok(language.translate(&self.san(mv)?))
    }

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
