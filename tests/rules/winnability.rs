use crate::blocked::checked_verdict;
use crate::support::{at, at960, portable_test, random_play};
use quintessence_chess::{
    Color, DEFAULT_MATE_NODES, Ending, EndingOptions, ErrorKind, MAX_MATE_NODES, MateVerdict, Outcome,
    Position, Rules, inspect_fen,
};

const WALL: &str = "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w";

/// Whether White can mate, and whether Black can.
fn who_can_mate(position: &Position) -> [bool; 2] {
    let can_mate = Color::ALL.map(|color| checked_verdict(position, color, DEFAULT_MATE_NODES).unwrap());
    assert!(!position.is_dead() || can_mate == [false; 2]);
    can_mate
}

#[portable_test]
fn the_quick_test_sees_walls_and_forced_lines() {
    for (fen, why) in [
        (WALL, "no king gets past the pawns"),
        ("3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 149 999999999", "the counters play no part"),
        ("1b1k4/8/8/p1p1p1p1/P1P1P1P1/8/8/1B1K4 w", "each bishop is shut in by its own pawns"),
        ("Kq6/8/1k6/8/8/8/8/8 w", "the queen must be taken"),
        ("k7/8/1Q6/8/8/8/8/4K3 b", "it is stalemate"),
        ("4k3/8/8/8/8/8/8/4K2N w", "a knight is too little"),
    ] {
        assert!(at(fen).is_dead(), "{why}");
        assert_eq!(who_can_mate(&at(fen)), [false; 2], "{why}");
    }
}

#[portable_test]
fn a_wall_with_a_flaw_is_not_dead() {
    for (fen, why) in [
        ("3k4/8/8/1p2p3/1P2P3/8/8/3K4 w", "the kings walk round it"),
        ("3k4/1b6/8/p1p1p1p1/P1P1P1P1/8/8/3K4 w", "the bishop takes a pawn"),
        ("3k4/8/8/1p2p2p/1P2P2P/8/P7/3K4 w", "the a-pawn arrives"),
        ("8/8/8/1p2p2p/1P2P2P/8/1k6/3K4 w", "the black king is behind it"),
    ] {
        assert_eq!(who_can_mate(&at(fen)), [true; 2], "{why}");
    }
}

#[portable_test]
fn a_lone_minor_piece_needs_a_blocker() {
    assert_eq!(who_can_mate(&at("4k3/p7/8/8/8/8/8/4K2B w")), [true; 2]);
    assert_eq!(who_can_mate(&at("r3k3/8/8/8/8/8/8/4K2N w")), [true; 2]);
    assert_eq!(who_can_mate(&at("q3k3/8/8/8/8/8/8/4K2N w")), [false, true]);
}

#[portable_test]
fn a_capture_in_passing_opens_a_wall() {
    let wall = |passed| at(&format!("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - {passed}"));
    assert!(wall("-").is_dead());
    assert_eq!(who_can_mate(&wall("a3")), [true; 2]);
}

#[portable_test]
fn castling_frees_a_rook_that_no_step_could() {
    let cage = |rights| at960(&format!("4k3/8/8/8/8/1p1p1p1p/1P1PpP1P/4B1KR b {rights} - 0 1"));
    assert!(cage("-").is_dead());
    assert_eq!(who_can_mate(&cage("H")), [true; 2]);
}

#[portable_test]
fn a_mate_on_the_board_is_a_yes_without_moves() {
    // No move could have given the second, which material alone would rule out.
    for fen in ["R6k/8/6K1/8/8/8/8/8 b", "3rkr2/8/2B1K1B1/8/8/8/8/8 b"] {
        let mated = at(fen);
        assert_eq!(mated.can_mate(Color::White), MateVerdict::Yes(Vec::new()));
        assert_eq!(mated.can_mate(Color::Black), MateVerdict::No);
        assert!(!mated.is_dead());
    }
}

#[portable_test]
fn boards_from_an_editor_get_true_answers() {
    let edited = |fen| Position::from_setup_lenient(inspect_fen(fen, Rules::Standard).setup).unwrap();
    assert_eq!(who_can_mate(&edited("8/8/8/8/3R4/8/8/8 w")), [false; 2]);
    assert_eq!(who_can_mate(&edited("4k3/8/8/8/8/8/8/R7 w")), [false; 2]);
    assert_eq!(who_can_mate(&edited("4k3/8/8/8/8/8/8/RR6 w")), [true, false]);
    assert_eq!(who_can_mate(&edited("P3k3/8/8/8/8/8/8/P3K3 w")), [true, false]);
}

#[portable_test]
fn ordinary_positions_are_decided() {
    let mut index = 0;
    random_play(24, |position| {
        index += 1;
        if index % 16 == 0 {
            who_can_mate(position);
        }
    });
    assert!(index > 3000);
}

#[portable_test]
fn the_budget_is_kept_and_limited() {
    let within = |nodes| Position::new().can_mate_within(Color::White, nodes);
    assert_eq!(within(1).unwrap(), MateVerdict::Unknown);
    assert!(matches!(within(MAX_MATE_NODES).unwrap(), MateVerdict::Yes(_)));
    assert_eq!(within(MAX_MATE_NODES + 1).unwrap_err().kind, ErrorKind::LimitExceeded);
}

#[portable_test]
fn the_board_comes_before_a_claim_and_a_claim_before_the_clock() {
    let flag = EndingOptions::default().out_of_time(Some(Color::White));
    let all = flag.claim_draw(true).resigned(Some(Color::Black));
    let (queen, rook) = ("q3k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/R3K3 w");
    for (fen, repetitions, options, ending) in [
        ("R6k/8/6K1/8/8/8/8/8 b", 1, all, Outcome::Checkmate { winner: Color::White }.into()),
        ("4k3/8/8/8/8/8/8/4K3 w", 1, all, Outcome::InsufficientMaterial.into()),
        (WALL, 3, all, Ending::DeadPosition),
        (WALL, 3, flag.dead_position(false), Ending::TimeoutDraw),
        (queen, 3, all, Outcome::ThreefoldRepetition.into()),
        (queen, 3, flag, Ending::Timeout { winner: Color::Black }),
        (rook, 1, all, Ending::TimeoutDraw),
    ] {
        assert_eq!(at(fen).ending(repetitions, options), Some(ending), "{fen}");
    }
    assert_eq!(at(WALL).ending(3, EndingOptions::default().dead_position(false)), None);
}
