use crate::notation::Language;
use crate::pgn::options::Limits;

/// How to write. By default all is written, in English.
///
/// ```
/// let mut options = quintessence_chess::pgn::WriteOptions::default();
/// options.variations = false;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    /// Writes comments, with their clocks and other commands.
    pub comments: bool,
    /// Writes numeric annotation glyphs.
    pub nags: bool,
    /// Writes side lines.
    pub variations: bool,
    /// Whose piece letters to write. Reading them back takes the same language.
    pub language: Language,
    /// Writes a game that has an error or was read without its moves, as far as it was read.
    pub partial: bool,
    /// A game that a reader with these limits would refuse is not written.
    pub limits: Limits,
}

impl Default for WriteOptions {
    fn default() -> WriteOptions {
        WriteOptions {
            comments: true,
            nags: true,
            variations: true,
            language: Language::English,
            partial: false,
            limits: Limits::default(),
        }
    }
}
