//! The state that play needs, and the ways to get one.

mod en_passant;
mod make;
mod polyglot;
mod polyglot_numbers;

pub use make::Undo;

use crate::board::Board;
use crate::chess960;
use crate::error::{Error, ErrorKind};
use crate::setup::{MAX_FULLMOVES, Report, Setup};
use crate::types::{Bitboard, Color, IfVariants, Square, Variant};
use crate::variant_state::VariantState;
use std::hash::{Hash, Hasher};

/// A position that moves can be generated for. It holds no history.
///
/// Two positions are equal, and hash alike, when their FENs and their variants are. An en passant square where no capture is
/// legal does not count, nor does [`Position::is_chess960`].
///
/// ```
/// use quintessence_chess::Position;
///
/// let mut position = Position::new();
/// assert_eq!(position.legal_moves().len(), 20);
///
/// let e4 = position.parse_move("e4")?;
/// let undo = position.make(e4)?;
/// assert_eq!(position.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
///
/// position.unmake(e4, undo);
/// assert_eq!(position, Position::new());
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Has at most one king a side, but in Antichess.
    pub(crate) board: Board,
    /// Rooks on the back rank with their king, at most one on each side of it. On an edited board they
    /// may outlast a captured king, and then give no move.
    pub(crate) castling: Bitboard,
    /// The square passed by a double step that was just made, whether or not a pawn can capture.
    pub(crate) passed: Bitboard,
    /// Half-moves since White's first. It runs on past the highest move number, so unmake is exact.
    pub(crate) plies: u32,
    pub(crate) halfmoves: u16,
    pub(crate) turn: Color,
    pub(crate) chess960: bool,
    pub(crate) state: IfVariants<VariantState>,
}

impl Default for Position {
    fn default() -> Position {
        Position::new()
    }
}

impl Position {
    pub(crate) const START: Position = Position::from_checked(&Setup {
        chess960: false,
        ..chess960::start(chess960::STANDARD, chess960::STANDARD)
    });

    /// The usual start.
    pub const fn new() -> Position {
        Position::START
    }

    /// A Chess960 start by its Scharnagl number, 0 to 959, for each side. 518 is the usual array.
    ///
    /// ```
    /// let position = quintessence_chess::Position::chess960(0, 0).unwrap();
    /// assert!(position.fen().starts_with("bbqnnrkr/"));
    /// ```
    pub fn chess960(white: u32, black: u32) -> Option<Position> {
        (white < 960 && black < 960).then(|| Position::from_checked(&chess960::start(white, black)))
    }

    /// Checks a setup, and drops the rights that its board does not bear out.
    pub fn from_setup(setup: Setup) -> Result<Position, Error> {
        Position::from_report(&setup.inspect(), false)
    }

    /// Also takes boards from an editor: kings may be missing or adjacent, the waiting side may be in
    /// check, and pawns may stand on the edge ranks. A side without a king is never in check.
    /// A variant gets all its checks.
    ///
    /// ```
    /// use quintessence_chess::{Position, Rules, inspect_fen};
    ///
    /// let lone_rook = inspect_fen("8/8/8/8/3R4/8/8/8", Rules::Standard).setup;
    /// assert_eq!(Position::from_setup_lenient(lone_rook)?.legal_moves().len(), 14);
    /// # Ok::<(), quintessence_chess::Error>(())
    /// ```
    pub fn from_setup_lenient(setup: Setup) -> Result<Position, Error> {
        if setup.state().variant != Variant::Standard {
            return Position::from_setup(setup);
        }
        let mut report = Report { setup, ..Report::default() };
        report.check_kings(true);
        report.check_rights();
        report.check_counters();
        Position::from_report(&report, false)
    }

    /// Private, as a report's fields can be edited after the checks.
    pub(crate) fn from_report(report: &Report, strict: bool) -> Result<Position, Error> {
        report.refusal(strict)?;
        Ok(Position::from_checked(&report.setup))
    }

    #[inline(never)]
    const fn from_checked(setup: &Setup) -> Position {
        Position {
            board: setup.board.duplicate(),
            castling: setup.castling,
            passed: match setup.en_passant {
                Some(square) => square.bit(),
                None => Bitboard::EMPTY,
            },
            plies: (setup.fullmoves - 1) * 2 + setup.turn as u32,
            halfmoves: setup.halfmoves as u16,
            turn: setup.turn,
            chess960: setup.chess960,
            state: IfVariants::new(*setup.state()),
        }
    }

    #[inline(always)]
    pub(crate) const fn state(&self) -> &VariantState {
        self.state.or(&VariantState::STANDARD)
    }

    #[inline(always)]
    pub(crate) fn state_mut(&mut self) -> &mut VariantState {
        self.state.get_mut()
    }

    /// Whether this is standard chess or Chess960. Without the feature `variants` it is a constant.
    #[inline(always)]
    pub(crate) const fn is_standard(&self) -> bool {
        matches!(self.state().variant, Variant::Standard)
    }

    /// Refuses a `subject` that has no meaning in a variant.
    #[inline(always)]
    pub(crate) fn require_standard(&self, subject: &str) -> Result<(), Error> {
        if self.is_standard() {
            return Ok(());
        }
        let message =
            format!("{subject} has no meaning in {}, only in standard chess", self.state().variant.title());
        Err(Error::new(ErrorKind::UnsupportedVariant, message))
    }

    /// The pieces.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The squares of the rooks that may still castle.
    pub const fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// The square that a pawn has just passed over, whether or not it can be captured there.
    pub const fn passed_square(&self) -> Option<Square> {
        self.passed.first()
    }

    /// Half-moves since the last capture or pawn move.
    pub const fn halfmoves(&self) -> u32 {
        self.halfmoves as u32
    }

    /// The number of the move, from 1.
    pub fn fullmoves(&self) -> u32 {
        (self.plies / 2 + 1).min(MAX_FULLMOVES)
    }

    /// Whether Chess960's castling rules and notation apply.
    pub const fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// Whether the same series of moves can be played from both. The counters play no part.
    pub(crate) fn is_repetition_of(&self, other: &Position) -> bool {
        // The occupied squares settle most comparisons at once.
        self.board.occupied() == other.board.occupied()
            && self.turn == other.turn
            && self.castling == other.castling
            && self.board == other.board
            && self.state == other.state
            && self.en_passant() == other.en_passant()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.is_repetition_of(other)
            && self.halfmoves == other.halfmoves
            && self.fullmoves() == other.fullmoves()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            self.board,
            self.state,
            self.turn,
            self.castling,
            self.en_passant(),
            self.halfmoves,
            self.fullmoves(),
        )
            .hash(state);
    }
}
