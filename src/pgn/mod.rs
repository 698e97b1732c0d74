//! Reads PGN in chunks that may end anywhere, and checks every move, in side lines too.
//!
//! ```
//! use quintessence_chess::pgn::{self, Options};
//!
//! let games = pgn::read_all(b"[Round \"1\"]\n1. e4 (1. d4) e5 *\n1. e4 e4 *", Options::default());
//! assert_eq!(games[0].tag("Round"), Some("1"));
//! assert_eq!(games[0].mainline().count(), 2);
//!
//! // A bad game keeps what was read before the fault.
//! assert_eq!(games[1].mainline().count(), 1);
//! assert_eq!(games[1].error().unwrap().location.as_ref().unwrap().line, 3);
//! ```
//!
//! Bytes pass through `encoding`, then `lexer` cuts them into tokens, and `builder` makes games of those.

mod builder;
mod encoding;
mod game;
mod lexer;
mod movetext;
mod spellings;
mod swar;
mod tags;
pub(crate) mod tape;
mod titles;
mod variants;

pub use encoding::Encoding;
pub use game::Game;
pub use tape::Event;
pub(crate) use variants::rules_of_variant;

use builder::Builder;
use encoding::Transcoder;
use lexer::Lexer;

/// Bounds on one game. Past any of them that game gets an error, and reading goes on with the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The bytes of a game, with its tags and comments. At most 2<sup>30</sup> counts.
    pub game_bytes: u32,
    /// How deep variations may nest.
    pub nesting: u32,
    /// The number of tags.
    pub tags: u32,
    /// The bytes of one tag's name and value.
    pub tag_bytes: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { game_bytes: 16 << 20, nesting: 1024, tags: 1024, tag_bytes: 64 << 10 }
    }
}

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Skips moves and comments, without checking them.
    pub tags_only: bool,
    /// How bytes stand for text.
    pub encoding: Encoding,
    /// Bounds on one game.
    pub limits: Limits,
}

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
    lexer: Lexer,
    builder: Builder,
}

/// Receives each game. The reader then reuses it, so clone it to keep it.
pub type OnGame<'a> = dyn FnMut(&Game) + 'a;

impl Reader {
    /// A reader at the start of its input.
    pub fn new(mut options: Options) -> Reader {
        // Offsets wrap at 32 bits, and only differences between them are used.
        options.limits.game_bytes = options.limits.game_bytes.min(1 << 30);
        Reader {
            transcoder: Transcoder::new(options.encoding),
            lexer: Lexer::new(),
            builder: Builder::new(options),
        }
    }

    /// Reads the next bytes. A game is handed over when the next one begins, as a comment may follow its result.
    pub fn feed(&mut self, bytes: &[u8], on_game: &mut OnGame) {
        for piece in bytes.chunks(1 << 20) {
            self.lexer.feed(self.transcoder.convert(piece), &mut self.builder, on_game);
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
        self.lexer.feed(text, &mut self.builder, on_game);
    }

    /// Ends the input, and hands over the last game.
    pub fn finish(mut self, on_game: &mut OnGame) {
        self.lexer.feed(self.transcoder.finish(), &mut self.builder, on_game);
        self.lexer.finish(&mut self.builder, on_game);
        self.builder.end_of_input(on_game);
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
