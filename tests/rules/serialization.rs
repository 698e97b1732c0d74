use crate::support::{at, portable_test, square, squares};
use quintessence_chess::{
    Bitboard, Board, Color, Ending, Epd, Game, Language, Move, Outcome, Piece, Position, Role, Rules, Square,
    inspect_fen,
};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

const ROOKS: &str = r#"{"board":"r3k3/8/8/8/8/8/8/4K2R","turn":"white","castling":["h1","a8"],"en_passant":null,"halfmoves":3,"fullmoves":9,"chess960":false}"#;

fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[portable_test]
fn values_keep_their_stored_form() {
    assert_eq!(stored(square("e4")), r#""e4""#);
    assert_eq!(stored(squares("a1 h8")), r#"["a1","h8"]"#);
    assert_eq!(
        stored(Piece { color: Color::Black, role: Role::Knight }),
        r#"{"color":"black","role":"knight"}"#
    );
    assert_eq!(stored(Move::plain(square("e2"), square("e4"))), "1804");
    assert_eq!(stored(Language::German), r#""de""#);
    assert_eq!(stored(Outcome::FiftyMoves), r#""fifty-moves""#);
    assert_eq!(stored(Ending::Timeout { winner: Color::White }), r#"{"timeout":{"winner":"white"}}"#);

    let position = at("r3k3/8/8/8/8/8/8/4K2R w Kq - 3 9");
    assert_eq!([stored(position), stored(position.setup())], [ROOKS; 2]);
    let mut game = Game::from(position);
    game.play_text("O-O").unwrap();
    assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), game);
    assert_eq!(
        stored(game),
        r#"{"version":1,"start":"r3k3/8/8/8/8/8/8/4K2R w Kq - 3 9","chess960":false,"moves":["e1g1"]}"#
    );
}

#[portable_test]
fn errors_reports_and_epd_read_back() {
    assert!(
        stored(Position::new().parse_move("e7e5").unwrap_err()).contains(r#"{"illegal-move":"wrong-turn"}"#)
    );
    assert!(stored(inspect_fen("8/8/8/8/8/8/8/P7 w K", Rules::Detect)).contains("there are no kings"));
    assert!(stored("k7/8/8/8/8/8/8/K7 w - - id \"a b\";".parse::<Epd>().unwrap()).contains("a b"));
}

#[portable_test]
fn chess960_survives_where_a_fen_would_lose_it() {
    let json = stored(Position::chess960(518, 518).unwrap());
    assert!(serde_json::from_str::<Position>(&json).unwrap().is_chess960());
}

#[portable_test]
fn no_invalid_value_gets_in() {
    assert!(refusal::<Square>(r#""i9""#).contains("not a square"));
    assert!(refusal::<Bitboard>(r#"["a0"]"#).contains("not a square"));
    assert!(refusal::<Move>("65535").contains("no move code"));
    assert!(refusal::<Board>(r#""8/8""#).contains("2 ranks"));
    assert!(refusal::<Position>(&ROOKS.replace("r3k3", "r7")).contains("black has no king"));
    assert!(refusal::<Position>(&ROOKS.replace(":9,", ":4000000000,")).contains("out of range"));
    assert!(
        refusal::<Game>(&format!(r#"{{"start":{ROOKS},"moves":[1804]}}"#)).contains("Illegal move 'e2e4'")
    );
}
