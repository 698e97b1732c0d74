//! The examples in the released README and rustdoc, each named after its file.

#[test]
fn readme() {
    let mut game = quintessence_chess::Game::new();
    for text in ["f3", "e5", "g4", "Qh4"] {
        game.play_text(text).unwrap();
    }
    assert!(game.to_pgn(&[]).unwrap().contains("2. g4 Qh4# 0-1"));
}

#[test]
fn attacks() {
    use quintessence_chess::{Bitboard, Square, attacks};

    let [a1, a4] = ["a1", "a4"].map(|name| Square::from_name(name).unwrap());
    assert_eq!(attacks::knight(a1).len(), 2);
    assert_eq!(attacks::rook(a1, Bitboard::EMPTY).len(), 14);
    assert_eq!(attacks::rook(a1, a4.bit()).len(), 10); // The blocker is attacked too.
}

#[test]
fn board() {
    use quintessence_chess::{Board, Color, Piece, Role, Square};

    let d4 = Square::from_name("d4").unwrap();
    let mut board = Board::default();
    board.set(d4, Some(Piece { color: Color::White, role: Role::Queen }));
    assert_eq!(board.pieces(Color::White, Role::Queen), d4.bit());
}

#[test]
fn error() {
    use quintessence_chess::{ErrorKind, IllegalReason, Position};

    let error = Position::new().parse_move("e7e5").unwrap_err();
    assert_eq!(error.kind, ErrorKind::IllegalMove(IllegalReason::WrongTurn));
    assert_eq!(error.to_string(), "Illegal move 'e7e5': white is to move");
}

#[test]
fn game_history() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Game, Outcome};

    let mut game = Game::new();
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
        game.play_text(san)?;
    }
    assert_eq!((game.repetitions(), game.outcome()), (3, None));
    assert_eq!(game.claimable_draw(), Some(Outcome::ThreefoldRepetition));

    game.undo();
    assert_eq!(game.to_string(), "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1");
    Ok(())
}

#[test]
fn game_pgn() -> Result<(), quintessence_chess::Error> {
    let mut game = quintessence_chess::Game::new();
    game.play_text("e4")?;
    let text = game.to_pgn(&[("White", "Orla Venn"), ("Result", "1-0")])?;
    assert!(text.contains("[White \"Orla Venn\"]") && text.ends_with("\n1. e4 1-0\n\n"));
    Ok(())
}

#[test]
fn hints() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Color, Position};

    let position = Position::from_fen("4k3/8/8/8/1b6/2N5/8/4K3")?;
    let pin = position.pins(Color::White).next().unwrap();
    assert_eq!((pin.pinned.name(), pin.pinner.name(), pin.line.len()), ("c3", "b4", 3));
    Ok(())
}

#[test]
fn lib_1() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Color, Game, Outcome};

    let mut game = Game::new();
    for text in ["f3", "e7e5", "2. g4?", "♛h4"] {
        game.play_text(text)?;
    }
    assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::Black }));
    assert!(game.to_pgn(&[("White", "Orla Venn")])?.ends_with("\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));

    // A refusal names its cause, and changes nothing.
    let error = game.play_text("Kf2").unwrap_err();
    assert!(error.message.starts_with("Illegal move 'Kf2': the king would be in check on f2"));
    Ok(())
}

#[test]
fn lib_2() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Piece, Position, Setup, Square};

    let mut setup: Setup = "4k3/8/8/8/8/8/8/4K3 w".parse()?;
    setup.board.set("a1".parse::<Square>()?, Some("R".parse::<Piece>()?));
    assert_eq!(Position::from_setup(setup)?.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    Ok(())
}

#[test]
fn movegen_tactics() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Position, Role};

    let position = Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?;
    assert_eq!(position.captured(position.parse_move("exd6")?), Some(Role::Pawn));
    assert_eq!(position.captured(position.parse_move("e6")?), None);
    Ok(())
}

#[test]
fn notation_checked_1() -> Result<(), quintessence_chess::Error> {
    let position = quintessence_chess::Position::new();
    let knight_out = position.parse_move("Nf3")?;
    for spelling in ["g1f3", "Ng1-f3", "nf3!?", "♘f3", "1. Nf3 +="] {
        assert_eq!(position.parse_move(spelling)?, knight_out);
    }
    assert!(position.parse_move("Sf3").is_err());
    Ok(())
}

#[test]
fn notation_checked_2() -> Result<(), quintessence_chess::Error> {
    let position = quintessence_chess::Position::from_fen("6k1/5ppp/8/8/8/8/8/3R2K1 w")?;
    assert_eq!(position.san(position.parse_move("d1d8")?)?, "Rd8#");
    Ok(())
}

#[test]
fn notation_fen_epd() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::Epd;

    let epd: Epd = r#"6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; id "back rank; 1"; fmvn 30;"#.parse()?;
    assert_eq!(epd.operands("id").unwrap(), ["back rank; 1"]);
    assert_eq!(epd.position().fullmoves(), 30);
    Ok(())
}

