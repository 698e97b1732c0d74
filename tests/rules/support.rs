use quintessence_chess::pgn::{Game, Options, Reader};
use quintessence_chess::{Bitboard, Position, Rules, Square};

/// `#[test]` natively, and wasm-bindgen's in a browser.
#[cfg(not(target_arch = "wasm32"))]
pub use core::prelude::v1::test as portable_test;
#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as portable_test;

/// The six positions of the Chess Programming Wiki's "Perft Results", with its counts from depth 1.
pub const STANDARD: [(&str, &[u64]); 6] = [
    (
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        &[20, 400, 8902, 197281, 4865609, 119060324],
    ),
    (
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        &[48, 2039, 97862, 4085603, 193690690],
    ),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", &[14, 191, 2812, 43238, 674624, 11030083]),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", &[6, 264, 9467, 422333, 15833292]),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", &[44, 1486, 62379, 2103487, 89941194]),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", &[46, 2079, 89890, 3894594]),
];

pub fn at(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

pub fn at960(fen: &str) -> Position {
    Position::from_fen_under(fen, Rules::Chess960, true).unwrap()
}

pub fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

pub fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(square).collect()
}

pub fn after(mut position: Position, moves: &str) -> Position {
    for text in moves.split_whitespace() {
        position.make(position.parse_move(text).unwrap()).unwrap();
    }
    position
}

/// The UCI of the legal moves that start with `prefix`, sorted.
pub fn moves_from(position: &Position, prefix: &str) -> String {
    let mut moves: Vec<_> = position.legal_moves().iter().map(|&mv| position.uci(mv).to_string()).collect();
    moves.retain(|uci| uci.starts_with(prefix));
    moves.sort();
    moves.join(" ")
}

/// A seeded generator (SplitMix64).
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}

/// Calls `visit` on each position of seeded random games from standard and Chess960 starts.
pub fn random_play(games: usize, mut visit: impl FnMut(&Position)) {
    let mut random = Random(1);
    for game in 0..games {
        let mut position = match game % 2 {
            0 => at(STANDARD[game / 2 % 6].0),
            _ => Position::chess960(random.below(960) as u32, random.below(960) as u32).unwrap(),
        };
        for _ in 0..160 {
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            let mv = moves[random.below(moves.len())];
            visit(&position);
            position.make(mv).unwrap();
        }
    }
}

pub fn read_in_chunks(pgn: &[u8], size: usize, options: Options) -> Vec<Game> {
    let mut games = Vec::new();
    let mut reader = Reader::new(options);
    for chunk in pgn.chunks(size) {
        reader.feed(chunk, &mut |game| games.push(game.clone()));
    }
    reader.finish(&mut |game| games.push(game.clone()));
    games
}
