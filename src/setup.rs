use crate::attacks;
use crate::board::Board;
use crate::error::{Error, ErrorKind, FenField};
use crate::types::{Bitboard, Color, Role, Square, VARIANTS, Variant};
use crate::variant_state::VariantState;
use std::fmt::Arguments;

/// The highest halfmove clock. Play leaves the clock standing there.
pub const MAX_HALFMOVES: u32 = u16::MAX as u32;
/// The highest move number. Play leaves the number standing there.
pub const MAX_FULLMOVES: u32 = 999_999_999;

/// The parts of a position, with no promise that they can be played.
///
/// ```
/// use quintessence_chess::{Color, Position};
///
/// let mut setup = Position::new().setup();
/// setup.turn = Color::Black;
/// assert!(Position::from_setup(setup)?.parse_move("e5").is_ok());
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The pieces.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The squares of the rooks that may still castle.
    pub castling: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move, from 1.
    pub fullmoves: u32,
    /// Whether Chess960's castling rules apply.
    pub chess960: bool,
    /// The variant, with what it adds. As only this feature has the field, end a `Setup { .. }` with
    /// `..Setup::default()`.
    #[cfg(feature = "variants")]
    pub variant: VariantState,
}

impl Default for Setup {
    /// An empty board with White to move.
    fn default() -> Setup {
        Setup {
            board: Board::default(),
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
            chess960: false,
            #[cfg(feature = "variants")]
            variant: VariantState::STANDARD,
        }
    }
}

/// A setup after repairs, with all that is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    /// What could be read.
    pub setup: Setup,
    /// What stops it from being played.
    pub faults: Vec<Error>,
    /// The castling rights and the en passant square that were dropped.
    pub repairs: Vec<Error>,
}

#[cfg(feature = "variants")]
impl Setup {
    pub(crate) const fn state(&self) -> &VariantState {
        &self.variant
    }

    pub(crate) fn set_state(&mut self, state: VariantState) {
        self.variant = state;
    }
}

#[cfg(not(feature = "variants"))]
impl Setup {
    #[inline(always)]
    pub(crate) const fn state(&self) -> &VariantState {
        &VariantState::STANDARD
    }

    #[inline(always)]
    pub(crate) fn set_state(&mut self, _: VariantState) {}
}

impl Setup {
    /// Drops the rights that the board does not bear out, and lists every fault and repair.
    pub fn inspect(self) -> Report {
        let mut report = Report { setup: self, ..Report::default() };
        report.check_board();
        report.check_rights();
        report.check_counters();
        report
    }

    /// Whether the king and the rook on `rook` stand as standard chess needs them to for castling.
    #[inline]
    pub(crate) fn is_standard_castling(king: Square, rook: Square) -> bool {
        king.file() == 4 && matches!(rook.file(), 0 | 7)
    }
}

impl Board {
    /// The rooks that share the back rank with their king, on its h-file side or its a-file side.
    #[inline]
    pub(crate) fn rooks_beside_king(&self, color: Color, kingside: bool) -> Bitboard {
        let Some(king) = (self.pieces(color, Role::King) & color.back_rank()).first() else {
            return Bitboard::EMPTY;
        };
        let below = Bitboard(king.bit().0 - 1);
        self.pieces(color, Role::Rook) & color.back_rank() & if kingside { !below } else { below }
    }
}

/// Of some rooks on one side of their king, the one nearest the corner.
pub(crate) fn outermost(rooks: Bitboard, kingside: bool) -> Option<Square> {
    if kingside { rooks.last() } else { rooks.first() }
}

impl Report {
    /// A report for a FEN of `variant` to be read into.
    #[inline(always)]
    pub(crate) fn of(variant: Variant) -> Report {
        let mut report = Report::default();
        report.setup.set_state(VariantState::new(variant));
        report
    }

    /// The first fault, or with `strict` the first repair, as an error.
    pub(crate) fn refusal(&self, strict: bool) -> Result<(), Error> {
        match self.faults.first().or(self.repairs.first().filter(|_| strict)) {
            None => Ok(()),
            Some(cause) => Err(restated(cause)),
        }
    }

    #[cold]
    pub(crate) fn malformed(&mut self, field: FenField, message: Arguments) {
        self.faults.push(Error::in_fen(ErrorKind::InvalidFen, field, None, message));
    }

    #[cold]
    pub(crate) fn impossible(&mut self, field: FenField, square: Option<Square>, message: Arguments) {
        self.faults.push(Error::in_fen(ErrorKind::IllegalPosition, field, square, message));
    }

    #[cold]
    fn repair(&mut self, field: FenField, square: Square, message: Arguments) {
        self.repairs.push(Error::in_fen(ErrorKind::IllegalPosition, field, Some(square), message));
    }

    pub(crate) fn check_kings(&mut self, may_be_missing: bool) {
        let board = self.setup.board.duplicate();
        if board.role(Role::King).is_empty() && !may_be_missing {
            return self.impossible(FenField::Board, None, format_args!("there are no kings"));
        }
        for color in Color::ALL {
            self.check_king(color, may_be_missing);
        }
    }

