use crate::support::{portable_test, square, squares};
use quintessence_chess::{
    Bitboard, Board, Color, Error, ErrorKind, Language, Piece, Position, Role, Setup, Square,
};
use std::fmt::{Debug, Display};
use std::str::FromStr;

fn reads_back<T: Display + FromStr<Err = Error> + PartialEq + Debug>(value: T) {
    assert_eq!(value.to_string().parse(), Ok(value));
}

#[portable_test]
fn what_is_displayed_reads_back() {
    Bitboard::ALL.into_iter().for_each(reads_back);
    Language::all().for_each(reads_back);
    for color in Color::ALL {
        reads_back(color);
        for role in Role::ALL {
            reads_back(role);
            reads_back(Piece { color, role });
        }
    }
    reads_back(Position::new());
    reads_back(Position::chess960(0, 959).unwrap());
    reads_back(*Position::new().board());
    reads_back(Setup::default());
}

#[portable_test]
fn names_are_read_and_padded() {
    assert_eq!("E4".parse(), Ok(square("e4")));
    assert_eq!(("b".parse(), "White".parse()), (Ok(Color::Black), Ok(Color::White)));
    assert_eq!(("N".parse(), "queen".parse()), (Ok(Role::Knight), Ok(Role::Queen)));
    assert_eq!("n".parse(), Ok(Piece { color: Color::Black, role: Role::Knight }));
    assert_eq!(format!("{:>3}|{:6}|", square("e4"), Color::White), " e4|white |");
}

#[portable_test]
fn other_text_is_refused() {
    assert_eq!("e9".parse::<Square>().unwrap_err().to_string(), "'e9' is not a square from a1 to h8");
    for text in ["", "x", "é", "nn", "0"] {
        assert_eq!(text.parse::<Piece>().unwrap_err().kind, ErrorKind::InvalidArgument);
        assert!(text.parse::<Role>().is_err() && text.parse::<Color>().is_err());
        assert!(text.parse::<Language>().is_err() && text.parse::<Board>().is_err());
        assert_eq!(text.parse::<Setup>().unwrap_err().kind, ErrorKind::InvalidFen);
    }
}

#[portable_test]
fn a_setup_keeps_what_a_position_would_refuse_or_repair() {
    let fen = "P7/8/8/8/8/8/8/6K1 b Kq e6 3 9";
    let setup: Setup = fen.parse().unwrap();
    assert_eq!((setup.castling, setup.en_passant), (squares("h1 a8"), Some(square("e6"))));
    assert_eq!(setup.to_string(), fen);
    assert_eq!(fen.parse::<Position>().unwrap_err().kind, ErrorKind::IllegalPosition);
}

#[portable_test]
fn one_of_a_thing_is_singular() {
    let message = |fen: &str| fen.parse::<Position>().unwrap_err().to_string();
    assert_eq!(message("8 w"), "Invalid FEN: the board has 1 rank, expected 8");
    assert_eq!(message("k/8/8/8/8/8/8/K7"), "Invalid FEN: rank 8 has 1 file, expected 8");
    assert_eq!(message("k1/8/8/8/8/8/8/K7"), "Invalid FEN: rank 8 has 2 files, expected 8");
}

#[portable_test]
fn figurines_in_a_fen_keep_their_colour() {
    assert_eq!("♚♛6/8/8/8/8/8/8/7♔ w".parse::<Board>().unwrap().to_string(), "kq6/8/8/8/8/8/8/7K");
}
