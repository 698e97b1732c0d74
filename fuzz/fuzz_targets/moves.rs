//! Lines of any text, played as moves. What is accepted must be legal, and what is refused must say why.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::{Error, ErrorKind, Game, Language, Move, Position};

const STARTS: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
    "r1n1k3/1P6/8/3pP3/8/2n5/1P1B2p1/R3K2R w KQq d6",
    "1r3kr1/P6P/8/8/8/8/p6p/1R3KR1 b GBgb",
    "8/7k/8/8/Q7/8/8/Q2Q2K1 w",
];

fn check_refusal(error: &Error) {
    assert!(!error.message.is_empty());
    assert_eq!(error.kind == ErrorKind::AmbiguousMove, error.candidates.len() > 1);
}

fuzz_target!(|text: &str| {
    let language = Language::all().cycle().nth(text.len()).unwrap();
    for start in STARTS {
        let mut game = Game::from(Position::from_fen(start).unwrap());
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
