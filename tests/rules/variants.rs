use crate::support::{Random, after, portable_test, read_in_chunks, square, squares};
use quintessence_chess::Variant::*;
use quintessence_chess::*;
use serde_json::Value;

fn at(variant: Variant, fen: &str) -> Position {
    Position::from_variant_fen(variant, fen).unwrap()
}

fn cases(json: &str) -> Vec<(Variant, Value)> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    cases.into_iter().map(|case| (case["variant"].as_str().unwrap().parse().unwrap(), case)).collect()
}

fn perft_cases() -> Vec<(Variant, Value)> {
    cases(include_str!("../cases/variant-perft.json"))
}

fn reason(position: Position) -> Option<(&'static str, Option<Color>)> {
    position.ending(1, EndingOptions::default()).map(|ending| (ending.reason(), ending.winner()))
}

#[portable_test]
fn perft_gives_the_known_counts() {
    for (variant, case) in perft_cases() {
        let fen = case["fen"].as_str().unwrap();
        let position = Position::from_variant_fen_under(variant, fen, Rules::Detect, true).unwrap();
        assert_eq!(position.fen(), fen);
        for (depth, count) in (1..).zip(case["counts"].as_array().unwrap()) {
            assert_eq!(position.perft(depth).ok(), count.as_u64(), "{variant} {fen} at depth {depth}");
        }
        assert_eq!(position.perft_making_leaves(2), position.perft(2));
    }
}

#[portable_test]
fn each_start_is_the_first_of_its_cases() {
    let cases = perft_cases();
    for variant in Variant::all().skip(1) {
        let first = cases.iter().find(|case| case.0 == variant).unwrap();
        assert_eq!(Position::start_of(variant), at(variant, first.1["fen"].as_str().unwrap()));
        assert_ne!(Position::start_of(variant), Position::new());
    }
    assert_eq!(Position::start_of(Standard), Position::new());
}

#[portable_test]
fn random_moves_are_named_read_back_and_taken_back() {
    let mut random = Random(30);
    for (variant, case) in perft_cases() {
        let mut position = at(variant, case["fen"].as_str().unwrap());
        for _ in 0..40 {
            let moves = position.legal_moves();
            assert_eq!(moves.len(), position.count_legal_moves() as usize);
            assert_eq!(at(variant, &position.fen()), position);
            assert_eq!(Position::from_setup(position.setup()), Ok(position));
            for &mv in &moves {
                let mut child = position;
                let undo = child.make(mv).unwrap();
                child.unmake(mv, undo);
                assert_eq!(child, position, "{variant} {position} {}", position.uci(mv));
            }
            let code = Move::from_code(random.below(0x7000) as u16).unwrap();
            assert_eq!({ position }.make(code).is_ok(), moves.contains(&code));
            if moves.is_empty() {
                assert!(reason(position).is_some());
                break;
            }
            let mv = moves[random.below(moves.len())];
            assert_eq!(position.parse_move(&position.san(mv).unwrap()), Ok(mv), "{variant} {position}");
            assert_eq!(position.parse_move(&position.uci(mv)), Ok(mv), "{variant} {position}");
            position.make(mv).unwrap();
        }
    }
}

