//! PGN as programs export it, and as files get damaged.

use crate::support::{Random, portable_test, read_in_chunks};
use quintessence_chess::pgn::{Command, Encoding, Event, Game, Options, Reader, Score, read_all};
use serde_json::{Value, json};

fn moves_of(game: &Game) -> String {
    let played = quintessence_chess::Game::from_moves(game.start().unwrap(), game.mainline()).unwrap();
    played.san_history().map(|san| san.to_string()).collect::<Vec<_>>().join(" ")
}

fn ranges(games: &[Game]) -> Vec<(usize, usize)> {
    games.iter().map(|game| game.range().map(|range| (range.start as _, range.end as _)).unwrap()).collect()
}

/// Also checks that a split at any byte gives the same, and that tags alone give the same ranges.
fn read(pgn: &str) -> Vec<Game> {
    let games = read_all(pgn.as_bytes(), Options::default());
    for at in 0..pgn.len() {
        let (mut reader, mut split) = (Reader::new(Options::default()), Vec::new());
        for chunk in <[&[u8]; 2]>::from(pgn.as_bytes().split_at(at)) {
            reader.feed(chunk, &mut |game| split.push(game.clone()));
        }
        reader.finish(&mut |game| split.push(game.clone()));
        assert_eq!((&split, ranges(&split)), (&games, ranges(&games)), "{pgn} split at {at}");
    }
    let tags = read_in_chunks(pgn.as_bytes(), 1, Options { tags_only: true, ..Options::default() });
    assert_eq!(ranges(&tags), ranges(&games), "{pgn}");
    games
}

/// Each game is its moves, and then any error from its line on.
#[track_caller]
fn assert_reads(pgn: &str, expected: &[&str]) {
    let games = read(pgn);
    let found: Vec<_> = games
        .iter()
        .map(|game| moves_of(game) + &game.error().map_or(String::new(), |error| format!(" / {error}")))
        .collect();
    let agrees = |(found, expected): (&String, &&str)| {
        found == expected || expected.contains(" / ") && found.starts_with(expected)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agrees), "{pgn}\n{found:?}");
}

/// The commands of a game that belong in one of a case's lists, in the form that they have there.
fn commands(game: &Game, list: &str) -> Vec<Value> {
    let comments =
        game.events().filter_map(|event| if let Event::Comment(text) = event { Some(text) } else { None });
    let all = comments.flat_map(|text| Command::find_all(text, game.evaluation_unit()));
    all.filter_map(|command| match (command, list) {
        (Command::Clock(time), "clocks") | (Command::Elapsed(time), "elapsed") => Some(json!(time.as_secs())),
        (Command::Evaluation(evaluation), "evaluations") => Some(match evaluation.score {
            Score::Pawns(pawns) => json!([pawns, null, evaluation.depth]),
            Score::Mate(moves) => json!([null, moves, evaluation.depth]),
        }),
        _ => None,
    })
    .collect()
}

#[portable_test]
fn the_exports_of_real_programs() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/exports.json")).unwrap();
    for case in &cases {
        let (id, games) = (&case["id"], read(case["pgn"].as_str().unwrap()));
        assert_eq!(games.len(), case["games"].as_array().unwrap().len(), "{id}");
        for (game, expected) in games.iter().zip(case["games"].as_array().unwrap()) {
            assert_eq!(moves_of(game), expected["moves"], "{id}");
            assert_eq!(game.is_cut_short(), expected["error"].is_string(), "{id}");
            assert_eq!(game.errors().len(), usize::from(game.is_cut_short()), "{id}");
            for (name, value) in expected["tags"].as_object().into_iter().flatten() {
                assert_eq!(game.tag(name), value.as_str(), "{id}");
            }
            if let Some(fen) = expected["fen"].as_str() {
                assert_eq!(game.end().unwrap().fen(), fen, "{id}");
            }
            for list in ["clocks", "elapsed", "evaluations"] {
                let Some(values) = expected[list].as_array() else { continue };
                let plain = |value: &Value| match value {
                    Value::Object(_) => json!([value["pawns"].as_f64(), value["mate"], value["depth"]]),
                    _ => value.clone(),
                };
                assert_eq!(commands(game, list), values.iter().map(plain).collect::<Vec<_>>(), "{id}");
            }
            if let Some(nodes) = expected["nodes"].as_u64() {
                assert_eq!(
                    game.events().filter(|event| matches!(event, Event::Move(_))).count() as u64,
                    nodes
                );
            }
        }
    }
}

