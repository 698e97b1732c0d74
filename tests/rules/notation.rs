use crate::support::{at, at960, portable_test, random_play};
use quintessence_chess::{ErrorKind, IllegalReason, Position};

fn read(position: Position, text: &str) -> Result<String, ErrorKind> {
    position.parse_move(text).map(|mv| position.san(mv).unwrap().to_string()).map_err(|error| error.kind)
}

#[portable_test]
fn san_and_uci_read_back_as_the_same_move() {
    random_play(60, |position| {
        for &mv in &position.legal_moves() {
            let uci = position.uci(mv);
            for text in [&*position.san(mv).unwrap(), &*uci, &uci.to_uppercase()] {
                assert_eq!(position.parse_move(text), Ok(mv), "{text} in {}", position.fen());
            }
        }
    });
}

#[portable_test]
fn typed_spellings_are_read() {
    let position = at("r1n1k3/1P6/8/3pP3/8/8/8/R3KB1R w KQ d6");
    for (san, spellings) in [
        ("O-O-O", "0-0-0|ooo|O\u{2013}O\u{2011}O|0 - 0 - 0|e1c1|e1a1|Ke1-c1|000+"),
        ("exd6", "exd6 e.p.|exd6e.p.+|ed6|e5xd6|e5:d6|ed6:|E5D6|Pxd6|♙e5×d6|exd6 EP!?"),
        ("bxa8=Q", "bxa8Q|ba8q|bxa8(Q)|bxa8=(Q)|b7a8q|B7A8Q|bxa8 = ♛|bxa8/q|BXA8=Q"),
        ("Bb5+", "Bb5|BB5|bf1b5|Bf1\u{2014}b5|Bxb5#|B1b5|♝b5‼|f1 b5"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(read(position, text).as_deref(), Ok(san), "{text}");
        }
    }
}

#[portable_test]
fn nothing_is_guessed() {
    for text in ["Sf3", "f3N3", "xe4", "2e4", "e", "N", "e2e4e5", "1.", "O", "O-O-", "e4)", "Nf3 Nf6", "-e4"]
    {
        assert_eq!(read(Position::new(), text), Err(ErrorKind::UnreadableMove), "{text}");
    }
    let both = at("4k3/8/8/8/8/2n5/1P1B4/6K1 w");
    assert_eq!(both.parse_move("BXC3").unwrap_err().candidates, ["bxc3", "Bxc3"]);
    assert!(read(at("4k3/8/8/8/8/8/8/4KB2 w"), "bc4").is_err());
    for text in ["bb5", "bb5+", "bxb5"] {
        assert!(read(at("4k3/8/8/8/1P6/8/8/4KB2 w"), text).is_err(), "{text}");
    }
    assert!(read(at("4k3/8/8/8/8/8/8/4K2R w K"), "Kg1").is_err());
    assert!(read(at960("4k3/8/8/8/8/8/8/4K2R w K"), "e1g1").is_err());
}

#[portable_test]
fn an_illegal_move_says_why() {
    use IllegalReason::*;
    for (fen, text, reason) in [
        ("4k3/8/8/8/8/8/8/4K3 w", "Nf3", NoSuchPiece),
        ("4k3/8/8/8/8/8/8/4K3 w", "a2a3", NoSuchPiece),
        ("4k1n1/8/8/8/8/8/8/4K1N1 w", "Nf6", WrongTurn),
        ("4k1n1/8/8/8/8/8/8/4K1N1 w", "g8f6", WrongTurn),
        ("4k3/8/8/8/8/8/8/4K1N1 w", "Ng3", Unreachable),
        ("4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3", Pinned),
        ("4r2k/8/8/8/8/8/8/4K1N1 w", "Nf3", KingInCheck),
        ("3r3k/8/8/8/8/8/8/4K3 w", "Kd1", KingInCheck),
        ("7k/P7/8/8/8/8/8/4K3 w", "a7a8", PromotionMissing),
        ("7k/P7/8/8/8/8/8/4K3 w", "a8=P", InvalidPromotion),
        ("7k/8/P7/8/8/8/8/4K3 w", "a6a7q", InvalidPromotion),
        ("7k/8/8/3pP3/8/8/8/4K3 w", "exd6", NoEnPassant),
        ("4k3/8/8/8/8/8/8/4K2R w", "O-O", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/4K2R w", "e1g1", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/4KB1R w K", "O-O", CastlingBlocked),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "e1h1", CastlingInCheck),
        ("k5r1/8/8/8/8/8/8/4K2R w K", "O-O", CastlingThroughCheck),
        ("4k3/8/8/8/8/8/8/4K3 w", "--", NullMove),
    ] {
        assert_eq!(read(at(fen), text), Err(ErrorKind::IllegalMove(reason)), "{text} in {fen}");
    }
}

#[portable_test]
fn san_disambiguates_by_file_then_rank_then_both() {
    let queens = at("8/7k/8/8/Q7/8/8/Q2Q2K1 w");
    assert_eq!(["a1d4", "a4d4", "d1d4"].map(|uci| read(queens, uci).unwrap()), ["Qa1d4", "Q4d4", "Qdd4"]);
}
