use crate::support::{at, at960, portable_test, random_play, square};
use quintessence_chess::{CastlingStyle, ErrorKind, FenField, Position, Rules, inspect_fen};
use std::collections::HashSet;

#[portable_test]
fn a_fen_reads_back_as_the_same_position() {
    random_play(100, |position| {
        let read = Position::from_fen_under(&position.fen(), Rules::Detect, true).unwrap();
        assert_eq!((read.fen(), read.castling_rooks()), (position.fen(), position.castling_rooks()));
        for style in [CastlingStyle::XFen, CastlingStyle::Shredder] {
            assert_eq!(at960(&position.setup().fen(style)).castling_rooks(), position.castling_rooks());
        }
    });
}

#[portable_test]
fn pasted_forms_are_read() {
    for text in [
        "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 3 9\"]",
        "`4k3/8/8/8/8/8/8/4K2R black H \u{2014} 3 9`\n",
        "«4k3/8/8/8/8/8/8/1111K11R b K--- - 3 9»",
        "4k3/8/8/8/8/8/8/4K2R b K - c0 \"a; hmvc 7;\"; hmvc 3; bm Kd7; fmvn 9",
        "4k3/8/8/8/8/8/8/4K2R b K - 3 9 bm Kd7",
    ] {
        assert_eq!(at(text).fen(), "4k3/8/8/8/8/8/8/4K2R b K - 3 9", "{text}");
    }
}

#[portable_test]
fn text_that_would_be_lost_is_refused() {
    for (tail, field) in [
        ("w - - 0 1 moves e1e2", FenField::Text),
        (";b;-;-;0;9", FenField::Text),
        ("w - - bm Kd1;\n4k3/8/8/8/8/8/8/4K3 b - - hmvc 7; fmvn 30;", FenField::Text),
        ("w - - 0 1 +1+0", FenField::Text),
        ("w - - 3+3 0", FenField::Text),
        ("w - - 0 1.5", FenField::FullmoveNumber),
        ("w - - hmvc x;", FenField::HalfmoveClock),
        ("x", FenField::Turn),
        ("w é", FenField::Castling),
        ("w - e4", FenField::EnPassant),
    ] {
        let error = Position::from_fen(&format!("4k3/8/8/8/8/8/8/4K3 {tail}")).unwrap_err();
        assert_eq!(error.field, Some(field), "{tail}");
    }
}

#[portable_test]
fn a_report_lists_every_fault_with_its_place() {
    let report = inspect_fen("4k4/8/8/3é4/8/8/8/4K2 z - - a 1", Rules::Detect);
    let places: Vec<_> = report.faults.iter().map(|fault| (fault.field.unwrap(), fault.rank)).collect();
    let board = |rank| (FenField::Board, Some(rank));
    assert_eq!(
        places,
        [board(8), board(5), board(1), (FenField::Turn, None), (FenField::HalfmoveClock, None)]
    );

    let report = inspect_fen("p3k3/8/8/8/8/8/8/P3R1K1 w q d6", Rules::Detect);
    let squares = |found: &[quintessence_chess::Error]| {
        found.iter().map(|error| error.square.unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(squares(&report.faults), ["a1", "a8", "e8"].map(square));
    assert_eq!(squares(&report.repairs), ["a8", "d6"].map(square));
}

#[portable_test]
fn strict_refuses_repairs_but_not_an_idle_en_passant_square() {
    let strict = |fen| Position::from_fen_under(fen, Rules::Detect, true);
    assert!(strict("4k3/8/8/8/8/8/8/4K3 w K").is_err());
    assert!(strict("4k3/3p4/8/3p4/8/8/8/4K3 w - d6").is_err());
    assert!(strict("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1").is_ok());
}

#[portable_test]
fn chess960_is_detected_and_never_guessed() {
    assert!(at("nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq").is_chess960());
    assert!(at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq").is_chess960());
    assert!(at("4k3/8/8/8/8/8/8/1R2K3 w B").is_chess960());
    assert!(!at("r3k2r/8/8/8/8/8/8/R3K2R w HAha").is_chess960());
    assert!(!at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKBNR w KQkq").is_chess960());

    let unclear = "4k3/8/8/8/8/8/8/1R2K3 w Q";
    assert_eq!(Position::from_fen(unclear).unwrap_err().kind, ErrorKind::AmbiguousCastling);
    for (rules, rights) in [(Rules::Chess960, 1), (Rules::Standard, 0), (Rules::PreferStandard, 0)] {
        assert_eq!(Position::from_fen_under(unclear, rules, false).unwrap().castling_rooks().len(), rights);
    }
}

#[portable_test]
fn the_960_starts_are_distinct_and_numbered_as_published() {
    let back_rank = |number| Position::chess960(number, number).unwrap().fen()[..8].to_owned();
    assert_eq!((0..960).map(back_rank).collect::<HashSet<_>>().len(), 960);
    assert_eq!([0, 1, 518, 959].map(back_rank), ["bbqnnrkr", "bqnbnrkr", "rnbqkbnr", "rkrnnqbb"]);
    assert_eq!(Position::chess960(960, 0), None);
}
