//! The calls that take a move from outside, and say why if they refuse it.

use super::explain::quoting;
use super::language::Language;
use super::naming::San;
use crate::error::Error;
use crate::position::{Position, Undo};
use crate::types::{Move, Role, Square};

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
        self.find_typed(text, language, allow_null).ok_or_else(|| self.explain_typed(text, language))
    }

    /// The legal move of a piece that a board dropped on `to`. A needless `promotion` is ignored.
    pub fn move_between(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, Error> {
        let pattern = self.dropped(from, to, promotion);
        self.find(pattern, false).ok_or_else(|| quoting(&format!("{from}{to}"), self.explain(pattern)))
    }

    /// Plays `mv` if it is legal, and otherwise says why not and changes nothing.
    pub fn make(&mut self, mv: Move) -> Result<Undo, Error> {
        if self.is_legal(mv) { Ok(self.make_unchecked(mv)) } else { Err(self.explain_code(mv)) }
    }

    /// Passes, unless the side to move is in check. Take it back as [`Move::NULL`].
    pub fn make_null(&mut self) -> Result<Undo, Error> {
        let may_pass = self.is_playable(Move::NULL, true);
        if may_pass { Ok(self.make_unchecked(Move::NULL)) } else { Err(self.explain_code(Move::NULL)) }
    }

    /// The SAN of a legal move. That of a null move out of check is `--`.
    ///
    /// ```
    /// let position = quintessence_chess::Position::from_fen("6k1/5ppp/8/8/8/8/8/3R2K1 w")?;
    /// assert_eq!(position.san(position.parse_move("d1d8")?)?, "Rd8#");
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn san(&self, mv: Move) -> Result<San, Error> {
        if self.is_playable(mv, true) { Ok(self.san_unchecked(mv)) } else { Err(self.explain_code(mv)) }
    }

    /// As [`Position::san`], with the piece letters of `language`.
    pub fn san_in(&self, mv: Move, language: Language) -> Result<String, Error> {
        Ok(language.translate(&self.san(mv)?))
    }
}
