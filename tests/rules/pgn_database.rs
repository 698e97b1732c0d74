//! Searching by position, keys and time controls.

use crate::support::{Random, STANDARD, after, at, portable_test};
use quintessence_chess::pgn::{self, Event, Game, Options, Period, Reader, WriteOptions, parse_time_control};
use quintessence_chess::{ErrorKind, Move, Position};
use std::time::Duration;

fn search(pgn: &str, position: &Position, options: Options) -> Vec<Game> {
    let [whole, split] = [pgn.len(), 3].map(|size| {
        let (mut reader, mut games) = (Reader::new(options).with_position(position), Vec::new());
        pgn.as_bytes()
            .chunks(size)
            .for_each(|chunk| reader.feed(chunk, &mut |game| games.push(game.clone())));
        reader.finish(&mut |game| games.push(game.clone()));
        games
    });
    assert_eq!(whole, split);
    whole
}

/// A FEN without its counters, which says what repetition compares.
fn identity(position: &Position) -> String {
    position.fen().split(' ').take(4).collect::<Vec<_>>().join(" ")
}

/// Seeded games, and the positions of each. Their first moves come from a few, so that they transpose.
fn database() -> (String, Vec<Vec<Position>>) {
    let mut random = Random(29);
    let starts = [
        Position::new(),
        at(STANDARD[1].0),
        at(STANDARD[3].0),
        at("4k3/PP4pp/8/2p5/5P2/8/1P4pp/4K3 w - - 0 1"),
        Position::chess960(77, 77).unwrap(),
    ];
    let (mut text, mut lines) = (String::new(), Vec::new());
    for round in 0..60 {
        let (mut line, mut events) = (vec![starts[round % starts.len()]], Vec::new());
        for ply in 0..100 {
            let mut position = line[ply];
            let mut moves = position.legal_moves().to_vec();
            moves.sort_by_key(|mv| mv.code());
            if moves.is_empty() {
                break;
            }
            let mv: Move = moves[random.below(if ply < 6 { moves.len().min(3) } else { moves.len() })];
            events.push(Event::Move(mv));
            if random.below(12) == 0 {
                events.extend([Event::BeginVariation, Event::Move(moves[0]), Event::EndVariation]);
            }
            position.make(mv).unwrap();
            line.push(position);
        }
        text +=
            &pgn::write(&[("Round", &round.to_string())], &line[0], events, WriteOptions::default()).unwrap();
        lines.push(line);
    }
    (text, lines)
}

#[portable_test]
fn a_search_finds_what_a_plain_replay_does() {
    let (text, lines) = database();
    assert!(text.contains("=Q") && text.contains("=N") && text.contains("O-O") && text.contains("Chess960"));
    let identities: Vec<Vec<_>> = lines.iter().map(|line| line.iter().map(identity).collect()).collect();
    let (mut random, mut shared) = (Random(4), 0);
    for (index, line) in lines.iter().chain(&lines).enumerate() {
        let target = &line[random.below(if index % 2 == 0 { line.len() } else { line.len().min(7) })];
        let wanted = identity(target);
        let expected: Vec<_> = (identities.iter().enumerate())
            .filter_map(|(round, line)| Some((round, line.iter().position(|fen| *fen == wanted)?)))
            .collect();
        let found: Vec<(usize, _)> = (search(&text, target, Options::default()).iter())
            .map(|game| (game.tag("Round").unwrap().parse().unwrap(), game.find(target).unwrap().unwrap()))
            .collect();
        assert_eq!(found, expected, "{wanted}");
        shared += usize::from(found.len() > 1);
    }
    assert!(shared > 20);
}

#[portable_test]
fn keys_are_those_of_each_position() {
    let (text, lines) = database();
    for (game, line) in pgn::read_all(text.as_bytes(), Options::default()).iter().zip(lines) {
        assert_eq!(game.keys().unwrap(), line.iter().map(Position::polyglot_key).collect::<Vec<_>>());
    }
    // The examples of the Polyglot format.
    let game = &pgn::read_all(b"e4 d5 e5 f5 Ke2", Options::default())[0];
    assert_eq!(game.keys().unwrap()[3..], [0x662fafb965db29d4, 0x22a48b5a8e47ff78, 0x652a607ca3f242c1]);
}

#[portable_test]
fn a_search_gives_the_bad_games_that_might_have_matched() {
    let target = after(Position::new(), "e4 e5 Nf3 Nc6");
    for (movetext, is_given) in [
        ("1. Nf3 Nc6 2. e4 e5 3. Ke3", true),
        ("1. e4 e5 2. Ke3", true),
        ("1. e4 e5 2. Nf3 {open", true),
        ("[FEN \"8/8\"] 1. d4", true),
        ("1. e4 e5 3. d3 d6 2. Nf3 Nc6", true),
        ("1. e4 e5 2. Nf3 Nf6 (2... Nc6)", false),
        ("1. e4 e5 (1... Ke7) 2. Nf3", false),
        ("1. d4 d5 2. Ke3", false),
        ("1. e4 e5 2. Ke2 Nc6 3. Ke1 Nb8 4. Nf3 Nc6", false),
    ] {
        let pgn = format!("[A \"b\"] {movetext} *\n\n[A \"c\"] 1. e4 (1. d4) e5 2. Nf3 Nc6 3. d4 *");
        let games = search(&pgn, &target, Options::default());
        let found: Vec<_> =
            games.iter().map(|game| (game.error().is_some(), game.mainline().count())).collect();
        assert_eq!((found.len(), found[0].0), (1 + usize::from(is_given), is_given), "{movetext}");
        assert_eq!(found.last(), Some(&(false, 5)));
    }
    let tags = search(
        "[A \"b\"] d4 * [A \"c\"] e4 e5 Nf3 Nc6 *",
        &target,
        Options { tags_only: true, ..Options::default() },
    );
    assert_eq!((tags.len(), tags[0].tag("A"), tags[0].events().count()), (1, Some("c"), 0));
}

#[portable_test]
fn time_controls() {
    let period = |moves, seconds, increment: Option<u64>| Period {
        moves,
        time: Duration::from_secs(seconds),
        increment: increment.map(Duration::from_millis),
        is_sandclock: false,
    };
    for (text, expected) in [
        ("40/5400+30:1800", vec![period(Some(40), 5400, Some(30_000)), period(None, 1800, None)]),
        (" 10 + 0.1", vec![period(None, 10, Some(100))]),
        ("3 days per move", vec![period(Some(1), 259_200, None)]),
        ("*180", vec![Period { is_sandclock: true, ..period(None, 180, None) }]),
    ] {
        assert_eq!(parse_time_control(text), Ok(Some(expected)));
    }
    assert_eq!(["-", "?", ""].map(parse_time_control), [Ok(None), Ok(None), Ok(None)]);
    for text in ["90 min", "0/60", "40/", "60+", "60:", "*60+1", "1.", "-5", "99999999999", "1/2/3"] {
        assert_eq!(parse_time_control(text).unwrap_err().kind, ErrorKind::InvalidArgument, "{text}");
    }
}
