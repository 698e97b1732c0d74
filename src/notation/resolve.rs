//! Finds the one legal move that a pattern, or a word, means.

use super::language::Language;
use super::parse::{FilesPattern, Pattern, PiecePattern};
use crate::position::Position;
use crate::types::{Bitboard, Move, Role, Square, VARIANTS};

/// The one legal move that `word` gives. It is UTF-8 in plain typography, with no number before it.
pub(crate) fn find_word(
    position: &Position,
    word: &[u8],
    language: Language,
    allow_null: bool,
) -> Option<Move> {
    let pattern = Pattern::parse(word, language)?;
    let mv = find(position, pattern, allow_null)?;
    let is_contested = has_doubtful_letter(word, pattern) && has_rival_reading(position, word, language, mv);
    (!is_contested).then_some(mv)
}

/// Whether in another language `word` moves some other piece than `mv` does. The pawn's letter of a
/// language that was chosen can only be mistaken for English.
fn has_rival_reading(position: &Position, word: &[u8], language: Language, mv: Move) -> bool {
    let suspects_all = language.reads_english() || starts_with_capital_file(word, language);
    Language::suspected_of(word).filter(|other| suspects_all || other.reads_english()).any(|other| {
        matches!(Pattern::parse(word, other), Some(Pattern::Piece(rival))
            if rival.role > Some(Role::Pawn)
                && rival.promotion.is_none()
                && (legal_origins(position, &rival) & !mv.from().bit()).any())
    })
}

/// The legal move that fits, if there is exactly one.
pub(super) fn find(position: &Position, pattern: Pattern, allow_null: bool) -> Option<Move> {
    match pattern {
        Pattern::Null => position.is_playable(Move::NULL, allow_null).then_some(Move::NULL),
        Pattern::Castling { kingside } => {
            position.castling_move(kingside).filter(|&mv| position.is_legal(mv))
        }
        Pattern::Piece(pattern) => find_piece_move(position, &pattern),
        Pattern::Drop { role, to } => {
            Some(Move::dropping(role, to)).filter(|&mv| VARIANTS && position.is_legal(mv))
        }
        Pattern::Files(files) => match legal_captures(position, files).as_slice() {
            [capture] => find_piece_move(position, capture),
            _ => None,
        },
    }
}

fn find_piece_move(position: &Position, pattern: &PiecePattern) -> Option<Move> {
    let origins = legal_origins(position, pattern);
    match origins.first() {
        _ if origins.several() => None,
        Some(from) => {
            position.complete_move(position.board.role_on(from), from, pattern.to, pattern.promotion)
        }
        None => castling_by_squares(position, pattern).filter(|&mv| position.is_legal(mv)),
    }
}

/// The legal move of a piece that a board dropped on `to`.
pub(crate) fn find_between(
    position: &Position,
    from: Square,
    to: Square,
    promotion: Option<Role>,
) -> Option<Move> {
    find(position, dropped(position, from, to, promotion), false)
}

/// What a board means by dropping a piece on `to`. A needless `promotion` is ignored.
pub(super) fn dropped(position: &Position, from: Square, to: Square, promotion: Option<Role>) -> Pattern {
    let promotion = promotion.filter(|_| position.promotes(position.board.role_on(from), to));
    Pattern::Piece(PiecePattern::squares(from, to, promotion))
}

/// The captures between the two files that a pawn may make. One that names a piece must promote.
pub(super) fn legal_captures(position: &Position, files: FilesPattern) -> Vec<PiecePattern> {
    let fits =
        |capture: &PiecePattern| files.promotion.is_none() || position.promotes(Role::Pawn, capture.to);
    files.on_each_rank().filter(|capture| fits(capture) && legal_origins(position, capture).any()).collect()
}

/// Our pieces that the pattern could mean, wherever they can go.
pub(super) fn named_pieces(position: &Position, pattern: &PiecePattern) -> Bitboard {
    let of_role = pattern.role.map_or(Bitboard::ALL, |role| position.board.role(role));
    position.board.side(position.turn) & of_role & pattern.from
}

pub(super) fn role_in(position: &Position, pattern: &PiecePattern) -> Role {
    pattern.role.or(pattern.from.first().map(|from| position.board.role_on(from))).unwrap_or(Role::Pawn)
}

pub(super) fn legal_origins(position: &Position, pattern: &PiecePattern) -> Bitboard {
    let origins = position.legal_origins_within(role_in(position, pattern), pattern.from, pattern.to);
    match pattern.or_pawn_from {
        Some(file) => origins | position.legal_origins_within(Role::Pawn, Bitboard::file(file), pattern.to),
        None => origins,
    }
}

/// Castling written as a king's move: onto its rook or, in standard chess, two squares.
pub(super) fn castling_by_squares(position: &Position, pattern: &PiecePattern) -> Option<Move> {
    let king = position.board.king(position.turn)?;
    if pattern.from != king.bit() || role_in(position, pattern) != Role::King || pattern.promotion.is_some() {
        return None;
    }
    let (to, home) = (pattern.to, position.turn.back_rank());
    if !home.contains(king) || !home.contains(to) {
        None
    } else if position.board.pieces(position.turn, Role::Rook).contains(to)
        && (position.chess960 || to.file() % 7 == 0)
    {
        Some(Move::castling(king, to))
    } else if !position.chess960 && king.file() == 4 && matches!(to.file(), 2 | 6) {
        Some(Move::castling(king, Square::at(if to > king { 7 } else { 0 }, to.rank())))
    } else {
        None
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