#[portable_test]
fn an_open_comment_ends_at_the_next_tags() {
    let open = "e4 / Line 1, column 7: The comment that opens here is not closed";
    for line_end in ["\n", "\r\n", "\r"] {
        for (pgn, expected) in [
            ("1. e4 {cut\n[A \"b\"]\n1. d4 *", &[open, "d4"][..]),
            ("1. e4 {cut {twice\n\n[A \"b\"]\n1. d4 {x} d5 *", &[open, "d4 d5"]),
            ("1. e4 {cut[FEN \"7k/8/8/8/8/8/8/K7 w\"]\n[A \"b\"]\n1. Kb1 {x} *", &[open, "Kb1"]),
            ("1. e4 {see [FEN \"7k/8/8/8/8/8/8/K7 w\"] too\n[A \"b\"]\n1. d4 *", &[open, "d4"]),
            ("1. e4 {closed after\n[A \"b\"]\n[C \"d\"]\n} e5 *", &["e4 e5"]),
            ("1. e4 {indented\n [A \"b\"]\n [C \"d\"] {and a brace} e5 *", &["e4 e5"]),
            ("1. e4 {a {b} c {d; e} f} e5 *", &["e4 e5"]),
        ] {
            assert_reads(&pgn.replace('\n', line_end), expected);
        }
    }
    assert_reads("1. e4 {cut\n[A \"b\"]\n1. d4\n  Ke7 *", &[open, "d4 / Line 4, column 3"]);
}

#[portable_test]
fn a_game_cut_off_in_a_comment_costs_no_other() {
    let lines = ["e4 e5 Nf3 Nc6", "d4 d5 c4 e6", "c4 e5 Nc3 Nf6"];
    let mut random = Random(26);
    for _ in 0..300 {
        let (damaged, mut pgn, mut expected) = (random.below(4), String::new(), Vec::new());
        for round in 0..4 {
            let line = lines[random.below(3)];
            let has_comments = round == damaged || random.below(2) == 0;
            let movetext = line.replace(' ', if has_comments { " {+0.31/14 0.4s} " } else { " " });
            let mut text = format!("[Event \"Batch\"]\n[Round \"{round}\"]\n\n{movetext} 1-0\n\n");
            if round == damaged {
                let end = text.rfind('}').unwrap();
                match random.below(3) {
                    0 => drop(text.remove(end)),
                    kind => text = text[..end - random.below(13)].to_owned() + ["", "\n\n"][kind - 1],
                }
            }
            pgn += &text;
            let moves = if round == damaged { line.rsplit_once(' ').unwrap().0 } else { line };
            expected.push((Some("Batch"), round.to_string(), moves.to_owned(), round == damaged));
        }
        let games = read_in_chunks(pgn.as_bytes(), 1 + random.below(400), Options::default());
        let found: Vec<_> = games
            .iter()
            .map(|game| {
                (
                    game.tag("Event"),
                    game.tag("Round").unwrap().to_owned(),
                    moves_of(game),
                    game.is_cut_short(),
                )
            })
            .collect();
        assert_eq!(found, expected, "{pgn}");
    }
}

