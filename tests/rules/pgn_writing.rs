//! Writing PGN, and the commands in comments.

use crate::support::portable_test;
use quintessence_chess::pgn::{
    self, Command, Evaluation, EvaluationUnit, Event, Game, Options, Score, Shape, ShapeColor, WriteOptions,
};
use quintessence_chess::{ErrorKind, Language, Move, Position, Square};
use std::time::Duration;

fn read(text: &str) -> Game {
    pgn::read_all(text.as_bytes(), Options::default()).remove(0)
}

fn movetext(text: &str) -> &str {
    text.split_once("\n\n").unwrap().1.trim_end()
}

#[portable_test]
fn a_game_is_written_in_the_export_format() {
    let game = read("[Zone \"z\"] [White \"A \\\"B\\\"\"] e4 {a\n b &#125;} (d4 (c4) d5) ! e5 1:0");
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\"\"]\n\
        [Black \"?\"]\n[Result \"1-0\"]\n[Zone \"z\"]\n\n1. e4 $1 { a b &#125; } (1. d4 d5) (1. c4) 1... e5 1-0\n\n";
    assert_eq!(game.to_string(), expected);
    assert_eq!(game.to_pgn(WriteOptions::default()).unwrap(), expected);
    assert_eq!(read(expected).to_string(), expected);
}

#[portable_test]
fn a_comment_is_tidied_wherever_its_flaw_stands() {
    let start = Position::new();
    let e4 = Event::Move(start.parse_move("e4").unwrap());
    for flaw in [" ", "  ", "\t", "\r\n", "&#125;", "é"] {
        for (before, after) in (0..18).flat_map(|before| (1..18).map(move |after| (before, after))) {
            let (before, after) = ("a".repeat(before), "b".repeat(after));
            for comment in [format!("{before}{flaw}{after}"), format!("{after}{flaw}{before}")] {
                let tidy = comment.split_whitespace().collect::<Vec<_>>().join(" ");
                assert_eq!(pgn::comment_text(&comment), tidy.replace("&#125;", "}"));
                let events = [e4, Event::Comment("first"), Event::Comment(&comment), Event::Comment("last")];
                let text = pgn::write(&[], &start, events, WriteOptions::default()).unwrap();
                assert_eq!(movetext(&text), format!("1. e4 {{ first }} {{ {tidy} }} {{ last }} *"));
            }
        }
    }
}

#[portable_test]
fn a_glyph_is_written_before_the_comments_of_its_move() {
    assert_eq!(movetext(&read("e4 {best by test} $1 e5").to_string()), "1. e4 $1 { best by test } 1... e5 *");
}

#[portable_test]
fn options_choose_what_is_written() {
    let mut options = WriteOptions::default();
    (options.nags, options.variations, options.language) = (false, false, Language::French);
    let text = read("Nf3! {a} (e4 {b}) Nf6").to_pgn(options).unwrap();
    assert_eq!(movetext(&text), "1. Cf3 { a } 1... Cf6 *");
}

#[portable_test]
fn a_game_that_lost_moves_is_written_only_as_partial() {
    let tags_only = Options { tags_only: true, ..Options::default() };
    let skipped = pgn::read_all(b"[Round \"1\"] e4 *", tags_only).remove(0);
    let mut partial = WriteOptions::default();
    partial.partial = true;
    for (game, expected) in [(read("1. e4 e5 2. Ke3 *"), "1. e4 e5 *"), (skipped, "*")] {
        assert!(game.to_pgn(WriteOptions::default()).is_err());
        assert_eq!(movetext(&game.to_pgn(partial).unwrap()), expected);
        assert_eq!(movetext(&game.to_string()), expected);
    }
}

#[portable_test]
fn what_would_not_read_back_is_refused() {
    let start = Position::new();
    let e4 = Event::Move(start.parse_move("e4").unwrap());
    let kind = |tags: &[(&str, &str)], events: &[Event]| {
        pgn::write(tags, &start, events.iter().copied(), WriteOptions::default()).unwrap_err().kind
    };
    assert!(matches!(kind(&[], &[e4, e4]), ErrorKind::IllegalMove(_)));
    assert_eq!(kind(&[], &[Event::BeginVariation, e4]), ErrorKind::InvalidArgument);
    assert_eq!(kind(&[], &[e4, Event::EndVariation]), ErrorKind::InvalidArgument);
    for tag in
        [("Event", "a\"]\n[Site \"b"), ("Event", "a\0"), ("Bad name", ""), ("FEN", "4k3/8/8/8/8/8/8/4K3")]
    {
        assert_eq!(kind(&[tag], &[]), ErrorKind::InvalidArgument);
    }
    assert_eq!(kind(&[("Notes", &"a".repeat(70_000))], &[]), ErrorKind::LimitExceeded);
}

#[portable_test]
fn events_are_written_from_any_start() {
    let start = Position::from_fen("4k3/8/8/8/8/8/8/4K3 b - - 0 9").unwrap();
    let events = [Event::Move(Move::NULL), Event::Comment("} 10. Kd1\0{")];
    let text = pgn::write(&[], &start, events, WriteOptions::default()).unwrap();
    assert_eq!(movetext(&text), "9... -- { &#125; 10. Kd1 { } *");
    assert_eq!(read(&text).start(), Ok(start));
}

#[portable_test]
fn commands_are_read_and_written() {
    let square = |name| Square::from_name(name).unwrap();
    let shape = |color, from, to| Shape { color, from: square(from), to: square(to) };
    let commands = [
        Command::Clock(Duration::from_millis(3_723_500)),
        Command::Evaluation(Evaluation { score: Score::Pawns(-2.0), depth: Some(18) }),
        Command::Arrows(vec![shape(ShapeColor::Green, "e2", "e4"), shape(ShapeColor::Red, "b1", "c3")]),
        Command::Highlights(vec![shape(ShapeColor::Blue, "d4", "d4")]),
    ];
    let text = "[%clk 1:02:03.5][%eval -2.0,18][%cal Ge2e4,Rb1c3][%csl Bd4]";
    assert_eq!(commands.iter().map(Command::to_string).collect::<String>(), text);
    assert!(
        Command::find_all(&format!("[%clk soon] [a] {text} [%x"), EvaluationUnit::Centipawns).eq(commands)
    );
}

#[portable_test]
fn a_whole_number_with_a_depth_is_centipawns_unless_it_was_stored() {
    for (braced, score) in [
        ("{[%eval 2,20]}", Score::Pawns(0.02)),
        ("{[%eval -32763,20]}", Score::Mate(-2)),
        ("{[%eval-#1,20]}", Score::Mate(-1)),
        ("{ [%eval 2,20] }", Score::Pawns(2.0)),
        ("{ [%eval 31,20] }", Score::Pawns(0.31)),
    ] {
        let game = read(&format!("e4 {braced}"));
        for game in [read(&game.to_string()), game] {
            let Some(Event::Comment(comment)) = game.events().nth(1) else { panic!("{braced}") };
            let expected = Command::Evaluation(Evaluation { score, depth: Some(20) });
            assert!(Command::find_all(comment, game.evaluation_unit()).eq([expected]), "{braced}");
        }
    }
}

#[portable_test]
fn a_bad_side_line_loses_no_moves() {
    let text = read("1. e4 (1. e5 e6) e5 *").to_pgn(WriteOptions::default()).unwrap();
    assert_eq!(movetext(&text), "1. e4 { e5 e6 } 1... e5 *");
}
