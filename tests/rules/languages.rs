use crate::support::{after, at, portable_test, random_play};
use quintessence_chess::{Bitboard, ErrorKind, IllegalReason, Language, Position, Role};

fn read(position: Position, text: &str, code: &str) -> String {
    match position.parse_move_in(text, code.parse().unwrap()) {
        Ok(mv) => position.san(mv).unwrap().to_string(),
        Err(error) => error.to_string(),
    }
}

fn open_game() -> Position {
    after(Position::new(), "e4 e5")
}

#[portable_test]
fn the_letters_are_those_of_the_pgn_standard() {
    for (codes, letters) in [
        ("cs", "PJSVDK"),
        ("da de no sv", "BSLTDK"),
        ("nl", "OPLTDK"),
        ("en", "PNBRQK"),
        ("et", "PROVLK"),
        ("fi", "PRLTDK"),
        ("fr", "PCFTDR"),
        ("hu", "GHFBVK"),
        ("is", "PRBHDK"),
        ("it es", "PCATDR"),
        ("pl", "PSGWHK"),
        ("pt", "PCBTDR"),
        ("ro", "PCNTDR"),
    ] {
        for code in codes.split(' ') {
            let language: Language = code.parse().unwrap();
            assert_eq!(Role::ALL.map(|role| language.letter(role)).concat(), letters);
            assert_eq!(language.code(), code);
        }
    }
}

#[portable_test]
fn moves_are_written_in_a_language() {
    let position = at("7k/P7/8/8/8/8/8/R3K1N1 w Q");
    for (language, line) in [
        (Language::German, "Sf3 Ke2 Tb1 a8=D+ O-O-O"),
        (Language::French, "Cf3 Re2 Tb1 a8=D+ O-O-O"),
        (Language::Russian, "Кf3 Крe2 Лb1 a8=Ф+ O-O-O"),
        (Language::Figurine, "♘f3 ♔e2 ♖b1 a8=♕+ O-O-O"),
    ] {
        let write = |san| position.san_in(position.parse_move(san).unwrap(), language).unwrap();
        assert_eq!(["Nf3", "Ke2", "Rb1", "a8=Q", "O-O-O"].map(write).join(" "), line);
    }
}

#[portable_test]
fn every_move_reads_back_in_every_language_and_as_no_other_in_english() {
    random_play(3, |position| {
        for &mv in position.legal_moves().iter() {
            for language in Language::all() {
                let text = position.san_in(mv, language).unwrap();
                assert_eq!(position.parse_move_in(&text, language), Ok(mv), "{text} in {position}");
                assert_eq!(position.parse_move_in(&position.uci(mv), language), Ok(mv));
                if !text.contains(['N', 'B', 'R']) {
                    match position.parse_move(&text) {
                        Ok(read) => assert_eq!(read, mv, "{text} in {position}"),
                        Err(error) => assert!(error.message.contains(&format!("'{language}'")), "{error}"),
                    }
                }
            }
        }
    });
}

#[portable_test]
fn a_capital_is_a_pawns_only_while_no_foreign_piece_could_make_the_move() {
    assert_eq!(
        read(open_game(), "Cc3", "en"),
        "Unreadable move 'Cc3': the language option is 'en', but the piece letter suggests \
         'fr' or 'it' or 'pt' or 'ro' or 'es'"
    );
    assert!(read(Position::new(), "Pf3", "en").ends_with("suggests 'nl'"));
    assert!(read(at("6k1/8/8/4p3/3P4/8/8/4Q1K1 w"), "Dxe5", "en").contains("'de'"));
    assert!(read(at("6k1/8/8/4p3/3P4/8/8/4Q1K1 w"), "DXE5", "en").contains("'de'"));

    assert_eq!(read(at("6k1/8/8/4p3/3P4/8/8/6K1 w"), "Dxe5", "en"), "dxe5");
    // The Russian bishop's letter only looks like this one.
    assert_eq!(read(open_game(), "Cc4", "en"), "c4");
    assert!(read(open_game(), "Сc4", "en").ends_with("suggests 'ru'"));
    for (text, san) in
        [("Cc4", "c4"), ("Pe4", "e4"), ("E4", "e4"), ("C3", "c3"), ("♙f3", "f3"), ("G1F3", "Nf3")]
    {
        assert_eq!(read(Position::new(), text, "en"), san);
    }
}

