use crate::support::{after, at, at960, portable_test, random_play};
use quintessence_chess::Position;
use std::collections::HashSet;

fn assert_alike(one: Position, other: Position) {
    assert_eq!(one, other);
    assert!(HashSet::from([one]).contains(&other), "{} hashes differently", one.fen());
}

#[portable_test]
fn a_position_equals_the_one_that_its_fen_gives() {
    random_play(60, |position| {
        let read = if position.is_chess960() { at960 } else { at };
        assert_alike(*position, read(&position.fen()));
    });
}

#[portable_test]
fn an_unused_en_passant_square_does_not_count() {
    assert_alike(after(Position::new(), "e4 e5 d4"), after(Position::new(), "d4 e5 e4"));
    // The capture would bare the king to the rook.
    assert_alike(at("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2"), at("4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2"));
}

#[portable_test]
fn the_usual_array_is_one_position_under_either_rules() {
    assert_alike(Position::new(), Position::chess960(518, 518).unwrap());
}

#[portable_test]
fn every_field_of_the_fen_counts() {
    let position = at("4k3/8/8/3pP3/8/8/8/4K2R w K - 0 2");
    for fen in [
        "4k3/8/8/3pP3/8/8/P7/4K2R w K - 0 2",
        "4k3/8/8/3pP3/8/8/8/4K2R b K - 0 2",
        "4k3/8/8/3pP3/8/8/8/4K2R w - - 0 2",
        "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2",
        "4k3/8/8/3pP3/8/8/8/4K2R w K - 1 2",
        "4k3/8/8/3pP3/8/8/8/4K2R w K - 0 3",
    ] {
        assert_ne!(position, at(fen));
    }
}
