//! Properties over arbitrary boards, which reach corners that no game does.

use crate::oracle;
use crate::support::read_in_chunks;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quintessence_chess::pgn::{Options, read_all};
use quintessence_chess::{Bitboard, Color, Move, Piece, Position, Role, Rules, Setup, Square, inspect_fen};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    /// Kings tend to stand at home beside rooks, and a pawn tends to have just made its double step.
    fn edited_position()(
        pieces in prop::collection::vec((0..64u32, 0..5usize, any::<bool>()), 0..28),
        kings in [prop::option::weighted(0.9, prop_oneof![0..8u32, 0..64u32]), prop::option::weighted(0.9, prop_oneof![56..64u32, 0..64u32])],
        rook_files in any::<[u8; 4]>(),
        rights in prop_oneof![Just(u64::MAX), any::<u64>()],
        passed_file in prop::option::of(0..8u8),
        white_to_move: bool,
    ) -> Position {
        let turn = if white_to_move { Color::White } else { Color::Black };
        let mut setup = Setup { turn, castling: Bitboard::BACK_RANKS & Bitboard(rights), chess960: true, ..Setup::default() };
        let mut put = |square, color, role| setup.board.set(square, Some(Piece { color, role }));
        for (index, file) in rook_files.into_iter().enumerate() {
            let color = Color::ALL[index % 2];
            put(Square::at(file, color.relative_rank(0)), color, Role::Rook);
        }
        for (square, role, white) in pieces {
            put(Square::new(square), Color::ALL[usize::from(white)], Role::ALL[role]);
        }
        if let Some(file) = passed_file {
            put(Square::at(file, turn.relative_rank(4)), !turn, Role::Pawn);
            put(Square::at(file ^ 1, turn.relative_rank(4)), turn, Role::Pawn);
        }
        for (color, square) in Color::ALL.into_iter().zip(kings) {
            if let Some(square) = square {
                put(Square::new(square), color, Role::King);
            }
        }
        setup.en_passant = passed_file.map(|file| Square::at(file, turn.relative_rank(5)));
        Position::from_setup_lenient(setup).unwrap()
    }
}

const PGN_PARTS: &[&str] = &[
    "[",
    "]",
    "\"",
    "\\",
    "[A \"b\"]",
    "[FEN \"",
    "7k/P7/8/8/8/8/8/K7",
    "{",
    "}",
    "(",
    ")",
    ";",
    "%",
    "\n",
    "\r",
    " ",
    "1.",
    "e4 ",
    "e5 ",
    "Nf3",
    "a8",
    "Q",
    "--",
    "1-0",
    "2.d4 d5 3.Nc3 ",
    "12... ",
    "0.5-0.5",
    "*",
    "1/2",
    "-",
    "$1",
    "+-",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\0",
];

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn the_generator_agrees_with_the_oracle(position in edited_position()) {
        oracle::assert_agrees(&position);
    }

    /// Perft plays from groups of moves and only counts the replies.
    #[test]
    fn perft_agrees_with_the_lists(position in edited_position()) {
        let mut replies = 0;
        for &mv in &position.legal_moves() {
            let mut child = position;
            child.make(mv).unwrap();
            replies += child.legal_moves().len() as u64;
        }
        prop_assert_eq!((position.perft(2), position.perft_making_leaves(2)), (Ok(replies), Ok(replies)));
    }

    #[test]
    fn unmake_undoes_make_and_the_key_stays_true(position in edited_position()) {
        for &mv in &position.legal_moves() {
            let mut child = position;
            let undo = child.make(mv).unwrap();
            if undo.captured() != Some(Role::King) {
                let setup = Setup { en_passant: child.passed_square(), ..child.setup() };
                prop_assert_eq!(Position::from_setup_lenient(setup), Ok(child));
            }
            child.unmake(mv, undo);
            prop_assert_eq!(child, position);
        }
    }

    #[test]
    fn text_survives_a_round_trip(position in edited_position()) {
        for &mv in &position.legal_moves() {
            prop_assert_eq!(position.parse_move(&position.san(mv).unwrap()), Ok(mv));
            prop_assert_eq!(position.parse_move(&position.uci(mv)), Ok(mv));
        }
        prop_assert_eq!(inspect_fen(&position.fen(), Rules::Chess960).setup, position.setup());
    }

    /// The leading space takes the text past the short cut for plain SAN.
    #[test]
    fn the_short_cut_agrees_with_the_general_reader(position in edited_position(), texts in prop::collection::vec("([a-hBKNQRPO]?[a-h1-8-]?x?[a-hO][1-8]?|O-O-O)[+#]?", 60)) {
        for text in texts {
            prop_assert_eq!(position.parse_move(&text).ok(), position.parse_move(&format!(" {text}")).ok(), "{}", text);
        }
    }

    #[test]
    fn chunk_boundaries_never_matter(parts in prop::collection::vec(prop::sample::select(PGN_PARTS), 0..40), size in 1..9usize) {
        let pgn = parts.concat();
        let games = read_in_chunks(pgn.as_bytes(), size, Options::default());
        prop_assert_eq!(games, read_all(pgn.as_bytes(), Options::default()));
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_one_move_test_agrees_with_the_generator_on_all_codes(position in edited_position()) {
        let accepted: Vec<_> = (0..=u16::MAX).filter_map(Move::from_code).filter(|&mv| position.is_legal(mv)).collect();
        let mut generated = position.legal_moves().to_vec();
        generated.sort();
        prop_assert_eq!(accepted, generated);
    }
}