#[portable_test]
fn a_capital_file_is_as_doubtful_when_a_third_language_was_chosen() {
    assert!(read(open_game(), "Cc3", "de").ends_with("suggests 'fr' or 'it' or 'pt' or 'ro' or 'es'"));
    assert!(read(at("6k1/8/8/4p3/3P4/8/8/4Q1K1 w"), "Dxe5", "hu").contains("'de'"));
    assert_eq!(read(open_game(), "Cc4", "de"), "c4");
    // The languages in which H is only a file are not suggested.
    assert!(read(Position::new(), "Hh3", "pl").ends_with("suggests 'hu')"));
}

#[portable_test]
fn a_foreign_letter_names_the_option_even_where_the_move_is_illegal() {
    for text in ["Sf3", "Sf5", "Cc5", "Td4", "Кf3", "e8=D", "E8=D"] {
        let error = Position::new().parse_move(text).unwrap_err();
        assert_eq!(error.kind, ErrorKind::UnreadableMove, "{text}");
        assert!(error.message.contains("language option") && !error.message.contains("pawn"), "{error}");
    }
    assert!(read(Position::new(), "Pe5", "en").ends_with("has no pawn that can advance to e5"));
}

#[portable_test]
fn a_letter_of_two_languages_is_read_in_the_one_that_was_chosen() {
    let position = at("4k3/8/8/8/8/8/8/R3K3 w");
    assert_eq!(["en", "fr"].map(|code| read(position, "Rd1", code)), ["Rd1", "Kd1"]);
    assert_eq!(read(position, "Bd1", "hu"), "Rd1");
    assert_eq!(read(position, "♖d1", "fr"), "Rd1");

    let error = position.parse_move("Re2").unwrap_err();
    assert_eq!(error.kind, ErrorKind::IllegalMove(IllegalReason::Unreachable));
    assert_eq!(error.message, "Illegal move 'Re2': no white rook can move to e2");
}

#[portable_test]
fn an_illegal_english_move_is_blamed_on_no_other_language() {
    let position = after(Position::new(), "e4");
    assert_eq!(read(position, "Bc5", "en"), "Illegal move 'Bc5': no black bishop can move to c5");
    for position in [position, open_game()] {
        for letter in "NBRQK".chars() {
            for square in Bitboard::ALL {
                let answer = read(position, &format!("{letter}{square}"), "en");
                assert!(!answer.contains("language"), "{answer}");
            }
        }
    }
}

#[portable_test]
fn english_letters_are_refused_in_another_language() {
    assert!(read(open_game(), "Nf3", "de").contains("the language option is 'de'"));
    // B is the German pawn, which can go to c4 as well as the bishop.
    assert!(read(open_game(), "Bc4", "de").contains("'en'"));
    assert_eq!(read(open_game(), "Bd4", "de"), "d4");
    assert_eq!(read(open_game(), "Pd4", "fr"), "d4");
    assert_eq!(read(open_game(), "Pf3", "fr"), "f3");
}

#[portable_test]
fn a_lower_case_file_is_a_pawns_in_every_language() {
    let position = at("6k1/8/8/4p3/3P4/8/8/4Q1K1 w");
    assert_eq!(["dxe5", "de", "Dxe5"].map(|text| read(position, text, "de")), ["dxe5", "dxe5", "Qxe5"]);
    assert!(read(position, "DXE5", "de").starts_with("Ambiguous"));
    assert_eq!(read(open_game(), "sf3", "de"), "Nf3");
    assert!(read(open_game(), "cc3", "es").starts_with("Unreadable"));
}

#[portable_test]
fn russian_is_read_in_either_alphabet() {
    for (text, san) in
        [("Kf3", "Nf3"), ("Kpe2", "Ke2"), ("Кре2", "Ke2"), ("Cс4", "Bc4"), ("фh5", "Qh5"), ("а3", "a3")]
    {
        assert_eq!(read(open_game(), text, "ru"), san);
    }
}
