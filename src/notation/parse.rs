//! Reads SAN, UCI and long algebraic as people write them, without looking at a position.

use super::language::{Language, sort_alphabets};
use crate::text::{MAX_TEXT_BYTES, is_blank, is_one_of, take_while, trim_end};
use crate::types::{Bitboard, Role, Square, VARIANTS};

/// What a move's text says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Null,
    Castling { kingside: bool },
    Piece(PiecePattern),
    Files(FilesPattern),
    Drop { role: Role, to: Square },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PiecePattern {
    /// `None` when the text gives just two squares, and so means whatever stands on the first.
    pub role: Option<Role>,
    /// The squares that the text allows as the origin.
    pub from: Bitboard,
    pub to: Square,
    pub promotion: Option<Role>,
    /// The file of a pawn that may be meant instead, as in `BXC3`, where capitals hide the difference.
    pub or_pawn_from: Option<u8>,
}

impl PiecePattern {
    pub fn squares(from: Square, to: Square, promotion: Option<Role>) -> PiecePattern {
        PiecePattern { role: None, from: from.bit(), to, promotion, or_pawn_from: None }
    }
}

/// A pawn's capture with no rank, such as `ed` or `cxd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FilesPattern {
    pub from: u8,
    pub to: u8,
    pub promotion: Option<Role>,
}

impl FilesPattern {
    /// The capture on each rank.
    pub fn on_each_rank(self) -> impl Iterator<Item = PiecePattern> {
        Bitboard::file(self.to).into_iter().map(move |to| PiecePattern {
            role: Some(Role::Pawn),
            from: Bitboard::file(self.from),
            to,
            promotion: self.promotion,
            or_pawn_from: None,
        })
    }
}

impl Pattern {
    /// Reads UTF-8 whose typography is plain.
    pub fn parse(mut text: &[u8], language: Language) -> Option<Pattern> {
        if text.len() > MAX_TEXT_BYTES {
            return None;
        }
        take_while(&mut text, is_blank);
        text = without_suffixes(text);
        let by_letters = match language {
            Language::Russian => by_letters(sort_alphabets(str::from_utf8(text).ok()?).as_bytes(), language),
            _ => by_letters(text, language),
        };
        by_letters.or_else(|| {
            if is_one_of(text, "-- 0000 z0 @@@@ <> null pass") { Some(Pattern::Null) } else { castling(text) }
        })
    }
}

/// Drops check marks, `!` and `?`, and `ch` or `e.p.` among them.
pub(super) fn without_suffixes(text: &[u8]) -> &[u8] {
    let is_mark = |byte| is_blank(byte) || matches!(byte, b'+' | b'#' | b'!' | b'?');
    let is_dot = |byte| is_blank(byte) || byte == b'.';
    let mut text = trim_end(text, is_mark);
    if let [rest @ .., b'c', b'h'] = trim_end(text, is_dot) {
        text = trim_end(rest, is_mark);
    }
    if let [rest @ .., b'p' | b'P'] = trim_end(text, is_dot)
        && let [rest @ .., b'e' | b'E'] = trim_end(rest, is_dot)
    {
        return trim_end(rest, is_mark);
    }
    text
}

fn castling(text: &[u8]) -> Option<Pattern> {
    let mut rings = 0;
    for &byte in text {
        match byte {
            b'O' | b'o' | b'0' => rings += 1,
            b'-' | b' ' => {}
            _ => return None,
        }
    }
    (matches!(rings, 2 | 3) && !text.starts_with(b"-") && !text.ends_with(b"-"))
        .then_some(Pattern::Castling { kingside: rings == 2 })
}

fn by_letters(text: &[u8], language: Language) -> Option<Pattern> {
    let by_squares = uci(text).or_else(|| piece_move(text, language));
    let on_board = by_squares.map(Pattern::Piece).or_else(|| files(text, language).map(Pattern::Files));
    on_board.or_else(|| if VARIANTS { drop(text, language) } else { None })
}

/// `N@f3`, and for a pawn `P@e4` or `@e4`.
fn drop(text: &[u8], language: Language) -> Option<Pattern> {
    let mut text = Tail(text);
    let rank = text.rank()?;
    let to = Square::at(text.file_letter().and_then(file_of)?, rank);
    text.any_of(b"@")?;
    let role = text.role(language).unwrap_or(Role::Pawn);
    text.0.is_empty().then_some(Pattern::Drop { role, to })
}

/// UCI as engines write it, whose promotions are in English whatever the language.
fn uci(text: &[u8]) -> Option<PiecePattern> {
    let (&[from_file, from_rank, to_file, to_rank], rest) = text.split_first_chunk()?;
    let promotion = match *rest {
        [] => None,
        [letter @ (b'n' | b'b' | b'r' | b'q')] => Role::from_letter(letter),
        [b'k'] if VARIANTS => Some(Role::King),
        _ => return None,
    };
    let (from, to) = (Square::from_ascii(from_file, from_rank)?, Square::from_ascii(to_file, to_rank)?);
    Some(PiecePattern::squares(from, to, promotion))
}

