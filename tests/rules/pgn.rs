use crate::support::{portable_test, read_in_chunks};
use quintessence_chess::ErrorKind;
use quintessence_chess::pgn::{Event, Game, Limits, Options, read_all, read_from};
use std::io::{self, Read};

/// Also checks that byte-sized chunks give the same games.
fn read_with(pgn: &[u8], options: Options) -> Vec<Game> {
    let games = read_in_chunks(pgn, 1, options);
    assert_eq!(games, read_all(pgn, options));
    games
}

fn read(pgn: &str) -> Vec<Game> {
    read_with(pgn.as_bytes(), Options::default())
}

/// A game's events in one spelling, then its result or its fault's token.
fn outline(game: &Game) -> String {
    let mut words: Vec<_> = game
        .events()
        .map(|event| match event {
            Event::Move(mv) => game.start().unwrap_or_default().uci(mv).to_string(),
            Event::Comment(text) => format!("{{{text}}}"),
            Event::Nag(glyph) => format!("${glyph}"),
            Event::BeginVariation => "(".into(),
            Event::EndVariation => ")".into(),
        })
        .collect();
    match game.error() {
        Some(error) => words.push(format!("!{}", error.location.as_ref().unwrap().token)),
        None => words.extend(game.tag("Result").map(String::from)),
    }
    words.join(" ")
}

#[track_caller]
fn assert_reads(pgn: &str, expected: &[&str]) {
    assert_eq!(read(pgn).iter().map(outline).collect::<Vec<_>>(), expected);
}

#[portable_test]
fn results_have_many_spellings() {
    for (result, spellings) in
        [("1-0", "1:0|1 - 0|1\u{2014}0"), ("0-1", "0 : 1|-:+"), ("1/2-1/2", "½|½ - ½|0.5-0.5|1/2")]
    {
        for spelling in spellings.split('|') {
            assert_reads(&format!("1. e4 {spelling}\n1. d4"), &[&format!("e2e4 {result}"), "d2d4"]);
        }
    }
    assert_reads("[Result \"0-0\"] 0-0 [Result \"1-0\"] 1. e4 0-1", &["0-0", "e2e4 {0-1} 1-0"]);
}

#[portable_test]
fn signs_attach_to_moves_or_stand_alone() {
    assert_reads(
        "1.e4+- 1…f5?!=/∞ 2.Qh5+= g6+= 3.Qh3+/- $0 --!",
        &["e2e4 $18 f7f5 $6 $44 d1h5 $10 g7g6 $14 h5h3 $16 $0 0000 $1"],
    );
    assert_reads("1. e4 ±1-0\n1. d4", &["e2e4 $16 1-0", "d2d4"]);
    assert_reads("1. e4 $256", &["e2e4 !$256"]);
    assert_reads("1. N f3", &["!N"]);
}

#[portable_test]
fn the_signs_that_judge_a_move_read_the_same_in_a_clean_file() {
    assert_reads(
        "[Event \"?\"]\n\n1. e4! f5? 2. Qh5+!! g6?? 3. Qh3!? a6?! 4. a3!!! a5 ! 5. Ke3?! {the end of the text}",
        &["e2e4 $1 f7f5 $2 d1h5 $3 g7g6 $4 h5h3 $5 a7a6 $6 a2a3 $3 $1 a6a5 $1 !Ke3"],
    );
}

#[portable_test]
fn tokens_of_any_length_may_cross_from_one_large_chunk_to_the_next() {
    let lengths = [1, 15, 16, 17, 31, 32, 33, 255, 256, 257, 700, 3000];
    let pgn =
        lengths.map(|length| format!("[A_b \"{0}\"]\n1. e4 {{ {0} }} e5 *\n", "x".repeat(length))).concat();
    let games = read(&pgn);
    let expected = lengths.map(|length| format!("e2e4 {{{}}} e7e5 *", "x".repeat(length)));
    assert_eq!(games.iter().map(outline).collect::<Vec<_>>(), expected);
    assert_eq!(games.iter().map(|game| game.tag("A_b").unwrap().len()).collect::<Vec<_>>(), lengths);
    for size in 250..600 {
        assert_eq!(read_in_chunks(pgn.as_bytes(), size, Options::default()), games, "chunks of {size}");
    }
}

