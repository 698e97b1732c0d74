//! The letters of the pieces in each language.

use crate::types::Role;

/// Whose piece letters a move is written in: the languages of the PGN standard (section 17), and Russian.
///
/// ```
/// use quintessence_chess::{Language, Position};
///
/// let position = Position::new();
/// let knight_out = position.parse_move_in("Sf3", Language::German)?;
/// assert_eq!(position.san_in(knight_out, Language::French)?, "Cf3");
/// assert_eq!(position.san_in(knight_out, Language::Figurine)?, "♘f3");
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    #[default]
    English,
    Czech,
    Danish,
    Dutch,
    Estonian,
    Finnish,
    French,
    German,
    Hungarian,
    Icelandic,
    Italian,
    Norwegian,
    Polish,
    Portuguese,
    Romanian,
    Russian,
    Spanish,
    Swedish,
    /// Writes figurines. Every language reads them, so for reading this is the same as English.
    Figurine,
}

/// Each language with its code, and its letters for pawn, knight, bishop, rook, queen and king.
/// The rows are in the order of the variants.
const TABLE: [(Language, &str, &str); 19] = [
    (Language::English, "en", "P N B R Q K"),
    (Language::Czech, "cs", "P J S V D K"),
    (Language::Danish, "da", "B S L T D K"),
    (Language::Dutch, "nl", "O P L T D K"),
    (Language::Estonian, "et", "P R O V L K"),
    (Language::Finnish, "fi", "P R L T D K"),
    (Language::French, "fr", "P C F T D R"),
    (Language::German, "de", "B S L T D K"),
    (Language::Hungarian, "hu", "G H F B V K"),
    (Language::Icelandic, "is", "P R B H D K"),
    (Language::Italian, "it", "P C A T D R"),
    (Language::Norwegian, "no", "B S L T D K"),
    (Language::Polish, "pl", "P S G W H K"),
    (Language::Portuguese, "pt", "P C B T D R"),
    (Language::Romanian, "ro", "P C N T D R"),
    (Language::Russian, "ru", "П К С Л Ф Кр"),
    (Language::Spanish, "es", "P C A T D R"),
    (Language::Swedish, "sv", "B S L T D K"),
    (Language::Figurine, "figurine", "♙ ♘ ♗ ♖ ♕ ♔"),
];

impl Language {
    /// The code of each, in the order of [`Language::all`].
    #[cfg(all(feature = "export-base", target_arch = "wasm32"))]
    pub(crate) const CODES: [&str; TABLE.len()] = {
        let (mut codes, mut index) = ([""; TABLE.len()], 0);
        while index < TABLE.len() {
            codes[index] = TABLE[index].1;
            index += 1;
        }
        codes
    };

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        TABLE.iter().map(|row| row.0)
    }

    /// The language at `index` in [`Language::all`], or English past the end.
    #[cfg(all(feature = "export-base", target_arch = "wasm32"))]
    pub(crate) fn from_index(index: u32) -> Language {
        TABLE.get(index as usize).map_or(Language::English, |row| row.0)
    }

    /// The ISO 639-1 code, such as `"de"`, or `"figurine"`.
    pub fn code(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// What stands for `role`. It is one capital, but for the Russian king.
    pub fn letter(self, role: Role) -> &'static str {
        self.letters().nth(role as usize).unwrap_or_default()
    }

    fn letters(self) -> impl Iterator<Item = &'static str> {
        TABLE[self as usize].2.split_ascii_whitespace()
    }

    /// Whether text in this language is read with the English letters.
    pub(crate) fn reads_english(self) -> bool {
        matches!(self, Language::English | Language::Figurine)
    }

    /// The languages that `word` may be in, when nobody said so. Latin letters pass for Russian ones only
    /// where Russian was asked for.
    pub(super) fn suspected_of(word: &[u8]) -> impl Iterator<Item = Language> {
        let is_latin = word.is_ascii();
        Language::all()
            .filter(move |&other| other != Language::Figurine && !(other == Language::Russian && is_latin))
    }

    /// English SAN with this language's letters.
    pub(crate) fn translate(self, san: &str) -> String {
        let mut translated = String::new();
        for byte in san.bytes() {
            match Role::from_letter(byte).filter(|_| byte.is_ascii_uppercase()) {
                Some(role) => translated.push_str(self.letter(role)),
                None => translated.push(byte.into()),
            }
        }
        translated
    }

    /// The piece whose letter, in either case, or whose figurine ends `text`, and what stands before it.
    pub(super) fn split_last_role(self, text: &[u8]) -> Option<(Role, &[u8])> {
        match text {
            [] | [.., b'0'..=b'9'] => None,
            // In UTF-8, White's figurines from king to pawn, and then Black's.
            [rest @ .., 0xe2, 0x99, last @ 0x94..=0x9f] => {
                Some((Role::ALL[5 - usize::from(last - 0x94) % 6], rest))
            }
            [rest @ .., last] if self.reads_english() => Some((Role::from_letter(*last)?, rest)),
            _ => Role::ALL.into_iter().zip(self.letters()).find_map(|(role, letter)| {
                let (rest, end) = text.split_at_checked(text.len().checked_sub(letter.len())?)?;
                end.eq_ignore_ascii_case(letter.as_bytes()).then_some((role, rest))
            }),
        }
    }
}

/// A Russian move is typed in two alphabets, whose twin letters look the same. This gives the pieces
/// in Cyrillic, as the table has them, and the rest in Latin.
pub(super) fn sort_alphabets(russian: &str) -> String {
    const TYPED: &str = "асехKCpРпклф";
    const MEANT: &str = "acexКСррПКЛФ";
    let meant = |letter| TYPED.chars().zip(MEANT.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1);
    russian.chars().map(|letter| meant(letter).unwrap_or(letter)).collect()
}
