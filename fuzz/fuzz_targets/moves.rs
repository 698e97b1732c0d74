//! Lines of any text, played as moves. What is accepted must be legal, and what is refused must say why.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::{Error, ErrorKind, Game, Language, Move, Position, Variant};

const STARTS: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
    "r1n1k3/1P6/8/3pP3/8/2n5/1P1B2p1/R3K2R w KQq d6",
    "1r3kr1/P6P/8/8/8/8/p6p/1R3KR1 b GBgb",
    "8/7k/8/8/Q7/8/8/Q2Q2K1 w",
];

const VARIANT_STARTS: [(Variant, &str); 7] = [
    (Variant::Crazyhouse, "r1n1k3/1P6/8/3pP3/8/2n~5/1P1B2p1/R3K2R[QBNPrbp] w KQq d6"),
    (Variant::Atomic, "r1n1k3/1P6/8/3pP3/8/2n5/1P1B2p1/R3K2R w KQq d6"),
    (Variant::Antichess, "2k1k3/P7/8/4P3/8/8/6p1/K1K5 w"),
    (Variant::ThreeCheck, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 2+1 0 1"),
    (Variant::KingOfTheHill, "r7/8/5k2/8/8/2K5/8/7R w"),
    (Variant::Horde, "r3k2r/6P1/8/8/8/1p6/3P4/P1PP4 w kq"),
    (Variant::RacingKings, "8/1k4K1/8/8/8/8/1rbnNBR1/qrbnNBRQ w"),
];

fn check_refusal(error: &Error) {
    assert!(!error.message.is_empty());
    assert_eq!(error.kind == ErrorKind::AmbiguousMove, error.candidates.len() > 1);
}

fuzz_target!(|text: &str| {
    let language = Language::all().cycle().nth(text.len()).unwrap();
    for (variant, start) in STARTS.map(|fen| (Variant::Standard, fen)).into_iter().chain(VARIANT_STARTS) {
        let mut game = Game::from(Position::from_variant_fen(variant, start).unwrap());
        for line in text.split('\n').take(8) {
            let position = *game.position();
            match position.parse_move_in(line, language) {
                Ok(mv) => {
                    assert!(position.legal_moves().contains(&mv));
                    assert_eq!(
                        position.parse_move_in(&position.san_in(mv, language).unwrap(), language),
                        Ok(mv)
                    );
                }
                Err(error) => check_refusal(&error),
            }
            match position.parse_move_or_null(line) {
                Ok(Move::NULL) => game.play_null().unwrap(),
                Ok(mv) => game.play(mv).unwrap(),
                Err(error) => check_refusal(&error),
            }
        }
        assert_eq!(game.start().parse_line(&game.to_string()), Ok(game.moves().collect()));
    }
});