#[test]
fn notation_fen_read_1() -> Result<(), quintessence_chess::Error> {
    let position = quintessence_chess::Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ")?;
    assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    Ok(())
}

#[test]
fn notation_fen_read_2() {
    use quintessence_chess::{Rules, inspect_fen};

    let report = inspect_fen("4k3/8/8/8/8/8/8/P3K3 w K", Rules::Detect);
    assert_eq!(report.faults[0].square.unwrap().name(), "a1");
    assert_eq!(report.repairs.len(), 1);
}

#[test]
fn notation_language() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Language, Position};

    let position = Position::new();
    let knight_out = position.parse_move_in("Sf3", Language::German)?;
    assert_eq!(position.san_in(knight_out, Language::French)?, "Cf3");
    assert_eq!(position.san_in(knight_out, Language::Figurine)?, "♘f3");
    Ok(())
}

#[test]
fn notation_line() -> Result<(), quintessence_chess::Error> {
    let position: quintessence_chess::Position =
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2".parse()?;
    assert_eq!(position.san_line(position.parse_line("b8c6 f1b5")?)?, "2... Nc6 3. Bb5");
    Ok(())
}

#[test]
fn notation_write() -> Result<(), quintessence_chess::Error> {
    let position = quintessence_chess::Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K")?;
    assert_eq!(position.uci(position.parse_move("O-O")?), "e1g1");
    Ok(())
}

#[test]
fn outcome_basic() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Outcome, Position};

    let mut position = Position::new();
    let mut history = Vec::new();
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
        let mv = position.parse_move(san)?;
        history.push((mv, position.make(mv)?));
    }
    let repetitions = position.repetitions(history.into_iter().rev());
    assert_eq!(position.outcome(repetitions, false), None);
    assert_eq!(position.outcome(repetitions, true), Some(Outcome::ThreefoldRepetition));
    Ok(())
}

#[test]
fn outcome_ending() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Color, Ending, EndingOptions, Position};

    let wall = Position::from_fen("3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1")?;
    let options = EndingOptions::default();
    // Corrected: the release gave `None`.
    assert_eq!(wall.ending(1, options), Some(Ending::DeadPosition));
    assert_eq!(wall.ending(1, options.dead_position(true)), Some(Ending::DeadPosition));
    // Corrected: the release gave `TimeoutDraw`, but the game was over before the flag fell.
    assert_eq!(wall.ending(1, options.out_of_time(Some(Color::White))), Some(Ending::DeadPosition));
    Ok(())
}

#[test]
fn outcome_winnability_1() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::Position;

    // White must take the queen.
    assert!(Position::from_fen("Kq6/8/1k6/8/8/8/8/8 w - - 0 1")?.is_dead());
    Ok(())
}

#[test]
fn outcome_winnability_2() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Color, MateVerdict, Position};

    let mut position = Position::new();
    let MateVerdict::Yes(line) = position.can_mate(Color::Black) else { panic!() };
    for mv in line {
        position.make(mv)?;
    }
    assert!(position.is_checkmate());
    Ok(())
}

#[test]
fn perft_1() -> Result<(), quintessence_chess::Error> {
    assert_eq!(quintessence_chess::Position::new().perft(3)?, 8902);
    Ok(())
}

#[test]
fn perft_2() -> Result<(), quintessence_chess::Error> {
    let shares = quintessence_chess::Position::new().divide(2)?;
    assert!(shares.len() == 20 && shares.iter().all(|&(_, count)| count == 20));
    Ok(())
}

#[test]
fn pgn_comment_command() {
    use quintessence_chess::pgn::{Command, EvaluationUnit};
    use std::time::Duration;

    let found: Vec<_> = Command::find_all("quick [%clk 0:02:59]", EvaluationUnit::Pawns).collect();
    assert_eq!(found, [Command::Clock(Duration::from_secs(179))]);
    assert_eq!(Command::Elapsed(Duration::from_millis(7500)).to_string(), "[%emt 0:00:07.5]");
}

#[test]
fn pgn_comment_text() {
    assert_eq!(quintessence_chess::pgn::comment_text("a sad\r\nface :-&#125;"), "a sad face :-}");
}

#[test]
fn pgn() {
    use quintessence_chess::pgn::{self, Options};

    let games = pgn::read_all(b"[Round \"1\"]\n1. e4 (1. d4) e5 *\n1. e4 e4 *", Options::default());
    assert_eq!(games[0].tag("Round"), Some("1"));
    assert_eq!(games[0].mainline().count(), 2);

    // A bad game keeps what was read before the fault.
    assert_eq!(games[1].mainline().count(), 1);
    assert_eq!(games[1].error().unwrap().location.as_ref().unwrap().line, 3);
}

