//! White has 36 pawns and no king, and loses when all are taken.

use super::rules::{VariantEnd, VariantRules};
use crate::board::Board;
use crate::error::FenField;
use crate::movegen::Sink;
use crate::position::{Position, Undo};
use crate::setup::Report;
use crate::types::{Bitboard, Color, Move, Role};

/// The first four ranks, with b5, c5, f5 and g5.
const HORDE: u64 = 0x66_ffff_ffff;

pub(super) struct Horde;

impl VariantRules for Horde {
    const START: Board = Board::from_sets(
        [HORDE | 0xff << 48, 0x42 << 56, 0x24 << 56, 0x81 << 56, 0x08 << 56, 0x10 << 56],
        [Bitboard(HORDE), Bitboard(0xffff << 48)],
    );

    fn check_board(report: &mut Report) {
        let board = report.setup.board;
        if let Some(king) = board.king(Color::White) {
            let message = format_args!("white has a king on {king}, but the Horde has none");
            report.impossible(FenField::Board, Some(king), message);
        }
        report.check_king(Color::Black, false);
        report.check_pawns(board.side(Color::White) & Bitboard::rank(0));
        report.check_waiting_king();
    }

    #[inline(always)]
    fn moves(position: &Position, sink: &mut impl Sink) {
        position.standard_moves(sink);
        if position.turn == Color::White {
            let empty = !position.board.occupied();
            let pawns = position.board.role(Role::Pawn) & Bitboard::rank(0);
            sink.pawns(Role::Pawn, (pawns.shift(8) & empty).shift(8) & empty, 16);
        }
    }

    #[inline(always)]
    fn end(position: &Position) -> Option<VariantEnd> {
        position.board.side(Color::White).is_empty().then_some(VariantEnd { winner: Some(Color::Black) })
    }

    /// A double step from the first rank allows no capture in passing.
    #[inline(always)]
    fn make(position: &mut Position, mv: Move) -> Undo {
        let undo = position.make_standard(mv);
        position.passed &= !Bitboard::rank(1);
        undo
    }

    fn can_win(position: &Position, color: Color) -> bool {
        color == Color::Black || horde_can_mate(&position.board)
    }
}

/// The letters of `SMALL_HORDES`. L and D are bishops on light and on dark squares.
const LETTERS: [u8; 6] = *b"QRLDNP";

/// Each horde that mates only if Black's own pieces hem its king in, and the sets of pieces that can.
const SMALL_HORDES: [(&str, &str); 11] = [
    ("Q", "R P LL DD"),
    ("R", "RN RP NP PP"),
    ("L", "DD DP PP"),
    (
        "N",
        "QRL QRD QRN QRP QLN QLP QDN QDP QNN QNP QPP RRL RRD RRN RRP RLD RLN RLP RDN RDP RNN RNP RPP \
         LDN LDP LNN LNP LPP DNN DNP DPP NNN NNP NPP PPP",
    ),
    ("P", "R P LL DD QLN QDN QNN LDN LNN DNN NNN"),
    ("RL", "Q R D N P"),
    ("LL", "DD DN DP NN NP PP"),
    ("LD", "L D P QN RN"),
    ("LN", "D P QQ QR QN RR RN NN"),
    ("NN", "L D N P"),
    ("LLN", "Q R L D N P"),
];

fn horde_can_mate(board: &Board) -> bool {
    let white = board.side(Color::White);
    // The table is for a horde that has a bishop on L, if it has any.
    let has_light = (white & board.role(Role::Bishop) & !Bitboard::DARK).any();
    let light = if has_light { !Bitboard::DARK } else { Bitboard::DARK };
    let material = |color| {
        let [pawns, knights, bishops, rooks, queens, _] = Role::ALL.map(|role| board.pieces(color, role));
        [queens, rooks, bishops & light, bishops & !light, knights, pawns].map(Bitboard::len)
    };
    let counts = |set: &str| LETTERS.map(|letter| set.bytes().filter(|&byte| byte == letter).count() as u32);

    // A third bishop on one shade adds nothing.
    let [queens, rooks, lights, darks, knights, pawns] = material(Color::White);
    let horde = [queens, rooks, lights.min(2), darks.min(2), knights, pawns];
    let black = material(Color::Black);
    match SMALL_HORDES.iter().find(|row| counts(row.0) == horde) {
        Some((_, sets)) => {
            sets.split(' ').any(|set| counts(set).iter().zip(&black).all(|(needed, has)| needed <= has))
        }
        None => white.any(),
    }
}