fn files(text: &[u8], language: Language) -> Option<FilesPattern> {
    let ([from @ b'a'..=b'h', b'x' | b':', to @ b'a'..=b'h', rest @ ..]
    | [from @ b'a'..=b'h', to @ b'a'..=b'h', rest @ ..]) = text
    else {
        return None;
    };
    let mut rest = Tail(rest);
    let promotion = rest.promotion(language)?;
    (rest.0.is_empty() && from.abs_diff(*to) == 1).then(|| FilesPattern {
        from: from - b'a',
        to: to - b'a',
        promotion,
    })
}

/// Text that is read from its end. Each method takes one part off it, with the blanks before that part.
struct Tail<'a>(&'a [u8]);

impl Tail<'_> {
    /// The last byte, if it is among `bytes`.
    fn any_of(&mut self, bytes: &[u8]) -> Option<u8> {
        self.byte_if(|last| bytes.contains(&last))
    }

    fn byte_if(&mut self, test: impl Fn(u8) -> bool) -> Option<u8> {
        let (&last, rest) = self.0.split_last().filter(|(last, _)| test(**last))?;
        self.0 = trim_end(rest, is_blank);
        Some(last)
    }

    fn file_letter(&mut self) -> Option<u8> {
        self.byte_if(|byte| file_of(byte).is_some())
    }

    fn rank(&mut self) -> Option<u8> {
        self.byte_if(|byte| matches!(byte, b'1'..=b'8')).map(|digit| digit - b'1')
    }

    fn role(&mut self, language: Language) -> Option<Role> {
        let (role, rest) = language.split_last_role(self.0)?;
        self.0 = trim_end(rest, is_blank);
        Some(role)
    }

    /// `=Q`, `Q`, `(Q)`, `/Q` or nothing. It fails on a bracket without its piece or its twin.
    fn promotion(&mut self, language: Language) -> Option<Option<Role>> {
        let bracketed = self.any_of(b")").is_some();
        let promotion = self.role(language);
        if bracketed {
            promotion.and(self.any_of(b"("))?;
        }
        if promotion.is_some() {
            self.any_of(b"=/");
        }
        Some(promotion)
    }
}

/// The file that a letter in either case names.
fn file_of(letter: u8) -> Option<u8> {
    Some(letter.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&file| file < 8)
}

/// Reads from the end: promotion, target, capture sign, origin and piece.
fn piece_move(text: &[u8], language: Language) -> Option<PiecePattern> {
    let mut text = Tail(text);
    let promotion = text.promotion(language)?;
    let colon_after = text.any_of(b":").is_some();
    let to_rank = text.rank()?;
    let to_letter = text.file_letter()?;
    let (to, in_capitals) = (Square::at(file_of(to_letter)?, to_rank), to_letter.is_ascii_uppercase());
    let sign = text.any_of(b"-xX:");
    let captures = colon_after || sign.is_some_and(|sign| sign != b'-');

    let rank = text.rank();
    // A lone capital such as B is the piece, unless it starts a square in UCI written in capitals.
    let piece_letter = match *text.0 {
        [letter @ b'A'..=b'H'] if !(in_capitals && rank.is_some()) => {
            language.split_last_role(text.0).map(|_| letter)
        }
        _ => None,
    };
    let file = if piece_letter.is_some() { None } else { text.file_letter().and_then(file_of) };
    let mut role = text.role(language);
    // In descriptive notation, `N-B3` goes to a bishop's file.
    let is_descriptive = (file, rank, sign, to_letter) == (None, None, Some(b'-'), b'B');
    if !text.0.is_empty() || is_descriptive {
        return None;
    }

    let mut from = file.map_or(Bitboard::ALL, Bitboard::file) & rank.map_or(Bitboard::ALL, Bitboard::rank);
    match (role, file, rank) {
        (None, Some(_), Some(_)) => {}
        // `bb5` is a bishop's move in lower case, and must not be taken for the pawn's b5.
        (None, Some(file), None) if file == to.file() && is_piece_letter(b'a' + file, language) => {
            return None;
        }
        (None, Some(_), None) => role = Some(Role::Pawn),
        (None, None, None) if sign.is_none() && !captures => {
            (role, from) = (Some(Role::Pawn), Bitboard::file(to.file()))
        }
        (None, ..) => return None,
        (Some(Role::Pawn), None, _) if !captures => from &= Bitboard::file(to.file()),
        _ => {}
    }
    let or_pawn_from = piece_letter.and_then(file_of).filter(|&file| in_capitals && file != to.file());
    Some(PiecePattern { role, from, to, promotion, or_pawn_from })
}

fn is_piece_letter(letter: u8, language: Language) -> bool {
    language.split_last_role(&[letter]).is_some_and(|(role, _)| role != Role::Pawn)
}
