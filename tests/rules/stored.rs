//! The serde forms that a release wrote still open: as JSON, and in postcard, which does not describe itself.

use crate::support::{at, portable_test, square, squares};
use quintessence_chess::{
    CastlingStyle, Color, Ending, Epd, Error, ErrorKind, FenField, Game, IllegalReason, Language,
    MateVerdict, Move, MoveKind, Outcome, Piece, Position, Report, Role, Rules, Setup,
};
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// A name, the JSON and postcard's bytes in hexadecimal, on each line.
const SAMPLES: &str = include_str!("../release/e361278/serde.tsv");

fn opened<T: DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    let forms = SAMPLES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')).unwrap();
    let (json, hex) = forms.split_once('\t').unwrap();
    let bytes: Vec<u8> =
        (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
    let value = serde_json::from_str(json).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value, "{name}");
    value
}

fn opens_as<T: DeserializeOwned + PartialEq + Debug>(name: &str, expected: T) {
    assert_eq!(opened::<T>(name), expected, "{name}");
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::from(start);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

#[portable_test]
fn values() {
    let e4 = Move::plain(square("e2"), square("e4"));
    opens_as("square", square("e4"));
    opens_as("bitboard", squares("a1 h8"));
    opens_as("piece", Piece { color: Color::Black, role: Role::Knight });
    opens_as("move", e4);
    opens_as("move-kind", MoveKind::Castling);
    opens_as("board", *Position::new().board());
    opens_as("language", Language::German);
    opens_as("rules", Rules::Chess960);
    opens_as("castling-style", CastlingStyle::Shredder);
    opens_as("outcome", Outcome::FiftyMoves);
    opens_as("mate", Ending::Outcome(Outcome::Checkmate { winner: Color::Black }));
    opens_as("dead", Ending::DeadPosition);
    opens_as("timeout", Ending::Timeout { winner: Color::White });
    opens_as("timeout-draw", Ending::TimeoutDraw);
    opens_as("verdict", MateVerdict::Yes(vec![e4]));
    opens_as("no-verdict", MateVerdict::Unknown);
    assert_eq!(
        opened::<Epd>("epd").to_string(),
        "k7/8/8/8/8/8/8/K7 w - - bm Ka2 Kb2; id \"a b; c\"; ce -32; hmvc 3; fmvn 9; noop;"
    );
}

#[portable_test]
fn positions_and_games() {
    let usual_array = Position::chess960(518, 518).unwrap();
    opens_as("setup", "8/8/8/8/8/8/8/P7 b - - 4 7".parse::<Setup>().unwrap());
    opens_as("position", at("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9"));
    opens_as("position-960", usual_array);
    opens_as(
        "game",
        played(Position::new(), "e4 d5 e5 f5 exf6 Nc6 fxg7 Bd7 gxh8=N e6 Nf3 Qe7 Be2 O-O-O O-O"),
    );
    opens_as("game-960", played(usual_array, "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O"));
    opens_as("game-empty", Game::from(at("4k3/8/8/8/8/8/8/4K2R b K - 12 40")));
}

#[portable_test]
fn errors_and_reports() {
    assert_eq!(opened::<Error>("move-error").kind, ErrorKind::IllegalMove(IllegalReason::WrongTurn));
    assert_eq!(opened::<Error>("null-error").kind, ErrorKind::IllegalMove(IllegalReason::NullMove));
    assert_eq!(opened::<Error>("ambiguous-error").candidates, ["Rad1", "Rhd1"]);
    assert_eq!(opened::<Error>("fen-error").field, Some(FenField::FullmoveNumber));
    let location = opened::<Error>("pgn-error").location.clone().unwrap();
    assert_eq!((location.line, location.column, location.token.as_str()), (1, 8, "e5"));
    let report = opened::<Report>("report");
    assert_eq!(report.faults[0].message, "there are no kings");
    assert_eq!((report.faults[1].square, report.repairs[0].square), (Some(square("a1")), Some(square("h1"))));
}