#[portable_test]
fn every_dialect_of_fen_is_read() {
    let pockets = "4k3/8/8/8/8/8/8/Q~3K3[QNPPbp] w - - 0 1";
    let checks = "4k3/8/8/8/8/8/8/R3K3 w - - 2+1 0 1";
    for (variant, input, written) in [
        (Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3/PPNQpb w - - 0 1", pockets),
        (Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3[pPbNPQ]", pockets),
        (Crazyhouse, "[FEN \"4k3/8/8/8/8/8/8/Q~3K3[QNPPbp] w - - 0 1\"]", pockets),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3/ w", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[-] w", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/R3K2R~ w KQ", "4k3/8/8/8/8/8/8/R3K2R~[] w Q - 0 1"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+2", checks),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3_w_-_-_0_1_+1+2", checks),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - +1+2", checks),
        (ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1"),
        (Atomic, "r6r/8/8/8/8/8/8/R3K3 b Qkq", "r6r/8/8/8/8/8/8/R3K3 b Q - 0 1"),
        (Antichess, "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq", "r3k2r/8/8/8/8/8/8/1R2K2R w - - 0 1"),
    ] {
        assert_eq!(at(variant, input).fen(), written);
    }
}

#[portable_test]
fn a_bad_fen_gets_a_named_error() {
    use ErrorKind::*;
    let queens = format!("4k3/8/8/8/8/8/8/4K3[{}]", "Q".repeat(1000));
    let one_too_many = format!("4k3/8/8/8/8/8/8/4K3[{}]", "p".repeat(63));
    for (variant, fen, kind, cause) in [
        (Crazyhouse, queens.as_str(), LimitExceeded, "the limit is 64"),
        (Crazyhouse, one_too_many.as_str(), LimitExceeded, "the limit is 64"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[K]", IllegalPosition, "cannot hold a king"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Q w", InvalidFen, "'[Q' are not a list"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3/Q[p]", InvalidFen, "not a list"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K~3", IllegalPosition, "e1 is marked as promoted"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4~K3", InvalidFen, "follows no piece"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 9+3 0 1", IllegalPosition, "check count 9"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+9", IllegalPosition, "check count 9"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1", IllegalPosition, "both sides"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1 +1+1", InvalidFen, "unexpected text"),
        (Horde, "4k3/8/8/8/8/8/8/4K3", IllegalPosition, "white has a king on e1"),
        (Horde, "4k3/8/8/8/8/8/P7/p7", IllegalPosition, "pawn on a1"),
        (Atomic, "8/8/8/8/8/8/8/4K3 w", IllegalPosition, "black has no king"),
        (Antichess, "8/8/8/8/8/8/8/8", IllegalPosition, "empty"),
        (RacingKings, "8/8/8/8/8/8/P7/k6K", IllegalPosition, "has no pawns"),
        (RacingKings, "8/8/8/8/8/8/8/k1r4K w", IllegalPosition, "has no checks"),
        (Standard, "4k3/8/8/8/8/8/8/4K3/Qp w", UnsupportedVariant, "crazyhouse pockets"),
        (Atomic, "4k3/8/8/8/8/8/8/4K3[] w", UnsupportedVariant, "crazyhouse pockets"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0", UnsupportedVariant, "three-check counts"),
    ] {
        let error = Position::from_variant_fen(variant, fen).unwrap_err();
        assert!(error.kind == kind && error.message.contains(cause), "{fen}: {error:?}");
    }
}

#[portable_test]
fn the_longest_fen_fits() {
    let mut setup =
        Setup { castling: Bitboard::BACK_RANKS, en_passant: Some(square("e6")), ..Setup::default() };
    (setup.halfmoves, setup.fullmoves, setup.variant) = (u32::MAX, u32::MAX, VariantState::new(Crazyhouse));
    Bitboard::ALL.into_iter().for_each(|square| setup.board.set(square, Piece::from_letter(b'Q')));
    setup.variant.set_promoted(Bitboard::ALL).unwrap();
    setup.variant.set_pocket(Color::White, Role::Pawn, MAX_CRAZYHOUSE_PIECES).unwrap();
    assert!(setup.variant.set_pocket(Color::Black, Role::Pawn, 1).is_err());
    assert!(setup.to_string().ends_with(" e6 4294967295 4294967295"));
}

#[portable_test]
fn a_refusal_gives_the_variants_reason() {
    use IllegalReason::*;
    for (variant, fen, text, expected) in [
        (Standard, "4k3/8/8/8/8/8/8/4K3", "N@f3", InvalidDrop),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Pn]", "N@f3", NoSuchPiece),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Pn]", "K@f3", NoSuchPiece),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P]", "@a8", InvalidDrop),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[N]", "N@e1", InvalidDrop),
        (Crazyhouse, "4k3/8/8/8/8/8/8/r3K3[N]", "N@f1", KingInCheck),
        (Crazyhouse, "4k3/P7/8/8/8/8/8/4K3", "a8=K", InvalidPromotion),
        (Atomic, "4k3/8/8/8/8/8/3p4/3QK3", "Qxd2", ExplodesOwnKing),
        (Atomic, "4k3/8/8/8/8/8/4p3/4K3", "Kxe2", ExplodesOwnKing),
        (Atomic, "4r1k1/8/8/3p4/4N3/8/8/3RK3", "Rxd5", KingInCheck),
        (Atomic, "4r1k1/8/8/3p4/4N3/8/8/3RK3", "Nc3", Pinned),
        (Atomic, "6r1/8/8/8/8/8/4k3/4K2R w K", "O-O", CastlingThroughCheck),
        (Antichess, "4k3/8/8/3pP3/8/8/8/R3K3 w - d6", "Ra2", CaptureRequired),
        (Antichess, "4k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O", NoCastlingRight),
        (RacingKings, "8/8/8/k2N3R/8/8/7K/8", "Nf4", GivesCheck),
        (RacingKings, "8/8/8/k7/8/6r1/7K/8", "Kg2", KingInCheck),
        (KingOfTheHill, "7k/8/8/8/4K3/8/8/r7 b", "Ra2", GameOver),
        (Horde, "4k3/8/8/8/8/8/n7/P7", "a3", Unreachable),
    ] {
        let error = at(variant, fen).parse_move(text).unwrap_err();
        assert_eq!(error.kind, ErrorKind::IllegalMove(expected), "{variant} {text}: {error}");
    }
    assert!(at(KingOfTheHill, "7k/8/8/8/4K3/8/8/r7 b").make_null().is_err());
}

