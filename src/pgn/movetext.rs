//! Reads the words of movetext: numbers, moves, annotations, brackets and results.

use super::OnGame;
use super::builder::{Builder, Phase, Place};
use super::spellings::{self, DRAW};
use super::swar::{below, bytes_before, equal, repeated};
use super::tape::{CLOSE, NAG, OPEN};
use super::titles::has_square;
use crate::notation::Pattern;
use crate::position::{Position, Undo};
use crate::text::{MAX_TEXT_BYTES, is_one_of, parse_number, take_while, trim_end};
use crate::types::{Color, Move, Role};

/// A point in a line of play.
#[derive(Clone, Copy, Default)]
struct Point {
    position: Position,
    /// The move that a variation here would replace.
    last: Option<(Move, Undo)>,
}

/// A result written with spaces, such as `1 - 0`, so far. Scores are in half points.
#[derive(Clone, Copy, Default)]
enum SpacedResult {
    #[default]
    None,
    Score(u8, Place),
    Dash(u8, Place),
}

/// The line being read, and the points that its enclosing variations return to.
#[derive(Default)]
pub(super) struct Line {
    point: Point,
    returns: Vec<Point>,
    spaced: SpacedResult,
}

impl Line {
    pub fn restart(&mut self, position: Position) {
        self.point = Point { position, last: None };
        self.returns.clear();
        self.spaced = SpacedResult::None;
    }
}

/// What follows move numbers such as `12.`, `12...` or `...`, or the whole word if it has none.
#[inline]
fn after_number(word: &[u8]) -> &[u8] {
    let mut rest = word;
    if take_while(&mut rest, |byte| byte.is_ascii_digit() || byte == b'.').ends_with(b".") {
        return rest;
    }
    // Digits follow the dots, as in `5.0-0`.
    rest = word;
    take_while(&mut rest, |byte| byte.is_ascii_digit());
    let is_dotted = !take_while(&mut rest, |byte| byte == b'.').is_empty();
    if is_dotted { rest } else { word }
}

#[inline(always)]
fn after(text: &[u8], length: usize) -> &[u8] {
    text.get(length..).unwrap_or_default()
}

impl Builder {
    /// A short cut for the spaces, move numbers and plain moves that make up most of a database.
    /// It stops before anything else, and returns the number of bytes read. `offset` is that of the first.
    #[inline(always)]
    pub fn plain_run(&mut self, text: &[u8], offset: u32) -> usize {
        let is_regular = self.progress.phase == Phase::Moves && self.progress.is_game;
        if !is_regular || !matches!(self.line.spaced, SpacedResult::None) {
            return 0;
        }
        let whole = text.get(..self.room_from(offset, offset)).unwrap_or(text);
        let mut rest = whole;
        // A call for each side's move, so that the processor can foresee whose turn it is.
        loop {
            rest = after(rest, self.plain_number(rest));
            let length @ 1.. = self.plain_move(rest) else { return whole.len() - rest.len() };
            rest = after(rest, length);
            rest = after(rest, self.plain_move(rest));
        }
    }

    /// The length of the move number at the start of `text`, with a space after it, or 0.
    #[inline(always)]
    fn plain_number(&self, text: &[u8]) -> usize {
        let Some(bytes @ [b'0'..=b'9', ..]) = text.first_chunk::<8>() else { return 0 };
        let word = u64::from_le_bytes(*bytes);
        let digits = bytes_before(!below(word ^ repeated(b'0'), 10));
        let length = digits + bytes_before(!equal(word.wrapping_shr(8 * digits as u32), b'.'));
        // `check_number` has to see these.
        let needs_check = bytes.starts_with(b"1.") || self.is_recording() && self.line.point.last.is_none();
        match bytes.get(length) {
            _ if length == digits || needs_check => 0,
            Some(b' ') => length + 1,
            Some(next) if *next < b' ' || next.is_ascii_alphabetic() => length,
            _ => 0,
        }
    }

    /// Plays the move at the start of `text`. Returns its length, with a space after it, or 0.
    #[inline(never)]
    fn plain_move(&mut self, text: &[u8]) -> usize {
        let Some(bytes) = text.first_chunk::<8>() else { return 0 };
        let length @ 1..8 = bytes_before(below(u64::from_le_bytes(*bytes), b'!')) else { return 0 };
        if self.is_recording() {
            let point = &mut self.line.point;
            let Some((role, mv)) = point.position.find_plain_san(bytes, length) else { return 0 };
            point.last = Some((mv, point.position.make_moving(role, mv)));
            self.game.tape.push(mv.code());
        } else if bytes[0].is_ascii_digit()
            || !bytes.iter().take(length).all(|byte| byte.is_ascii_alphanumeric() || *byte == b'+')
        {
            return 0;
        }
        length + usize::from(bytes[length] == b' ')
    }

    /// Tagless text is read up to its first move even in tags-only mode, to tell a game from a title.
    #[inline]
    fn skips_moves(&self) -> bool {
        !self.is_recording() && self.progress.is_game
    }

