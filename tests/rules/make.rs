use crate::support::{after, at, portable_test, random_play};
use quintessence_chess::{MAX_FULLMOVES, MAX_HALFMOVES, Move, Position, Role, Setup};

#[portable_test]
fn unmake_restores_everything_after_every_move() {
    random_play(60, |position| {
        for &mv in &position.legal_moves() {
            let mut copy = *position;
            let undo = copy.make(mv).unwrap();
            assert_ne!(copy, *position);
            copy.unmake(mv, undo);
            assert_eq!((copy, copy.passed_square()), (*position, position.passed_square()));
        }
    });
}

#[portable_test]
fn incremental_state_equals_state_computed_afresh() {
    random_play(200, |position| {
        let setup = Setup { en_passant: position.passed_square(), ..position.setup() };
        assert_eq!(Position::from_setup(setup), Ok(*position));
    });
}

#[portable_test]
fn an_illegal_move_changes_nothing() {
    let mut position = Position::new();
    for code in [0, 12 | 36 << 6, 4 | 7 << 6 | 5 << 12, Move::NULL.code()] {
        assert!(position.make(Move::from_code(code).unwrap()).is_err());
        assert_eq!(position, Position::new());
    }
}

#[portable_test]
fn each_move_updates_rights_and_counters() {
    let rooks = at("r3k2r/1P6/8/8/8/8/7P/R3K2R w KQkq - 7 20");
    for (moves, fen) in [
        ("Rb1", "r3k2r/1P6/8/8/8/8/7P/1R2K2R b Kkq - 8 20"),
        ("Kd1 Kd8", "r2k3r/1P6/8/8/8/8/7P/R2K3R w - - 9 21"),
        ("O-O", "r3k2r/1P6/8/8/8/8/7P/R4RK1 b kq - 8 20"),
        ("Rxa8+", "R3k2r/1P6/8/8/8/8/7P/4K2R b Kk - 0 20"),
        ("bxa8=N", "N3k2r/8/8/8/8/8/7P/R3K2R b KQk - 0 20"),
        ("b8=B", "rB2k2r/8/8/8/8/8/7P/R3K2R b KQkq - 0 20"),
        ("h3", "r3k2r/1P6/8/8/8/7P/8/R3K2R b KQkq - 0 20"),
    ] {
        assert_eq!(after(rooks, moves).fen(), fen);
    }
}

#[portable_test]
fn only_a_pawn_passes_a_square() {
    let position = at("4k3/8/8/8/1p6/8/R1P5/4K3 w");
    assert_eq!(after(position, "Ra4").passed_square(), None);
    assert_eq!(after(position, "c3").passed_square(), None);
    let mut passed = after(position, "c4");
    let undo = passed.make(passed.parse_move("bxc3").unwrap()).unwrap();
    assert_eq!((undo.captured(), &*passed.fen()), (Some(Role::Pawn), "4k3/8/8/8/8/2p5/R7/4K3 w - - 0 2"));
}

#[portable_test]
fn a_null_move_passes_and_is_refused_in_check() {
    let before = at("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9");
    let mut position = before;
    let undo = position.make_null().unwrap();
    assert_eq!(position.fen(), "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 9");
    position.unmake(Move::NULL, undo);
    assert_eq!(position, before);
    assert!(at("4r2k/8/8/8/8/8/8/4K3 w").make_null().is_err());
}

#[portable_test]
fn counters_stop_at_their_limits_and_unmake_exactly() {
    let before = at(&format!("4k3/8/8/8/8/8/8/4K3 b - - {MAX_HALFMOVES} {MAX_FULLMOVES}"));
    let mut position = before;
    let mv = position.parse_move("Kd8").unwrap();
    let undo = position.make(mv).unwrap();
    assert_eq!(position.fen(), "3k4/8/8/8/8/8/8/4K3 w - - 65535 999999999");
    position.unmake(mv, undo);
    assert_eq!(position, before);
}

/// The examples of the Polyglot book format's description.
#[portable_test]
fn polyglot_keys_match_the_published_examples() {
    for (moves, key) in [
        ("", 0x463b96181691fc9c),
        ("e4", 0x823c9b50fd114196),
        ("e4 d5", 0x0756b94461c50fb0),
        ("e4 d5 e5", 0x662fafb965db29d4),
        ("e4 d5 e5 f5", 0x22a48b5a8e47ff78),
        ("e4 d5 e5 f5 Ke2", 0x652a607ca3f242c1),
        ("e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9),
        ("a4 b5 h4 b4 c4", 0x3c8123ea7b067637),
        ("a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560),
    ] {
        assert_eq!(after(Position::new(), moves).polyglot_key(), key, "{moves}");
    }
}

#[portable_test]
fn the_polyglot_key_counts_a_pinned_capturer() {
    let (with, without) = (at("7k/8/8/K1pP3r/8/8/8/8 w - c6"), at("7k/8/8/K1pP3r/8/8/8/8 w - -"));
    assert_eq!(with.fen(), without.fen());
    assert_ne!(with.polyglot_key(), without.polyglot_key());
}