#[portable_test]
fn drops_and_promotions_to_king_have_names_and_kinds() {
    let position = at(Crazyhouse, "4k3/8/8/8/8/8/8/r3K3[NP]");
    let drop = position.parse_move("n@d1!").unwrap();
    assert_eq!((drop, drop.kind()), (Move::drop(Role::Knight, square("d1")), MoveKind::Drop(Role::Knight)));
    assert_eq!(position.san_in(drop, Language::German).unwrap(), "S@d1");
    assert_eq!(position.parse_move_in("S@d1", Language::German), Ok(drop));
    assert_eq!(position.drop_targets(Role::Knight), squares("b1 c1 d1"));
    assert_eq!(position.drop_targets(Role::Pawn), Bitboard::EMPTY);

    let position = at(Antichess, "7k/P7/8/8/8/8/8/K1K5");
    let crowning = position.parse_move("a7a8k").unwrap();
    assert_eq!((crowning.promotion(), &*position.san(crowning).unwrap()), (Some(Role::King), "a8=K"));
    assert_eq!(position.parse_move("Kb1").unwrap_err().candidates, ["Kab1", "Kcb1"]);
    assert_eq!(Position::start_of(Horde).premove_targets(square("a1")), squares("a2 a3 b2"));
}

#[portable_test]
fn endings_come_in_the_order_of_lichess() {
    let (white, black) = (Some(Color::White), Some(Color::Black));
    for (variant, fen, expected) in [
        (ThreeCheck, "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0+3 1 9", Some(("checkmate", white))),
        (ThreeCheck, "4k3/8/8/8/8/8/8/K3R3 b - - 0+3 1 9", Some(("variant-end", white))),
        (ThreeCheck, "4k3/8/8/8/8/8/8/KN6", None),
        (KingOfTheHill, "7k/5Q2/8/8/4K3/8/8/8 b", Some(("variant-end", white))),
        (KingOfTheHill, "7k/8/8/8/8/8/8/K7", None),
        (Antichess, "8/8/8/p7/P7/8/8/8 b", Some(("variant-end", black))),
        (Antichess, "8/8/8/8/8/8/8/Bb6", Some(("insufficient-material", None))),
        (Atomic, "7k/5Q2/8/8/8/8/8/K7 b", Some(("stalemate", None))),
        (Atomic, "7k/8/8/8/8/8/8/KR6", Some(("insufficient-material", None))),
        (Horde, "4k3/8/8/8/8/8/8/r7 w", Some(("variant-end", black))),
        (RacingKings, "k6K/8/8/8/8/8/8/8 w", Some(("variant-end", None))),
        (RacingKings, "7K/k7/8/8/8/8/8/8 b", None),
        (Crazyhouse, "4k3/8/8/8/8/8/8/R3K3[n] w Q - 160 120", None),
        (Crazyhouse, "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4", None),
        (Atomic, "4k3/8/8/8/8/8/8/Q3K3 w - - 150 120", Some(("seventy-five-moves", None))),
    ] {
        assert_eq!(reason(at(variant, fen)), expected, "{variant} {fen}");
        assert_eq!(at(variant, fen).is_stalemate(), expected == Some(("stalemate", None)));
    }
}

