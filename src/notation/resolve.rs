//! Finds the one legal move that a pattern, or a word, means.

use super::language::Language;
use super::parse::{FilesPattern, Pattern, PiecePattern};
use crate::position::Position;
use crate::types::{Bitboard, Move, Role, Square, VARIANTS};

impl Position {
    /// The one legal move that `word` gives. It is UTF-8 in plain typography, with no number before it.
    pub(crate) fn find_word(&self, word: &[u8], language: Language, allow_null: bool) -> Option<Move> {
        let pattern = Pattern::parse(word, language)?;
        let mv = self.find(pattern, allow_null)?;
        let is_contested = has_doubtful_letter(word, pattern) && self.has_rival_reading(word, language, mv);
        (!is_contested).then_some(mv)
    }

    /// Whether in another language `word` moves some other piece than `mv` does. The pawn's letter of a
    /// language that was chosen can only be mistaken for English.
    fn has_rival_reading(&self, word: &[u8], language: Language, mv: Move) -> bool {
        let suspects_all = language.reads_english() || starts_with_capital_file(word, language);
        Language::suspected_of(word).filter(|other| suspects_all || other.reads_english()).any(|other| {
            matches!(Pattern::parse(word, other), Some(Pattern::Piece(rival))
                if rival.role > Some(Role::Pawn)
                    && rival.promotion.is_none()
                    && (self.legal_origins(&rival) & !mv.from().bit()).any())
        })
    }

    /// The legal move that fits, if there is exactly one.
    pub(crate) fn find(&self, pattern: Pattern, allow_null: bool) -> Option<Move> {
        match pattern {
            Pattern::Null => self.is_playable(Move::NULL, allow_null).then_some(Move::NULL),
            Pattern::Castling { kingside } => self.castling_move(kingside).filter(|&mv| self.is_legal(mv)),
            Pattern::Piece(pattern) => self.find_piece_move(&pattern),
            Pattern::Drop { role, to } => {
                Some(Move::dropping(role, to)).filter(|&mv| VARIANTS && self.is_legal(mv))
            }
            Pattern::Files(files) => match self.legal_captures(files).as_slice() {
                [capture] => self.find_piece_move(capture),
                _ => None,
            },
        }
    }

    fn find_piece_move(&self, pattern: &PiecePattern) -> Option<Move> {
        let origins = self.legal_origins(pattern);
        match origins.first() {
            _ if origins.several() => None,
            Some(from) => self.complete_move(self.board.role_on(from), from, pattern.to, pattern.promotion),
            None => self.castling_by_squares(pattern).filter(|&mv| self.is_legal(mv)),
        }
    }

    /// Whether `mv` is legal, or is a null move that is allowed.
    #[inline]
    pub(crate) fn is_playable(&self, mv: Move, allow_null: bool) -> bool {
        if mv == Move::NULL {
            allow_null && !self.is_check() && self.variant_end().is_none()
        } else {
            self.is_legal(mv)
        }
    }

    /// What a board means by dropping a piece on `to`. A needless `promotion` is ignored.
    pub(crate) fn dropped(&self, from: Square, to: Square, promotion: Option<Role>) -> Pattern {
        let promotion = promotion.filter(|_| self.promotes(self.board.role_on(from), to));
        Pattern::Piece(PiecePattern::squares(from, to, promotion))
    }

    /// The captures between the two files that a pawn may make. One that names a piece must promote.
    pub(super) fn legal_captures(&self, files: FilesPattern) -> Vec<PiecePattern> {
        let fits =
            |capture: &PiecePattern| files.promotion.is_none() || self.promotes(Role::Pawn, capture.to);
        files.on_each_rank().filter(|capture| fits(capture) && self.legal_origins(capture).any()).collect()
    }

    /// Our pieces that the pattern could mean, wherever they can go.
    pub(super) fn named_pieces(&self, pattern: &PiecePattern) -> Bitboard {
        let of_role = pattern.role.map_or(Bitboard::ALL, |role| self.board.role(role));
        self.board.side(self.turn) & of_role & pattern.from
    }

    pub(super) fn role_in(&self, pattern: &PiecePattern) -> Role {
        pattern.role.or(pattern.from.first().map(|from| self.board.role_on(from))).unwrap_or(Role::Pawn)
    }

    pub(super) fn legal_origins(&self, pattern: &PiecePattern) -> Bitboard {
        let origins = self.legal_origins_within(self.role_in(pattern), pattern.from, pattern.to);
        match pattern.or_pawn_from {
            Some(file) => origins | self.legal_origins_within(Role::Pawn, Bitboard::file(file), pattern.to),
            None => origins,
        }
    }

    /// Castling written as a king's move: onto its rook or, in standard chess, two squares.
    pub(super) fn castling_by_squares(&self, pattern: &PiecePattern) -> Option<Move> {
        let king = self.board.king(self.turn)?;
        if pattern.from != king.bit() || self.role_in(pattern) != Role::King || pattern.promotion.is_some() {
            return None;
        }
        let (to, home) = (pattern.to, self.turn.back_rank());
        if !home.contains(king) || !home.contains(to) {
            None
        } else if self.board.pieces(self.turn, Role::Rook).contains(to)
            && (self.chess960 || to.file() % 7 == 0)
        {
            Some(Move::castling(king, to))
        } else if !self.chess960 && king.file() == 4 && matches!(to.file(), 2 | 6) {
            Some(Move::castling(king, Square::at(if to > king { 7 } else { 0 }, to.rank())))
        } else {
            None
        }
    }
}

/// Whether the first letter was read as a file or as the pawn, and yet is not a file in lower case, as in
/// `Cc3` or `Pf3`. Two squares in capitals, such as `C1E3`, leave no doubt.
pub(super) fn has_doubtful_letter(word: &[u8], pattern: Pattern) -> bool {
    match pattern {
        _ if matches!(word.trim_ascii_start(), [b'a'..=b'h', ..]) => false,
        Pattern::Piece(PiecePattern { role: None, .. }) => word.iter().any(u8::is_ascii_lowercase),
        Pattern::Piece(PiecePattern { role, .. }) => role == Some(Role::Pawn),
        _ => false,
    }
}

/// Whether the first letter is a capital from A to H that stands for no piece in `language`.
pub(super) fn starts_with_capital_file(word: &[u8], language: Language) -> bool {
    matches!(word.trim_ascii_start(), &[letter @ b'A'..=b'H', ..] if language.split_last_role(&[letter]).is_none())
}
