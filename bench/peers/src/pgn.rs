//! Main lines with pgn-reader and shakmaty.

use std::hint::black_box;
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, fen::Fen};

/// Checks and plays the main line of every game, keeps nothing, and counts the plies.
pub fn replay(pgn: &[u8]) -> u64 {
    read::<Plies>(pgn)
}

/// Also lists the moves of each main line.
pub fn list_moves(pgn: &[u8]) -> u64 {
    read::<Moves>(pgn)
}

/// Lists the Polyglot key of each position of each main line, and gives the wrapping sum of them all.
pub fn list_keys(pgn: &[u8]) -> u64 {
    read::<Keys>(pgn)
}

/// Adds up the answers of the games without a fault.
fn read<J: Job>(pgn: &[u8]) -> u64 {
    let mut reader = Reader::new(pgn);
    let mut visitor = MainLine(J::default());
    let mut sum = 0u64;
    while let Some(answer) = reader.read_game(&mut visitor).expect("readable PGN") {
        sum = sum.wrapping_add(answer.unwrap_or(0));
    }
    sum
}

/// What is made of a main line. One job, with its list, serves every game.
trait Job: Default {
    fn begin(&mut self, start: &Chess);
    fn play(&mut self, position: &mut Chess, chosen: Move);
    fn answer(&self) -> u64;
}

#[derive(Default)]
struct Plies(u64);

impl Job for Plies {
    fn begin(&mut self, _: &Chess) {
        self.0 = 0;
    }

    fn play(&mut self, position: &mut Chess, chosen: Move) {
        position.play_unchecked(chosen);
        self.0 += 1;
    }

    fn answer(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
struct Moves(Vec<Move>);

impl Job for Moves {
    fn begin(&mut self, _: &Chess) {
        self.0.clear();
    }

    fn play(&mut self, position: &mut Chess, chosen: Move) {
        position.play_unchecked(chosen);
        self.0.push(chosen);
    }

    fn answer(&self) -> u64 {
        black_box(&self.0).len() as u64
    }
}

/// Polyglot counts an en passant square whenever a pawn stands ready, pinned or not.
const POLYGLOT: EnPassantMode = EnPassantMode::PseudoLegal;

#[derive(Default)]
struct Keys(Vec<Zobrist64>);

impl Job for Keys {
    fn begin(&mut self, start: &Chess) {
        self.0.clear();
        self.0.push(start.zobrist_hash(POLYGLOT));
    }

    /// shakmaty updates a key for most moves, and leaves the others to be worked out afresh.
    fn play(&mut self, position: &mut Chess, chosen: Move) {
        let updated = position.update_zobrist_hash(self.0[self.0.len() - 1], chosen, POLYGLOT);
        position.play_unchecked(chosen);
        self.0.push(updated.unwrap_or_else(|| position.zobrist_hash(POLYGLOT)));
    }

    fn answer(&self) -> u64 {
        self.0.iter().fold(0, |sum, key| sum.wrapping_add(key.0))
    }
}

/// Keeps no tag and no comment.
struct MainLine<J>(J);

impl<J: Job> Visitor for MainLine<J> {
    type Tags = Chess;
    type Movetext = Chess;
    type Output = Option<u64>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<Self::Output> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            match fen.and_then(|fen| fen.into_position(CastlingMode::Standard).ok()) {
                Some(position) => *start = position,
                None => return ControlFlow::Break(None),
            }
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<Self::Output, Chess> {
        self.0.begin(&start);
        ControlFlow::Continue(start)
    }

    fn san(&mut self, position: &mut Chess, token: SanPlus) -> ControlFlow<Self::Output> {
        let Ok(chosen) = token.san.to_move(position) else {
            return ControlFlow::Break(None);
        };
        self.0.play(position, chosen);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) -> Self::Output {
        Some(self.0.answer())
    }
}