    fn play(&mut self, mv: Move) {
        let point = &mut self.line.point;
        point.last = Some((mv, point.position.make_unchecked(mv)));
        // Two dashes alone may be a separator.
        self.progress.is_game |= mv != Move::NULL;
        if !self.options.tags_only {
            self.game.tape.push(mv.code());
        }
    }

    #[inline(never)]
    pub fn word(&mut self, word: &[u8], place: Place, on_game: &mut OnGame) {
        let spaced = std::mem::take(&mut self.line.spaced);
        let score =
            [&b"0"[..], b"1/2", b"1"].iter().position(|&score| score == word).map(|score| score as u8);
        match (spaced, score) {
            (SpacedResult::Score(white, _), _) if matches!(word, b"-" | b":") => {
                return self.line.spaced = SpacedResult::Dash(white, place);
            }
            (SpacedResult::Dash(white, _), Some(black)) if white + black == 2 => {
                return self.result(["0-1", DRAW, "1-0"].get(usize::from(white)).unwrap_or(&DRAW));
            }
            _ => self.refuse_half_result(spaced),
        }

        // A first move at the start of a line ends a title.
        if place.column == 1
            && word.starts_with(b"1.")
            && self.game.error.is_some()
            && self.is_title()
            && !self.progress.clues.expects_result()
        {
            self.clear();
        }
        if self.progress.phase != Phase::Ended || word != b")" {
            self.enter_movetext(on_game);
        }
        let rest = after_number(word);
        let number = word.get(..word.len() - rest.len()).unwrap_or_default();
        self.check_number(number, place);
        self.progress.clues.note(rest, number.first().is_some_and(u8::is_ascii_digit));
        let place = Place { column: place.column.wrapping_add(number.len() as u32), ..place };
        self.measure(rest, place, place.offset.wrapping_add(word.len() as u32));
        self.line.spaced = score.map_or(SpacedResult::None, |score| SpacedResult::Score(score, place));

        if let Some(result) = spellings::result(word).or_else(|| spellings::result(rest)) {
            return self.result(result);
        }
        match rest {
            b"(" => self.open_variation(place),
            b")" => self.close_variation(place),
            [] => {}
            b"0" if score.is_some() => {}
            [b'1'..=b'9', ..] if parse_number(rest).is_some() => {}
            _ if self.skips_moves() || self.game.error.is_some() => {}
            [b'$', ..] => self.glyph(rest, place),
            _ => self.annotated_move(rest, place),
        }
    }

    /// `$` and a number. It ends with its digits, so a move may follow at once.
    fn glyph(&mut self, word: &[u8], place: Place) {
        let mut rest = after(word, 1);
        match parse_number(take_while(&mut rest, |byte| byte.is_ascii_digit())) {
            Some(glyph @ ..256) if rest.first().is_none_or(u8::is_ascii_alphabetic) => {
                self.record(NAG + glyph as u16)
            }
            _ => return self.malformed("The glyph '%' is not one of $0 to $255", word, place),
        }
        if !rest.is_empty() {
            self.annotated_move(
                rest,
                Place { column: place.column.wrapping_add((word.len() - rest.len()) as u32), ..place },
            );
        }
    }

    /// Wrong move numbers are common and harmless, but for two that show a move would be misread.
    fn check_number(&mut self, number: &[u8], place: Place) {
        let Point { position, last } = &self.line.point;
        if !self.is_recording() || position.turn != Color::White {
            return;
        }
        if self.progress.depth > 0 && last.is_none() && number.ends_with(b"..") {
            self.malformed("'%' is Black's move, but the variation replaces one of White's", number, place);
        } else if self.progress.depth == 0
            && number.starts_with(b"1.")
            && place.column == 1
            && position.plies > self.game.start.plies + 1
        {
            self.malformed("The moves start again at '%', with no result before", number, place);
        }
    }

    /// A lone 1 may be a move number, and 1/2 is a result already.
    fn refuse_half_result(&mut self, spaced: SpacedResult) {
        match spaced {
            _ if self.skips_moves() => {}
            SpacedResult::Dash(_, place) => self.unreadable(b"-", place),
            SpacedResult::Score(0, place) => self.unreadable(b"0", place),
            _ => {}
        }
    }

    /// Movetext after a result begins the next game.
    pub fn enter_movetext(&mut self, on_game: &mut OnGame) {
        if self.progress.phase == Phase::Ended {
            self.end_game(on_game);
        }
        if self.progress.phase < Phase::Moves {
            self.begin_moves();
        }
    }

    /// Tagless text with no move may be a title, whose stars and scores end nothing.
    fn result(&mut self, result: &'static str) {
        self.progress.result = Some(result);
        if self.progress.is_game || self.progress.clues.expects_result() {
            self.progress.phase = Phase::Ended;
        }
    }