#[portable_test]
fn a_flag_fall_is_judged_by_material() {
    let black_flags = EndingOptions::default().out_of_time(Some(Color::Black));
    for (variant, fen, wins) in [
        (KingOfTheHill, "7k/8/8/8/8/8/8/K7", true),
        (ThreeCheck, "q6k/8/8/8/8/8/8/1K6", false),
        (Horde, "7k/8/8/8/8/8/8/1Q6", false),
        (Horde, "6rk/8/8/8/8/8/8/1Q6", true),
    ] {
        let ending = at(variant, fen).ending(1, black_flags).unwrap();
        assert_eq!(ending.winner(), wins.then_some(Color::White), "{variant} {fen}");
    }
}

#[portable_test]
fn repetition_spans_captures_and_counts_checks() {
    let play =
        |start: Position, moves: &str| Game::from_moves(start, start.parse_line(moves).unwrap()).unwrap();
    let trade = "Nxd5 Rxd5 N@c3 Rd8 Kb1 N@d5 Ka1 Kg8 Kb1 Kh8 Kb2 Kg8 Ka1 Kh8";
    assert_eq!(play(at(Crazyhouse, "3r3k/8/8/3n4/8/2N5/8/K7"), trade).repetitions(), 2);
    let checks = at(ThreeCheck, "7k/8/8/8/8/8/8/K5R1");
    assert_eq!(play(checks, "Rf1 Kh7 Rg1 Kh8").repetitions(), 2);
    assert_eq!(play(checks, "Rf1 Kh7 Rh1+ Kg7 Rf1 Kh7 Rg1 Kh8").repetitions(), 1);
    assert_eq!(after(checks, "Rh1+").checks_given(Color::White), 1);
}

#[portable_test]
fn finished_games_are_read_and_written() {
    for (variant, case) in cases(include_str!("../cases/variant-games.json")) {
        let read = |text: &str| {
            Game::try_from(&read_in_chunks(text.as_bytes(), 64, pgn::Options::default())[0]).unwrap()
        };
        let game = read(case["pgn"].as_str().unwrap());
        assert_eq!(
            (game.start().variant(), game.moves().len() as u64),
            (variant, case["plies"].as_u64().unwrap())
        );
        assert_eq!(game.position().fen(), case["fen"].as_str().unwrap());
        let winner = game.outcome().and_then(|outcome| Ending::from(outcome).winner());
        assert_eq!(winner.map(|winner| winner.pick("w", "b")), case["winner"].as_str());
        assert_eq!(read(&game.to_pgn(&[]).unwrap()), game);
    }
}

#[portable_test]
fn what_has_no_meaning_gives_no_standard_answer() {
    let position = Position::start_of(KingOfTheHill);
    assert_eq!(position.checked_polyglot_key().unwrap_err().kind, ErrorKind::UnsupportedVariant);
    assert_ne!(position.polyglot_key(), Position::new().polyglot_key());
    assert_eq!(position.can_mate_within(Color::White, 9).unwrap_err().kind, ErrorKind::UnsupportedVariant);
    assert_eq!(position.can_mate(Color::White), MateVerdict::Unknown);
}

#[cfg(feature = "serde")]
#[portable_test]
fn serde_keeps_the_variant_where_other_readers_must_refuse_it() {
    for (variant, case) in perft_cases() {
        let start = at(variant, case["fen"].as_str().unwrap());
        let game = Game::from_moves(start, start.legal_moves().last().copied()).unwrap();
        let json = serde_json::to_value(&game).unwrap();
        assert_eq!((json["version"].as_u64(), json["variant"].as_str()), (Some(2), Some(variant.name())));
        assert!(serde_json::to_value(start).unwrap()["board"].as_str().unwrap().parse::<Board>().is_err());
        assert_eq!(serde_json::from_value::<Game>(json).unwrap(), game);
        assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), game);
    }
}
