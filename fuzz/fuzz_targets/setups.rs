//! Any arrangement in any variant, through the lenient constructor into generate, make and unmake.

#![no_main]

use libfuzzer_sys::fuzz_target;
use quintessence_chess::{
    Bitboard, Color, Language, Move, Piece, Position, Role, Setup, Square, Variant, VariantState,
};

type Input = ([u8; 64], [u8; 3], u64, [u32; 2], [bool; 2], Extras, Vec<u16>);
/// The variant, the promoted pieces, and each side's pocket and checks.
type Extras = (u8, u64, [[u8; 6]; 2]);

/// Gives the setup a variant, and mends what that variant would nearly always refuse.
fn add_variant(setup: &mut Setup, (index, promoted, counts): Extras) {
    let variant = Variant::all().nth(usize::from(index % 12)).unwrap_or_default();
    let (board, state) = (&mut setup.board, &mut setup.variant);
    let unwanted = match variant {
        Variant::Standard => Bitboard::EMPTY,
        Variant::RacingKings => board.role(Role::Pawn),
        Variant::Horde => board.pieces(Color::White, Role::King),
        _ => board.role(Role::Pawn) & Bitboard::BACK_RANKS,
    };
    unwanted.into_iter().for_each(|square| board.set(square, None));
    *state = VariantState::new(variant);
    // What the variant lacks is refused, and changes nothing.
    let _ = state.set_promoted(
        Bitboard(promoted) & board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King),
    );
    for (color, [pocket @ .., checks]) in Color::ALL.into_iter().zip(counts) {
        let _ = state.set_checks_given(color, u32::from(checks % 4));
        for (role, count) in Role::ALL.into_iter().zip(pocket) {
            let _ = state.set_pocket(color, role, u32::from(count % 4));
        }
    }
}

fuzz_target!(|input: Input| {
    let (
        pieces,
        [white_king, black_king, passed],
        castling,
        counters,
        [black_to_move, chess960],
        extras,
        choices,
    ) = input;
    let square = |byte: u8| (byte < 224).then_some(Square::new(byte.into()));
    let mut setup = Setup {
        turn: Color::ALL[usize::from(black_to_move)],
        castling: Bitboard(castling),
        en_passant: square(passed),
        halfmoves: counters[0] >> 15,
        fullmoves: counters[1] >> 2,
        chess960,
        ..Setup::default()
    };
    for (square, byte) in Bitboard::ALL.into_iter().zip(pieces).filter(|&(_, byte)| byte >= 128) {
        let piece =
            Piece { color: Color::ALL[usize::from(byte % 2)], role: Role::ALL[usize::from(byte / 2 % 5)] };
        setup.board.set(square, Some(piece));
    }
    for (color, king) in Color::ALL.into_iter().zip([white_king, black_king].map(square)) {
        king.into_iter().for_each(|king| setup.board.set(king, Some(Piece { color, role: Role::King })));
    }
    assert_eq!(setup.to_string().parse(), Ok(setup.board));
    add_variant(&mut setup, extras);
    assert!(Position::from_setup(setup).is_err() || Position::from_setup_lenient(setup).is_ok());
    let Ok(mut position) = Position::from_setup_lenient(setup) else { return };

    assert_eq!(position.perft(2), position.perft_making_leaves(2));

    let mut history = Vec::new();
    for choice in choices.into_iter().take(40) {
        let moves = position.legal_moves();
        assert_eq!(moves.len(), position.count_legal_moves() as usize);
        if let Some(guess) = Move::from_code(choice) {
            assert_eq!(position.san(guess).is_ok() && guess != Move::NULL, moves.contains(&guess));
        }
        if position.variant() != Variant::Standard {
            assert_eq!(Position::from_setup(position.setup()), Ok(position));
            assert!(!moves.is_empty() || position.outcome(1, false).is_some());
        }
        let _ = (
            position.fen(),
            position.polyglot_key(),
            position.outcome(1, true),
            position.pins(position.turn()).count(),
        );
        let Some(&mv) = moves.get(usize::from(choice) % moves.len().max(1)) else { break };
        let language = Language::all().cycle().nth(usize::from(choice >> 8)).unwrap();
        assert_eq!(position.parse_move_in(&position.san_in(mv, language).unwrap(), language), Ok(mv));
        history.push((position, mv, position.make(mv).unwrap()));
    }
    for (before, mv, undo) in history.into_iter().rev() {
        position.unmake(mv, undo);
        assert_eq!(position, before);
    }
});
