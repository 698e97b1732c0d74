use crate::support::{after, at, portable_test};
use quintessence_chess::{ErrorKind, IllegalReason, Move, Position};

fn read(position: Position, text: &str) -> Result<String, ErrorKind> {
    position.parse_move(text).map(|mv| position.san(mv).unwrap().to_string()).map_err(|error| error.kind)
}

#[portable_test]
fn a_number_may_stand_before_a_move() {
    for text in ["1. e4", "1.e4", " 7 . e4", "1.\u{a0}e2-e4"] {
        assert_eq!(read(Position::new(), text).unwrap(), "e4", "{text}");
    }
    let black = after(Position::new(), "e4");
    for text in ["1... e5", "1...e5", "1. ... e5", "...e5", "1… e5", "1. e5"] {
        assert_eq!(read(black, text).unwrap(), "e5", "{text}");
    }
    assert_eq!(read(at("4k3/8/8/8/8/8/8/4K2R w K"), "5.0-0").unwrap(), "O-O");
    assert_eq!(black.parse_move_or_null("1... --"), Ok(Move::NULL));
    assert_eq!(read(Position::new(), "1... e4"), Err(ErrorKind::IllegalMove(IllegalReason::WrongTurn)));
}

#[portable_test]
fn signs_may_follow_a_move() {
    let position = after(Position::new(), "e4 d5");
    for signs in [
        "ch",
        " ch",
        " ch.",
        " +",
        " + !",
        "+ +-",
        "+±",
        " ∞/=",
        "+ N",
        "+N",
        "!?N ±",
        "!? TN ⇄",
        " Δ",
        " $14 $1",
        "+,",
        ".",
    ] {
        assert_eq!(read(position, &format!("Bb5{signs}")).unwrap(), "Bb5+", "{signs}");
    }
    for junk in [" $", " Q", " Nc6", " and", "-", "😀"] {
        assert!(read(position, &format!("Bb5{junk}")).is_err(), "{junk}");
    }
    let promoting = at("7k/P7/8/8/8/8/8/4K3 w");
    assert_eq!(read(promoting, "1. a8 N").unwrap(), "a8=N");
    assert_eq!(read(promoting, "a8=♕ N").unwrap(), "a8=Q+");
    assert_eq!(read(position, "2. Bb6 +-"), Err(ErrorKind::IllegalMove(IllegalReason::Unreachable)));
}

#[portable_test]
fn a_capture_may_give_its_files_alone() {
    for text in ["ed", "exd", "e:d", "ed!", "2. ed"] {
        assert_eq!(read(after(Position::new(), "e4 d5"), text).unwrap(), "exd5", "{text}");
    }
    assert_eq!(read(at("4k3/8/8/3pP3/8/8/8/4K3 w - d6"), "ed e.p.").unwrap(), "exd6");

    let two = at("3r3k/2P5/8/3p4/2P5/8/8/4K3 w");
    assert_eq!(two.parse_move("cxd").unwrap_err().candidates, ["cxd5", "cxd8=Q+"]);
    assert_eq!(read(two, "cd=N").unwrap(), "cxd8=N");

    for (fen, text, reason) in [
        ("3r3k/2P5/8/8/8/8/8/4K3 w", "cd", IllegalReason::PromotionMissing),
        ("4r2k/8/8/3p4/4P3/8/8/4K3 w", "ed", IllegalReason::Pinned),
        ("7k/8/8/3p4/4P3/8/8/4K3 w", "ef", IllegalReason::Unreachable),
    ] {
        assert_eq!(read(at(fen), text), Err(ErrorKind::IllegalMove(reason)), "{text}");
    }
    assert_eq!(read(two, "ce"), Err(ErrorKind::UnreadableMove));
}

#[portable_test]
fn a_line_is_named_as_more_than_one_move() {
    for text in ["e4 e5", "1. e4 e5", "1. Nf3 d5 2. g3", "e2e4 e7e5"] {
        let error = Position::new().parse_move(text).unwrap_err();
        assert_eq!(error.message, format!("Unreadable move '{text}': it is more than one move"));
    }
    assert_eq!(read(Position::new(), "e2 e4").unwrap(), "e4");
    assert_eq!(read(Position::new(), "e2 e5"), Err(ErrorKind::IllegalMove(IllegalReason::Unreachable)));
}

#[portable_test]
fn other_notations_are_named() {
    let position = after(Position::new(), "Nc3 e5 Ne4 d6 Nc5 a6");
    for text in ["P-K4", "Kt-KB3", "N-B3", "P-B4", "PxP", "QxKP ch", "R(1)-Q1", "P-K8=Q", "1. P-Q4"] {
        let error = position.parse_move(text).unwrap_err();
        assert!(error.message.contains("descriptive notation"), "{error}");
    }
    for text in ["5254", "1. 7163", "17181"] {
        let error = position.parse_move(text).unwrap_err();
        assert!(error.message.contains("numeric notation"), "{error}");
    }
}
