//! Joins the stages, from bytes to games.

use super::encoding::{Encoding, Transcoder};
use super::game::Game;
use super::moves::Checker;
use super::options::Options;
use super::sections::Sections;
use super::tokens::{Kind, Plain, Scanner, Sink, Token, Unit};
use crate::notation::Language;
use crate::position::Position;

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
    stages: Stages,
}

/// All that comes after the scanner.
struct Stages {
    sections: Sections,
    checker: Checker,
    measure: Measure,
}

/// How the scanner's counts become offsets into the input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Unknown,
    Each {
        unit: Unit,
        width: u64,
    },
    /// The chunks were of different kinds, so no one offset fits.
    Mixed,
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
            stages: Stages {
                sections: Sections::new(limits.game_bytes),
                checker: Checker::new(tags_only, limits),
                measure: Measure::Unknown,
            },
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
        self.stages.checker.set_language(language);
        self
    }

    /// The same reader, which gives only the games whose main line reaches `position`, by any order of moves.
    /// It skips the rest of a game that no longer can, unchecked. One that breaks off while it still could is
    /// given with its error.
    ///
    /// ```
    /// use quintessence_chess::Position;
    /// use quintessence_chess::pgn::{Options, Reader};
    ///
    /// let wanted = Position::from_fen("rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2")?;
    /// let pgn = "1. e4 e5 *\n\n1. c4 Nf6 2. d4 g6 *\n";
    /// let mut hits = Reader::new(Options::default()).with_position(&wanted).games(pgn.as_bytes());
    /// let game = hits.next().unwrap()?;
    /// assert_eq!((game.find(&wanted)?, game.range()), (Some(3), Some(12..32)));
    /// assert!(hits.next().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_position(mut self, position: &Position) -> Reader {
        self.stages.checker.search_for(position);
        self
    }

    /// How many games have been read, with those that a search has skipped.
    pub fn games_read(&self) -> u64 {
        self.stages.checker.games_read
    }

    /// Reads the next bytes. A game is handed over at a blank line after its result, or else when the next begins.
    pub fn feed(&mut self, bytes: &[u8], on_game: &mut OnGame) {
        for piece in bytes.chunks(PIECE) {
            let (encoding, text) = self.transcoder.convert(piece);
            let (unit, width) = match encoding {
                Encoding::Detect => continue,
                Encoding::Utf8 => (Unit::Byte, 1),
                Encoding::Windows1252 => (Unit::Utf16, 1),
                Encoding::Utf16Le | Encoding::Utf16Be => (Unit::Utf16, 2),
            };
            self.stages.read(&mut self.scanner, text, (unit, width), on_game);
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
        self.feed_utf8(text.as_bytes(), Unit::Byte, on_game);
    }

    /// `unit` is what the text was made of.
    pub(crate) fn feed_utf8(&mut self, text: &[u8], unit: Unit, on_game: &mut OnGame) {
        for piece in text.chunks(PIECE) {
            self.flush_bytes(on_game);
            self.stages.read(&mut self.scanner, piece, (unit, 1), on_game);
        }
    }

    /// Ends the input, and hands over the last game.
    pub fn finish(mut self, on_game: &mut OnGame) {
        self.end_input(on_game);
    }

    pub(crate) fn end_input(&mut self, on_game: &mut OnGame) {
        self.flush_bytes(on_game);
        self.scanner.finish(&mut Later { stages: &mut self.stages, on_game });
    }

    /// Reads the bytes that were waiting for others. Half a character of UTF-16 leaves the offsets in doubt.
    #[inline(never)]
    fn flush_bytes(&mut self, on_game: &mut OnGame) {
        let text = self.transcoder.flush();
        if !text.is_empty() {
            self.stages.read(&mut self.scanner, text, (Unit::Byte, 1), on_game);
        }
    }
}

impl Stages {
    #[inline(never)]
    fn read(&mut self, scanner: &mut Scanner, text: &[u8], (unit, width): (Unit, u64), on_game: &mut OnGame) {
        let measure = Measure::Each { unit, width };
        let fits = self.measure == Measure::Unknown || self.measure == measure;
        self.measure = if fits { measure } else { Measure::Mixed };
        scanner.feed(text, unit, &mut Later { stages: self, on_game });
    }
}

struct Later<'a, 'b> {
    stages: &'a mut Stages,
    on_game: &'a mut OnGame<'b>,
}

impl Sink for Later<'_, '_> {
    fn take(&mut self, token: Token) {
        let Stages { sections, checker, measure } = self.stages;
        let is_repeated = matches!(token.kind, Kind::Tag | Kind::UnquotedTag) && checker.has_tag(token.text);
        let on_game = &mut |game: &mut Game| {
            game.range = match (game.range.take(), *measure) {
                (Some(range), Measure::Each { width, .. }) => Some(range.start * width..range.end * width),
                _ => None,
            };
            (self.on_game)(game);
        };
        sections.take(token, is_repeated, &mut |part| checker.take(part, on_game));
    }

    fn reach(&mut self, to: u64) {
        self.stages.sections.reach(to);
    }

    fn plain_room(&self, offset: u32) -> u32 {
        self.stages.sections.plain_room(offset)
    }

    #[inline(always)]
    fn take_plain(&mut self, token: Plain) -> bool {
        let Stages { sections, checker, .. } = self.stages;
        sections.take_plain(
            token,
            #[inline(always)]
            |token| checker.take_plain(token),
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