#[test]
fn pgn_reader_1() {
    use quintessence_chess::pgn::{Game, Options, Reader};

    let mut plies = 0;
    let mut count = |game: &Game| plies += game.mainline().count();
    let mut reader = Reader::new(Options::default());
    for chunk in b"1. d4 d5 2. c4 1-0 1. e4 0-1".chunks(5) {
        reader.feed(chunk, &mut count);
    }
    reader.finish(&mut count);
    assert_eq!(plies, 4);
}

#[test]
fn pgn_reader_2() -> Result<(), std::io::Error> {
    use quintessence_chess::Language;
    use quintessence_chess::pgn::{Options, Reader};

    let reader = Reader::new(Options::default()).with_language(Language::German);
    let game = reader.games("1. Sf3 Sf6 *".as_bytes()).next().unwrap()?;
    assert_eq!(game.mainline().count(), 2);
    Ok(())
}

#[test]
fn pgn_reader_3() {
    use quintessence_chess::pgn::{Encoding, Game, Options, Reader};

    let mut white = None;
    let mut note = |game: &Game| white = game.tag("White").map(str::to_owned);
    let mut reader = Reader::new(Options { encoding: Encoding::Windows1252, ..Options::default() });
    reader.feed_str("[White \"Zoë\"] *", &mut note);
    reader.finish(&mut note);
    assert_eq!(white.as_deref(), Some("Zoë"));
}

#[test]
fn pgn_source() -> Result<(), std::io::Error> {
    use quintessence_chess::pgn::{self, Options};

    let file = std::io::Cursor::new("1. e4 e5 1-0\n1. d4 Ke7 0-1");
    let mut sound = 0;
    for game in pgn::read_from(file, Options::default()) {
        sound += usize::from(game?.error().is_none());
    }
    assert_eq!(sound, 1);
    Ok(())
}

#[test]
fn pgn_write_games_1() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::Position;
    use quintessence_chess::pgn::{self, Event, WriteOptions};

    let start = Position::new();
    let events = [Event::Move(start.parse_move("e4")?), Event::Comment("best by test")];
    let text = pgn::write(&[("Result", "1-0")], &start, events, WriteOptions::default())?;
    assert!(text.ends_with("\n1. e4 { best by test } 1-0\n\n"));
    Ok(())
}

#[test]
fn pgn_write_games_2() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::pgn::{self, Options, WriteOptions};

    let games = pgn::read_all(b"e4 {usual} (d4) e5 *", Options::default());
    let mut options = WriteOptions::default();
    (options.comments, options.variations) = (false, false);
    assert!(games[0].to_pgn(options)?.ends_with("\n1. e4 e5 *\n\n"));
    assert!(games[0].to_string().ends_with("\n1. e4 { usual } (1. d4) 1... e5 *\n\n"));
    Ok(())
}

#[test]
fn pgn_write_options() {
    let mut options = quintessence_chess::pgn::WriteOptions::default();
    options.variations = false;
}

#[test]
fn position_hash() {
    assert_eq!(quintessence_chess::Position::new().polyglot_key(), 0x463b96181691fc9c);
}

#[test]
fn position_1() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::Position;

    let mut position = Position::new();
    assert_eq!(position.legal_moves().len(), 20);

    let e4 = position.parse_move("e4")?;
    let undo = position.make(e4)?;
    assert_eq!(position.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");

    position.unmake(e4, undo);
    assert_eq!(position, Position::new());
    Ok(())
}

#[test]
fn position_2() {
    let position = quintessence_chess::Position::chess960(0, 0).unwrap();
    assert!(position.fen().starts_with("bbqnnrkr/"));
}

#[test]
fn position_3() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Position, Rules, inspect_fen};

    let lone_rook = inspect_fen("8/8/8/8/3R4/8/8/8", Rules::Standard).setup;
    assert_eq!(Position::from_setup_lenient(lone_rook)?.legal_moves().len(), 14);
    Ok(())
}

#[test]
fn setup() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::{Color, Position};

    let mut setup = Position::new().setup();
    setup.turn = Color::Black;
    assert!(Position::from_setup(setup)?.parse_move("e5").is_ok());
    Ok(())
}

#[test]
fn types_bitboard() {
    use quintessence_chess::Bitboard;

    let crossing = Bitboard::file(4) & Bitboard::rank(3);
    assert_eq!(crossing.first().unwrap().name(), "e4");
}

#[test]
fn types_moves() -> Result<(), quintessence_chess::Error> {
    use quintessence_chess::Position;

    let e4 = Position::new().parse_move("e4")?;
    assert_eq!((e4.from().name(), e4.to().name(), e4.code()), ("e2", "e4", 12 | 28 << 6));
    Ok(())
}

#[test]
fn types_square() {
    use quintessence_chess::Square;

    let e4 = Square::from_name("e4").unwrap();
    assert_eq!((e4.file(), e4.rank(), e4.index()), (4, 3, 28));
}