#[portable_test]
fn the_limit_on_a_game_falls_on_the_same_token_in_a_clean_file() {
    let game = "[Event \"A match\"]\n[Site \"Somewhere\"]\n\n1. e4 { [%clk 0:05:00] } 1... e5?! 2. Nf3 Nc6 3. Bb5 a6 *";
    for game_bytes in 20..=game.len() as u32 {
        let options = Options { limits: Limits { game_bytes, ..Limits::default() }, ..Options::default() };
        let fault = read_with(game.as_bytes(), options)[0].error().map(|error| error.kind);
        assert_eq!(fault, (game_bytes < game.len() as u32).then_some(ErrorKind::LimitExceeded));
    }
}

#[portable_test]
fn a_bracket_may_hold_a_promotion_and_a_word_may_mark_en_passant() {
    assert_reads("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1.a8(Q)+ Kg7(1...Kh7)", &["a7a8q h8g7 ( h8h7 )"]);
    assert_reads("1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6", &["e2e4 a7a6 e4e5 d7d5 e5d6 c7d6"]);
}

#[portable_test]
fn a_variation_replaces_the_last_move_of_its_line_whatever_stands_between() {
    assert_reads(
        "1. e4 d5 2. exd5 $1 {a} (2. e5 f5 3. exf6 (3. e6) 3... e6) {b} (2. Ke2 dxe4) 2... -- (2... Qxd5) \
         3. Bb5+ (3. Ke3 x) (3. d6 (3. Ba6) (3. Qe2)) 3... c6 4. Nf3 Nf6 5. O-O (5. Rf1) 5... Qxd5 *",
        &["e2e4 d7d5 e4d5 $1 {a} ( e4e5 f7f5 e5f6 ( e5e6 ) e7e6 ) {b} ( e1e2 d5e4 ) 0000 ( d8d5 ) \
           f1b5 ( {Ke3 x} ) ( d5d6 ( f1a6 ) ( d1e2 ) ) c7c6 g1f3 g8f6 e1g1 ( h1f1 ) d8d5 !Ke3"],
    );
}

#[portable_test]
fn a_variation_may_end_with_its_own_result() {
    assert_reads("1. e4 (1. d4 1-0) (1. c4 *) e5 0-1", &["e2e4 ( d2d4 {1-0} ) ( c2c4 ) e7e5 0-1"]);
}

#[portable_test]
fn a_fault_costs_no_other_game() {
    for (bad, kept) in [
        ("1. e4 Ke7 2. Nf3 (2. d4 1-0) {1-0} d6 1-0", "e2e4 !Ke7"),
        ("1. e4 ) e5", "e2e4 !)"),
        ("( 1. e4 )", "{1. e4} !("),
        ("1. e4 (1. d4", "e2e4 ( d2d4 !("),
        ("1. e4 [%clk 0:01] e5", "e2e4 ![%clk 0:01]"),
        ("[Site \"open\n[Date \"?\"] 1. e4", "![Site \"open"),
        ("[Site] 1. e4", "![Site]"),
        ("1. e4 0 0 e5", "e2e4 !0"),
        ("1. e4 e5\n1. d4 d5", "e2e4 e7e5 !1."),
        ("1. e4 d6 2. d4 (2... e5)", "e2e4 d7d6 d2d4 ( {2... e5} ) !2..."),
        ("[Site \"a\" [FEN \"7k/8/8/8/8/8/8/K7\"]", "![Site \"a\" [FEN \"7k/8/8/8/8/8/8/K7\"]"),
        ("1. e4 1 - e5", "e2e4 !-"),
        ("[Result \"junk\"] 1. e4 junk e5", "e2e4 !junk"),
    ] {
        assert_reads(&format!("[Event \"a\"]\n{bad}\n[Event \"b\"] 1. d4 *"), &[kept, "d2d4 *"]);
    }
}

