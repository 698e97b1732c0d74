//! Joins the stages, from bytes to games.

use super::encoding::Transcoder;
use super::game::Game;
use super::moves::Checker;
use super::options::Options;
use super::sections::Sections;
use super::tokens::{Plain, Scanner, Sink, Token};
use crate::notation::Language;

/// Offsets wrap at 32 bits, so a game and a piece of input together must stay well below that.
pub(crate) const LONGEST_GAME: u32 = 1 << 30;

/// The most bytes that the stages are given at once.
pub(super) const PIECE: usize = 1 << 16;

/// A reader that is fed chunks. It holds one game at a time, so its memory does not grow with the input.
///
/// ```
/// use quintessence_chess::pgn::{Game, Options, Reader};
///
/// let mut plies = 0;
/// let mut count = |game: &Game| plies += game.mainline().count();
/// let mut reader = Reader::new(Options::default());
/// for chunk in b"1. d4 d5 2. c4 1-0 1. e4 0-1".chunks(5) {
///     reader.feed(chunk, &mut count);
/// }
/// reader.finish(&mut count);
/// assert_eq!(plies, 4);
/// ```
pub struct Reader {
    transcoder: Transcoder,
    scanner: Scanner,
    sections: Sections,
    checker: Checker,
}

/// Receives each game. The reader then reuses it, so clone it to keep it.
pub type OnGame<'a> = dyn FnMut(&Game) + 'a;

impl Reader {
    /// A reader at the start of its input.
    pub fn new(options: Options) -> Reader {
        let Options { tags_only, encoding, mut limits } = options;
        limits.game_bytes = limits.game_bytes.min(LONGEST_GAME);
        Reader {
            transcoder: Transcoder::new(encoding),
            scanner: Scanner::new(encoding, limits.game_bytes),
            sections: Sections::new(limits.game_bytes),
            checker: Checker::new(tags_only, limits),
        }
    }

    /// The same reader, for piece letters of another language than English.
    ///
    /// ```
    /// use quintessence_chess::Language;
    /// use quintessence_chess::pgn::{Options, Reader};
    ///
    /// let reader = Reader::new(Options::default()).with_language(Language::German);
    /// let game = reader.games("1. Sf3 Sf6 *".as_bytes()).next().unwrap()?;
    /// assert_eq!(game.mainline().count(), 2);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn with_language(mut self, language: Language) -> Reader {
        self.checker.set_language(language);
        self
    }

    /// Reads the next bytes. A game is handed over when the next one begins, as a comment may follow its result.
    pub fn feed(&mut self, bytes: &[u8], on_game: &mut OnGame) {
        let later = &mut LaterStages { sections: &mut self.sections, checker: &mut self.checker, on_game };
        for piece in bytes.chunks(PIECE) {
            self.scanner.feed(self.transcoder.convert(piece), later);
        }
    }

    /// Reads text that is already decoded, whatever the reader's encoding.
    ///
    /// ```
    /// use quintessence_chess::pgn::{Encoding, Game, Options, Reader};
    ///
    /// let mut white = None;
    /// let mut note = |game: &Game| white = game.tag("White").map(str::to_owned);
    /// let mut reader = Reader::new(Options { encoding: Encoding::Windows1252, ..Options::default() });
    /// reader.feed_str("[White \"Zoë\"] *", &mut note);
    /// reader.finish(&mut note);
    /// assert_eq!(white.as_deref(), Some("Zoë"));
    /// ```
    pub fn feed_str(&mut self, text: &str, on_game: &mut OnGame) {
        self.feed_utf8(text.as_bytes(), on_game);
    }

    pub(crate) fn feed_utf8(&mut self, text: &[u8], on_game: &mut OnGame) {
        let later = &mut LaterStages { sections: &mut self.sections, checker: &mut self.checker, on_game };
        for piece in text.chunks(PIECE) {
            self.scanner.feed(piece, later);
        }
    }

    /// Ends the input, and hands over the last game.
    pub fn finish(mut self, on_game: &mut OnGame) {
        let later = &mut LaterStages { sections: &mut self.sections, checker: &mut self.checker, on_game };
        self.scanner.finish(self.transcoder.finish(), later);
    }
}

struct LaterStages<'a, 'b> {
    sections: &'a mut Sections,
    checker: &'a mut Checker,
    on_game: &'a mut OnGame<'b>,
}

impl Sink for LaterStages<'_, '_> {
    fn take(&mut self, token: Token) {
        self.sections.take(token, &mut |part| self.checker.take(part, self.on_game));
    }

    fn plain_room(&self, offset: u32) -> u32 {
        self.sections.plain_room(offset)
    }

    #[inline(always)]
    fn take_plain(&mut self, token: Plain) -> bool {
        self.sections.take_plain(
            token,
            #[inline(always)]
            |token| self.checker.take_plain(token),
        )
    }
}

/// Reads every game of a whole PGN.
pub fn read_all(pgn: &[u8], options: Options) -> Vec<Game> {
    let mut games = Vec::new();
    let mut keep = |game: &Game| games.push(game.clone());
    let mut reader = Reader::new(options);
    reader.feed(pgn, &mut keep);
    reader.finish(&mut keep);
    games
}