    #[inline(always)]
    pub(crate) fn check_king(&mut self, color: Color, may_be_missing: bool) {
        let kings = self.setup.board.pieces(color, Role::King);
        if kings.several() {
            self.impossible(FenField::Board, kings.last(), format_args!("{color} has {} kings", kings.len()));
        } else if kings.is_empty() && !may_be_missing {
            let is_horde = color == Color::White && self.setup.board.pieces(color, Role::Pawn).len() > 8;
            let (guess, advice) = if is_horde { (". For Horde, ", Variant::ADVICE) } else { ("", "") };
            self.impossible(FenField::Board, None, format_args!("{color} has no king{guess}{advice}"));
        }
    }

    pub(crate) fn check_board(&mut self) {
        if VARIANTS { self.check_variant_board() } else { self.check_standard_board() }
    }

    pub(crate) fn check_standard_board(&mut self) {
        self.check_kings(false);
        self.check_pawns(Bitboard::EMPTY);
        self.check_waiting_king();
    }

    /// No pawn stands on the first or last rank, but on the squares that are `exempt`.
    pub(crate) fn check_pawns(&mut self, exempt: Bitboard) {
        for pawn in self.setup.board.role(Role::Pawn) & Bitboard::BACK_RANKS & !exempt {
            self.impossible(
                FenField::Board,
                Some(pawn),
                format_args!("pawn on {pawn}, the first or last rank"),
            );
        }
    }

    pub(crate) fn check_waiting_king(&mut self) {
        let (board, turn) = (self.setup.board.duplicate(), self.setup.turn);
        let Some(waiting_king) = board.king(!turn) else { return };
        let checkers = board.attackers(waiting_king, turn);
        if let Some(king) = (attacks::king(waiting_king) & checkers & board.role(Role::King)).first() {
            self.impossible(
                FenField::Board,
                Some(king),
                format_args!("the kings are adjacent, on {king} and {waiting_king}"),
            );
        }
        if let Some(checker) = (checkers & !board.role(Role::King)).first() {
            self.impossible(
                FenField::Turn,
                Some(waiting_king),
                format_args!("{} is in check from {checker}, but {turn} is to move", !turn),
            );
        }
    }

    pub(crate) fn check_rights(&mut self) {
        if self.setup.castling.any() {
            self.check_castling();
        }
        if let Some(square) = self.setup.en_passant {
            self.check_en_passant(square);
        }
    }

    fn check_castling(&mut self) {
        let Setup { ref board, castling, chess960, .. } = self.setup;
        let state = self.setup.state();
        let possible = (castling & !state.promoted).only_if(state.variant.has_castling());
        let mut kept = Bitboard::EMPTY;
        for color in Color::ALL {
            let Some(king) = board.king(color) else { continue };
            for kingside in [true, false] {
                if let Some(rook) = outermost(board.rooks_beside_king(color, kingside) & possible, kingside)
                    && (chess960 || Setup::is_standard_castling(king, rook))
                {
                    kept |= rook.bit();
                }
            }
        }
        self.setup.castling = kept;
        for rook in castling & !kept {
            let problem = if self.setup.state().variant.has_castling() {
                "lacks its king or rook"
            } else {
                "is not in this variant"
            };
            self.repair(FenField::Castling, rook, format_args!("the castling right for {rook} {problem}"));
        }
    }

    fn check_en_passant(&mut self, square: Square) {
        let (board, turn) = (self.setup.board.duplicate(), self.setup.turn);
        if square.rank() != turn.relative_rank(5) {
            return self.impossible(
                FenField::EnPassant,
                Some(square),
                format_args!("en passant square {square} is on the wrong rank with {turn} to move"),
            );
        }
        let vacated = square.bit() | square.offset(turn.forward()).bit();
        let has_victim = board.pieces(!turn, Role::Pawn).contains(square.offset(-turn.forward()));
        if !has_victim || (board.occupied() & vacated).any() {
            self.setup.en_passant = None;
            self.repair(
                FenField::EnPassant,
                square,
                format_args!("no double step explains the en passant square {square}"),
            );
        }
    }

    pub(crate) fn check_counters(&mut self) {
        if self.setup.halfmoves > MAX_HALFMOVES {
            self.setup.halfmoves = MAX_HALFMOVES;
            self.impossible(
                FenField::HalfmoveClock,
                None,
                format_args!("the halfmove clock is out of range, above {MAX_HALFMOVES}"),
            );
        }
        if self.setup.fullmoves > MAX_FULLMOVES {
            self.impossible(
                FenField::FullmoveNumber,
                None,
                format_args!("the fullmove number is out of range, above {MAX_FULLMOVES}"),
            );
        }
        self.setup.fullmoves = self.setup.fullmoves.clamp(1, MAX_FULLMOVES);
    }
}

/// A fault or a repair as an error that stands alone.
#[cold]
fn restated(fault: &Error) -> Error {
    let subject = if fault.kind == ErrorKind::IllegalPosition { "Illegal position" } else { "Invalid FEN" };
    let mut error = Error::new(fault.kind, format!("{subject}: {fault}"));
    let details = error.details_mut();
    (details.field, details.rank, details.square) = (fault.field, fault.rank, fault.square);
    error
}
