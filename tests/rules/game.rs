use crate::support::{at, portable_test};
use quintessence_chess::{Color, Ending, EndingOptions, Game, Language, Move, Outcome, Position, pgn};

fn played(start: Position, line: &str) -> Game {
    Game::from_moves(start, start.parse_line(line).unwrap()).unwrap()
}

#[portable_test]
fn moves_are_played_listed_and_taken_back() {
    let mut game = played(Position::new(), "1. e4 e5 2.Nf3 2... Nc6 Bc4 Bc5");
    let castling = game.play_text("0-0").unwrap();
    assert_eq!((game.last_move(), game.last_san().unwrap().to_string()), (Some(castling), "O-O".into()));
    assert_eq!(game.san_history().collect::<Vec<_>>(), ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "O-O"]);
    assert_eq!(game.to_string(), "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O");
    assert_eq!(game.uci_position(), "position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1");

    let before = game.clone();
    assert!(game.play(castling).is_err() && game.play_text("--").is_err() && game.play(Move::NULL).is_err());
    assert_eq!((&game, game.position()), (&before, before.position()));

    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 7);
    assert_eq!((game.position(), game.last_move(), game.last_san()), (&Position::new(), None, None));
    assert_eq!(game.uci_position(), "position startpos");
}

#[portable_test]
fn a_game_may_start_anywhere() {
    let game = played(at("4k3/8/8/8/8/8/8/R3K3 b Q - 0 9"), "Kf7 O-O-O");
    assert_eq!(game.to_string(), "9... Kf7 10. O-O-O");
    assert_eq!(game.start().san_line_in(game.moves(), Language::Spanish).unwrap(), "9... Rf7 10. O-O-O");
    assert_eq!(game.uci_position(), "position fen 4k3/8/8/8/8/8/8/R3K3 b Q - 0 9 moves e8f7 e1c1");
    assert!(Position::new().san_line(game.moves()).is_err());

    let chess960 = Game::from(Position::chess960(518, 518).unwrap());
    assert!(chess960 != Game::new() && chess960.uci_position().starts_with("position fen "));
}

#[portable_test]
fn an_engine_is_given_no_null_move() {
    let game = played(at("4k3/8/8/8/8/8/8/R3K3 w"), "Ra2 -- Ra3");
    assert_eq!(game.uci_position(), "position fen 4k3/8/8/8/8/8/R7/4K3 w - - 2 2 moves a2a3");
}

#[portable_test]
fn repetition_gives_a_claim_and_then_a_draw() {
    let shuffled = |times| played(Position::new(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(times));
    let verdicts = |game: Game| (game.repetitions(), game.claimable_draw(), game.outcome());
    assert_eq!(verdicts(shuffled(1)), (2, None, None));
    assert_eq!(verdicts(shuffled(2)), (3, Some(Outcome::ThreefoldRepetition), None));
    assert_eq!(verdicts(shuffled(4)), (5, None, Some(Outcome::FivefoldRepetition)));
    assert_eq!(
        verdicts(played(at("4k3/8/8/8/8/8/8/R3K3 w - - 99 70"), "Ra2")),
        (1, Some(Outcome::FiftyMoves), None)
    );
}

#[portable_test]
fn dead_positions_flag_falls_and_resignations_are_judged() {
    let options = EndingOptions::default();
    let wall = played(at("3k4/8/8/1p2p2p/1P2P3/7P/8/3K4 w"), "h4");
    assert_eq!(
        (wall.outcome(), wall.ending(options)),
        (Some(Outcome::DeadPosition), Some(Ending::DeadPosition))
    );
    assert_eq!(wall.ending(options.dead_position(false)), None);
    assert!(wall.to_pgn(&[]).unwrap().ends_with(" 1/2-1/2\n\n"));

    let rook = Game::from(at("4k3/8/8/8/8/8/8/R3K3 w"));
    assert_eq!(rook.ending(options.out_of_time(Some(Color::White))), Some(Ending::TimeoutDraw));
    assert_eq!(
        rook.ending(options.out_of_time(Some(Color::Black))),
        Some(Ending::Timeout { winner: Color::White })
    );
    let resigns = |color| rook.ending(options.resigned(Some(color)));
    assert_eq!(resigns(Color::White), Some(Ending::ResignationDraw));
    assert_eq!(resigns(Color::Black), Some(Ending::Resignation { winner: Color::White }));
    assert!(options.nodes(10_000_001).is_err());

    let pgn = |ending| rook.to_pgn_ended(&[], ending).unwrap();
    assert!(
        pgn(resigns(Color::Black)).ends_with("\n1-0\n\n")
            && !pgn(resigns(Color::Black)).contains("Termination")
    );
    assert!(pgn(Some(Ending::TimeoutDraw)).ends_with("[Termination \"time forfeit\"]\n\n1/2-1/2\n\n"));
}

#[portable_test]
fn a_game_comes_from_pgn_unless_it_is_broken() {
    let read = pgn::read_all(b"1. f3 e5 (1... d4) 2. g4 Qh4# 0-1\n\n1. e4 e4 *", pgn::Options::default());
    let game = Game::try_from(&read[0]).unwrap();
    assert_eq!(game.to_string(), "1. f3 e5 2. g4 Qh4#");
    assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::Black }));
    assert_eq!(Game::try_from(&read[1]).as_ref().err(), read[1].error());

    let tags_only = pgn::Options { tags_only: true, ..pgn::Options::default() };
    assert!(Game::try_from(&pgn::read_all(b"[Round \"1\"]\n1. e4 *", tags_only)[0]).is_err());
}

#[portable_test]
fn a_game_is_written_as_pgn_that_reads_back() {
    let mate = played(Position::new(), "f3 e5 g4 Qh4");
    assert!(mate.to_pgn(&[]).unwrap().ends_with("[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
    assert!(mate.to_pgn(&[("Result", "1-0")]).unwrap().ends_with("Qh4# 1-0\n\n"));

    let chess960 = played(Position::chess960(518, 518).unwrap(), "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O");
    for game in [mate, chess960, played(at("4k3/8/8/8/8/8/8/R3K3 b Q - 0 9"), "Kf7 -- Ke6"), Game::new()] {
        let text = game.to_pgn(&[("White", "A \"B\" C")]).unwrap();
        let read = &pgn::read_all(text.as_bytes(), pgn::Options::default())[0];
        assert_eq!((Game::try_from(read), read.tag("White")), (Ok(game), Some("A \"B\" C")));
    }
}
