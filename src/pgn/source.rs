//! Reads games from a file, a socket or any other [`Read`].

use super::game::Game;
use super::options::Options;
use super::reader::{PIECE, Reader};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::iter::FusedIterator;

/// Reads games one by one, with flat memory. `source` needs no buffer of its own.
///
/// ```
/// use quintessence_chess::pgn::{self, Options};
///
/// let file = std::io::Cursor::new("1. e4 e5 1-0\n1. d4 Ke7 0-1");
/// let mut sound = 0;
/// for game in pgn::read_from(file, Options::default()) {
///     sound += usize::from(game?.error().is_none());
/// }
/// assert_eq!(sound, 1);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_from<R: Read>(source: R, options: Options) -> Games<R> {
    Reader::new(options).games(source)
}

impl Reader {
    /// As [`read_from`], with this reader.
    pub fn games<R: Read>(self, source: R) -> Games<R> {
        Games { source, reader: Some(self), chunk: vec![0; PIECE], ready: VecDeque::new() }
    }
}

/// The games of a source. A bad game carries its error; an `Err` is the source's own, and is the last item.
pub struct Games<R> {
    source: R,
    /// `None` once the source has ended or failed.
    reader: Option<Reader>,
    chunk: Vec<u8>,
    ready: VecDeque<Game>,
}

impl<R: Read> Iterator for Games<R> {
    type Item = io::Result<Game>;

    fn next(&mut self) -> Option<io::Result<Game>> {
        while self.ready.is_empty() {
            let reader = self.reader.as_mut()?;
            let keep = &mut |game: &Game| self.ready.push_back(game.clone());
            match self.source.read(&mut self.chunk) {
                Ok(0) => self.reader.take()?.finish(keep),
                Ok(length) => reader.feed(&self.chunk[..length], keep),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.reader = None;
                    return Some(Err(error));
                }
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl<R: Read> FusedIterator for Games<R> {}