#[portable_test]
fn tags_part_games_only_at_a_blank_line() {
    for (pgn, expected) in [
        ("[A \"1\"]\n[B \"2\"]\n[A \"3\"]\n\ne4", &["A=3 B=2"][..]),
        ("[A \"1\"]\n\n[B \"2\"]\n\n[C \"3\"]\n[C \"4\"]\n\ne4", &["A=1 B=2 C=4"]),
        ("[A \"1\"]\n[B \"2\"]\n \r\n[C \"3\"] {x} [B \"4\"]\n\n[C \"5\"]", &["A=1 B=2", "C=3 B=4", "C=5"]),
        ("[A \"1\"]\n% no blank line\n[A \"2\"]", &["A=2"]),
        ("[Round 2]\n\n[A \"1\"]\n[Round \"3\"]\n\ne4", &["Round=3 A=1"]),
        ("[[A \"1\"]]]\n[B \"2] [C \"3 [x]]\n[D \u{201c}4] e4", &["A=1 B=2 C=3 [x] D=4"]),
        ("[Result \"*\"] e4 0-1 [Result \"1-0\"] e4 *", &["Result=0-1", "Result=1-0"]),
    ] {
        let games = read(pgn);
        let tags = |game: &Game| {
            game.tags().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(games.iter().map(tags).collect::<Vec<_>>(), expected);
        assert!(games.iter().all(|game| game.error().is_none()), "{pgn}");
    }
}

#[portable_test]
fn a_result_or_a_number_may_be_joined_to_a_move() {
    let opening = "1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.";
    for (last, san) in [("d3", "d3"), ("Rg1", "Rg1"), ("Bxf7+!", "Bxf7+"), ("O-O", "O-O"), ("0-0", "O-O")] {
        for result in ["1-0", "0-1", "1/2-1/2", "½-½"] {
            let games = read(&format!("{opening}{last}{result}"));
            assert_eq!(moves_of(&games[0]), format!("e4 e5 Nf3 Nf6 Bc4 Bc5 {san}"));
            assert_eq!(games[0].tag("Result"), Some(&*result.replace('½', "1/2")));
        }
    }
    assert_reads(
        "1. e4 e52. Nf3 Nf63.Bc4 Bc54.\nd3 O-O5. a3 --6. a4",
        &["e4 e5 Nf3 Nf6 Bc4 Bc5 d3 O-O a3 -- a4"],
    );
    assert_reads("[FEN \"7K/8/8/8/8/8/1p6/k7 b - - 0 9\"] 9... b1=N10. Kg8", &["b1=N Kg8"]);
    assert_reads("1. e4 d5 2. exd5.", &["e4 d5 exd5"]);
}

#[portable_test]
fn three_dashes_are_a_null_move_and_not_a_rule() {
    assert_reads("1. e4 --- 2.\n--- e5 *\n\n---\n1. d4 *", &["e4 -- -- e5", "d4"]);
    assert_reads("1. e4 e5\n---\n", &["e4 e5 / Line 2, column 1"]);
}

#[portable_test]
fn a_finished_game_that_stops_at_a_number_is_cut_short() {
    let cut = "e4 e5 / Line 2, column 10: The game is cut short";
    for end in ["2.", "2. ", "2", "2.\r\n"] {
        assert_reads(&format!("[Result \"0-1\"]\n1. e4 e5 {end}"), &[cut]);
        assert_reads(&format!("[Result \"0-1\"]\n1. e4 e5 {end}[A \"b\"] 1. d4"), &[cut, "d4"]);
        assert_reads(&format!("[Result \"*\"]\n1. e4 e5 {end}"), &["e4 e5"]);
        assert_reads(&format!("[Result \"0-1\"]\n1. e4 e5 {end} 0-1"), &["e4 e5"]);
    }
    assert_reads("[Result \"0-1\"]\n1. e4 e5 2. Nf3", &["e4 e5 Nf3"]);
}

#[portable_test]
fn no_position_stands_in_for_one_that_is_not_known() {
    for tags in [
        "[FEN \"8/8 w\"]",
        "[Variant \"Duck\"]",
        "[FEN \"7k/8/8/8/8/8/8/K7 w\"",
        "[FEN \"7k/8/8/8/8/8/8/K7 w\"] [FEN \"7k/8/8/8/8/8/8/K7 b\"]",
    ] {
        let game = &read(&format!("{tags}\n*"))[0];
        let fault = Err(game.error().unwrap().clone());
        assert_eq!([game.start(), game.end()], [fault.clone(), fault]);
    }
    assert!(read("[White Elo \"1\"] 1. e4")[0].start().is_ok());
    let game = &read_all(b"[A \"b\"] 1. e4 *", Options { tags_only: true, ..Options::default() })[0];
    assert!(game.start().is_ok() && game.end().is_err() && game.keys().is_err());
}

#[portable_test]
fn bytes_and_text_are_read_in_the_order_given() {
    let (mut reader, mut games) = (Reader::new(Options::default()), Vec::new());
    let mut keep = |game: &Game| games.push(game.clone());
    reader.feed(b"e", &mut keep);
    reader.feed_str("4 e5", &mut keep);
    reader.finish(&mut keep);
    assert_eq!((moves_of(&games[0]), games[0].range()), ("e4 e5".into(), Some(0..5)));
}

#[portable_test]
fn a_range_is_the_text_of_its_game() {
    let texts = [
        "[White \"Zoë\"]\r\n\r\n1. e4 {café} e5 ½–½",
        "1.\u{a0}d4\u{a0}d5\u{a0}1–0",
        "[A \"b\"] 1. e4 Ke7 2. Nf3 Nc6",
        "[A \"c\"]",
        "[A \"d\"] 1. e4 {never closed",
        "[A \"e\"] 1. e4 1-0 {after}",
        "{before} [A \"f\"] 1. c4 c5 2. Nc3",
    ];
    let gaps = ["\u{feff}Title\n", "\n\n", "\u{a0}", "\n", "\n\n", " \n", "\n\n"];
    let pgn: String =
        gaps.iter().zip(texts).map(|(gap, text)| format!("{gap}{text}")).collect::<String>() + "\n\n";
    let slices = |bytes: &[u8], games: &[Game]| -> Vec<_> {
        ranges(games).into_iter().map(|(start, end)| bytes[start..end].to_vec()).collect()
    };
    assert_eq!(slices(pgn.as_bytes(), &read(&pgn)), texts.map(str::as_bytes));

    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let latin = |text: &str| {
        text.chars()
            .filter(|&c| c != '\u{feff}')
            .map(|c| if c == '–' { 0x96 } else { c as u8 })
            .collect::<Vec<_>>()
    };
    let encoders: [(fn(&str) -> _, _); 3] =
        [(utf16, Encoding::Detect), (latin, Encoding::Detect), (latin, Encoding::Windows1252)];
    for (encode, encoding) in encoders {
        for size in [1, 7, 1000] {
            let games = read_in_chunks(&encode(&pgn), size, Options { encoding, ..Options::default() });
            assert_eq!(slices(&encode(&pgn), &games), texts.map(encode));
        }
    }
}

#[portable_test]
fn a_blank_line_after_a_result_ends_the_game_at_once() {
    let long = format!("1. e4 {{{}}} 1-0\n\n", "long ".repeat(900));
    for pgn in ["1. e4 1-0\n\n", "[A \"b\"]\r\n\r\n* {x}\r\n \r\n", "e4 1/2\r\r", "e4 {:-{} 0-1\n\n", &long] {
        for size in 1..=pgn.len().min(40) {
            let (mut reader, mut count) = (Reader::new(Options::default()), 0);
            pgn.as_bytes().chunks(size).for_each(|chunk| reader.feed(chunk, &mut |_| count += 1));
            assert_eq!(count, 1, "{pgn} in chunks of {size}");
        }
    }
    assert_reads(
        "1. e4 (1. d4 1-0\n\n) e5 1-0\n\n2. Nf3",
        &["e4 e5", " / Line 5, column 1: The game starts at"],
    );
}

#[portable_test]
fn a_comment_after_that_line_goes_to_the_next_game() {
    for after in ["", "\nThe end", "\n[A \"b\"] *", "\nRound 2\n\n[A \"b\"] *"] {
        let games = read(&format!("1. e4 1-0\n\n{{late}}{after}"));
        assert_eq!(games.len(), 2);
        assert_eq!((games[1].events().collect(), games[1].error()), (vec![Event::Comment("late")], None));
    }
}