    /// A move with any signs after it, or signs alone.
    fn annotated_move(&mut self, word: &[u8], place: Place) {
        let is_sign = |byte: u8| !byte.is_ascii_alphanumeric() && byte != b')';
        let mut text = trim_end(word, is_sign);
        if text.is_empty() {
            // A null move may be all signs itself.
            text = Some(trim_end(word, |byte| matches!(byte, b'!' | b'?')))
                .filter(|text| Pattern::parse(text).is_some())
                .unwrap_or_default();
        }
        let mut signs = word.get(text.len()..).unwrap_or_default();
        let mut mv = None;
        if text == b"TN" {
            signs = word;
        } else if !text.is_empty() && !is_one_of(text, "ep e.p") {
            let position = self.line.point.position;
            let pattern = Pattern::parse(text).filter(|_| text.len() <= MAX_TEXT_BYTES);
            mv = pattern.and_then(|pattern| position.find(pattern, true));
            if mv.is_none() {
                // Databases give a double forfeit as 0-0.
                return if word == b"0-0" && self.result_tag() == Some(word) {
                    self.result("*")
                } else {
                    self.refuse(pattern, word, place)
                };
            }
        }

        take_while(&mut signs, |byte| byte == b'.');
        if !text.is_empty() {
            // In `Qh5+-` the plus starts the sign. It is a check mark if the rest reads without it, as in
            // `Qh5+=`, and the move gives check; or if the whole does not read.
            let gives_check = mv.is_some_and(|mv| self.line.point.position.after(mv).is_check());
            let mut first = true;
            while let [b'+' | b'#', rest @ ..] = signs
                && (!are_signs(signs) || first && gives_check && are_signs(rest))
            {
                (signs, first) = (rest, false);
            }
        }
        if !are_signs(signs) {
            return self.unreadable(word, place);
        }
        if let Some(mv) = mv {
            self.play(mv);
        }
        while let Some(glyph) = spellings::take_sign(&mut signs) {
            self.record(NAG + u16::from(glyph));
        }
    }

    fn unreadable(&mut self, word: &[u8], place: Place) {
        self.refuse(None, word, place);
    }

    #[cold]
    #[inline(never)]
    fn refuse(&mut self, pattern: Option<Pattern>, word: &[u8], place: Place) {
        let error = self.line.point.position.explain_text(pattern, word);
        if self.game.error.is_none() {
            self.progress.clues.is_broken_game = has_square(word);
        }
        self.fail(error, word, place);
    }

    /// Whether `word` is a pawn's move that lacks only its promotion piece.
    pub fn lacks_promotion(&self, word: &[u8]) -> bool {
        let position =
            if self.progress.phase == Phase::Moves { self.line.point.position } else { self.tagged_start() };
        let Some(Pattern::Piece(mut pattern)) = Pattern::parse(after_number(word)) else { return false };
        pattern.promotion.replace(Role::Queen).is_none()
            && position.find(Pattern::Piece(pattern), false).is_some()
    }

    fn open_variation(&mut self, place: Place) {
        if self.progress.depth == 0 {
            self.progress.outermost_variation = place;
        }
        self.progress.depth = self.progress.depth.saturating_add(1);
        let (point, nesting) = (self.line.point, self.limits().nesting);
        match point.last {
            _ if self.skips_moves() || self.game.error.is_some() => {}
            _ if self.progress.depth > nesting => {
                self.past_limit("Variations are nested deeper than the limit of %", nesting, b"(", place);
            }
            Some((mv, undo)) => {
                self.line.returns.push(point);
                self.line.point.position.unmake(mv, undo);
                self.line.point.last = None;
                self.record(OPEN);
            }
            None => self.malformed("The variation has no move before it to replace", b"(", place),
        }
    }

    fn close_variation(&mut self, place: Place) {
        let Some(depth) = self.progress.depth.checked_sub(1) else {
            return self.malformed("No variation is open for this '%' to close", b")", place);
        };
        self.progress.depth = depth;
        // A result just before the bracket was the variation's own. It is kept as a comment.
        if self.progress.phase == Phase::Ended {
            self.progress.phase = Phase::Moves;
            let result = self.progress.result.take().filter(|&result| result != "*");
            self.store_comment(result.unwrap_or_default().as_bytes());
        }
        if let Some(point) = self.line.returns.pop() {
            self.line.point = point;
            self.record(CLOSE);
        }
    }

    /// Faults that show only when the game ends.
    pub fn check_line_is_whole(&mut self) {
        let spaced = std::mem::take(&mut self.line.spaced);
        self.refuse_half_result(spaced);
        if self.progress.depth > 0 {
            self.malformed(
                "The variation that opens here is not closed",
                b"(",
                self.progress.outermost_variation,
            );
        }
    }
}

/// Whether all of `text` is annotation signs. A few are plenty, which keeps the test cheap on junk.
#[inline(never)]
fn are_signs(mut text: &[u8]) -> bool {
    (0..16).all(|_| text.is_empty() || spellings::take_sign(&mut text).is_some()) && text.is_empty()
}