#[portable_test]
fn titles_are_skipped_but_lost_moves_are_not() {
    for title in [
        "*** Club news ***",
        "2024 (part 1)\n----",
        "Answers to 1.e4",
        "Won 1-0",
        "1. Bundesliga",
        "[Club games]",
        "-- News --",
        "--",
    ] {
        assert_reads(
            &format!("{title}\n[Event \"a\"] 1. e4 *\nRound 2\n[Event \"b\"] 1. d4 *"),
            &["e2e4 *", "d2d4 *"],
        );
    }
    assert_reads("1. Sf3 Sc6\n[Event \"b\"] *", &["!Sf3", "*"]);
    assert_reads("1. e4 * then 2. Nf3\n[Event \"b\"] *", &["e2e4 *", "!then", "*"]);
    assert_reads("My games\n1. e4 e5\n[Event \"b\"] *\n-----\nThe end", &["e2e4 e7e5", "*"]);
    assert_reads("Moves: e4 e5 Nf3\n[Event \"b\"] *", &["!Moves:", "*"]);
    assert_reads("1. P-K4 P-K4 1-0\n[Event \"b\"] *\n1. N", &["!P-K4", "*", "!N"]);
    assert_reads("no chess here", &["!no"]);
}

#[portable_test]
fn tags_take_odd_quotes_and_line_breaks() {
    let games = read("[A \"C:\\\"]\n[B \"say \"hi\"\"]\n[C\n\"x\"\n]\n[D\"\\\"] \\\\\"]\n\n[A \"again\"]");
    assert_eq!(
        games[0].tags().collect::<Vec<_>>(),
        [("A", "C:\\"), ("B", "say \"hi\""), ("C", "x"), ("D", "\"] \\")]
    );
    assert_eq!(games[1].tag("A"), Some("again"));
    let unknown = read("[Result \"?\"] [Site\u{a0}\"a\"] 1. e4 1-0");
    assert_eq!(unknown[0].tags().collect::<Vec<_>>(), [("Result", "1-0"), ("Site", "a")]);
}

#[portable_test]
fn tags_and_comments_of_any_length_take_nothing_from_what_follows() {
    for length in 1..=70 {
        let text = "x".repeat(length);
        let game = format!("[Event \"e\"]\n[Site \"{text}\"]\n\n1. e4 {{ {text} }} e5 {{y}} 1-0\n\n");
        let games = read(&game.repeat(3));
        assert_eq!(games.len(), 3);
        for game in games {
            assert_eq!(game.tag("Site"), Some(&*text));
            assert_eq!(outline(&game), format!("e2e4 {{{text}}} e7e5 {{y}} 1-0"));
        }
    }
}

#[portable_test]
fn a_fault_has_its_line_and_column_whatever_the_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let pgn = "\u{feff}[White \"Zoë\"]\n\n1. e4 {a\nçà} e5 2.Ke3".replace('\n', line_end);
        let utf16: Vec<u8> = pgn.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [pgn.as_bytes(), &utf16] {
            let games = read_with(bytes, Options::default());
            let place = games[0].error().unwrap().location.clone().unwrap();
            assert_eq!((place.line, place.column, &*place.token), (4, 10, "Ke3"));
            assert_eq!(games[0].tag("White"), Some("Zoë"));
        }
    }
}

#[portable_test]
fn wide_characters_shift_no_column_of_a_later_line() {
    for before in ["[A \"éé\"\n]", "{éé\n}", ";éé\n "] {
        let games = read(&format!("{before} Ke3"));
        assert_eq!(games[0].error().unwrap().location.as_ref().unwrap().column, 3, "{before}");
    }
}

#[portable_test]
fn input_that_ends_inside_something_is_a_fault() {
    assert_reads("1. e4 {open", &["e2e4 !{"]);
    let tags_only = Options { tags_only: true, ..Options::default() };
    assert!(read_with(b"[A \"\"] 1. e4 (1. d4", tags_only)[0].error().is_some());
    assert_reads("1. e4 (", &["e2e4 ( !("]);
    assert_reads("1. e4 * [Eve", &["e2e4 *", "![Eve"]);
    assert_reads("1. e4 ; closed by the end", &["e2e4 {closed by the end}"]);
}

#[portable_test]
fn the_size_limit_counts_every_byte_of_a_game() {
    for pgn in ["[A \"b\"] [C \"d\"]", "[A \"b\"] 1.e4 e5 2.Nf3", "e4 {closed}", "e4 ;line"] {
        let fits = |game_bytes| {
            let options =
                Options { limits: Limits { game_bytes, ..Limits::default() }, ..Options::default() };
            read_with(format!("\n{pgn}\n{}", " ".repeat(20)).as_bytes(), options)[0].error().is_none()
        };
        assert_eq!([fits(pgn.len() as u32), fits(pgn.len() as u32 - 1)], [true, false], "{pgn}");
    }
}

#[portable_test]
fn each_limit_stops_one_game() {
    let limits = Limits { game_bytes: 60, nesting: 1, tags: 2, tag_bytes: 8 };
    for bad in [
        "[A \"\"][B \"\"][C \"\"] *".to_owned(),
        "[A \"12345678\"] *".to_owned(),
        "[A \"\"] 1. e4 (1. d4 (1. c4)) *".to_owned(),
        format!("[A \"\"] {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(9)),
        format!("[A \"\"] 1.Nf3{}1...Nf6!!!!!!!!!! 2.e4 e5 *", " ".repeat(37)),
        format!("[A \"{}\"] [B \"\"]\n*", "long ".repeat(30)),
        format!("[A \"\"] 1. e4 {{{}}} e5 *", "long ".repeat(30)),
        format!("[A \"\"] 1. e4 {{{}", "never closed ".repeat(30)),
    ] {
        let pgn = format!("{bad}\n[A \"1234567\"][B \"\"] 1. e4 (1. d4) *");
        let games = read_with(pgn.as_bytes(), Options { limits, ..Options::default() });
        let kinds: Vec<_> = games.iter().map(|game| game.error().map(|error| error.kind)).collect();
        assert_eq!(kinds, [Some(ErrorKind::LimitExceeded), None], "{bad}");
    }
}

/// Read as Windows-1252, the bytes of a byte-order mark are three characters like any other.
#[portable_test]
fn a_mark_in_a_word_that_is_not_utf8_keeps_its_column() {
    let games = read_all(b"\xef\xbb\xbf\xe9 e4 e5 *", Options::default());
    assert_eq!(games[0].error().unwrap().location.as_ref().unwrap().column, 1);
}

#[portable_test]
fn a_fault_in_a_side_line_ends_that_line_alone() {
    let pgn = "1. e4 (1. d4 d4!? 2. c4 (2. e4)) (1. c4 (1. xx) e5) e5 *";
    assert_reads(pgn, &["e2e4 ( d2d4 {d4!? 2. c4 (2. e4)} ) ( c2c4 ( {xx} ) e7e5 ) e7e5 !d4"]);
    let games = read(&format!("{pgn} 1. e4 (1. d5) e4 (1... d4)"));
    let faults: Vec<_> = games.iter().map(|game| (game.errors().len(), game.is_cut_short())).collect();
    assert_eq!(faults, [(2, false), (2, true)]);
}

#[portable_test]
fn games_come_from_any_source_until_it_fails() {
    struct Failing(Vec<io::ErrorKind>);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let pgn = "[Round \"1\"] 1. e4 {Zoë} e5 1-0\n".repeat(5000);
    let after = |faults| read_from(pgn.as_bytes().chain(Failing(faults)), Options::default());

    let games: io::Result<Vec<_>> = after(vec![io::ErrorKind::Interrupted]).collect();
    assert_eq!(games.unwrap(), read_all(pgn.as_bytes(), Options::default()));
    let mut rest = after(vec![io::ErrorKind::BrokenPipe]).skip(4999);
    assert_eq!(rest.next().unwrap().unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    assert!(rest.next().is_none());
}
