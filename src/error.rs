use crate::text::MAX_TEXT_BYTES;
use crate::types::Square;
use std::fmt::{self, Arguments, Display};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a FEN.
    InvalidFen,
    /// The position cannot be played.
    IllegalPosition,
    /// The castling letters hold in Chess960 but not in standard chess, and no rules were chosen.
    AmbiguousCastling,
    /// The text is not a move.
    UnreadableMove,
    /// More than one legal move fits.
    AmbiguousMove,
    /// No legal move fits.
    IllegalMove(IllegalReason),
    /// The PGN's structure is broken.
    InvalidPgn,
    /// The input, or the question, belongs to other rules than those in use.
    UnsupportedVariant,
    /// The input is past a stated limit.
    LimitExceeded,
    /// A value is not one of those that the call takes.
    InvalidArgument,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum IllegalReason {
    /// The side to move has no such piece.
    NoSuchPiece,
    /// The move belongs to the other side.
    WrongTurn,
    /// The piece does not move that way, or its way is blocked.
    Unreachable,
    /// The piece shields its king.
    Pinned,
    /// The king would stand in check.
    KingInCheck,
    /// A pawn reaches the last rank, and no piece is named.
    PromotionMissing,
    /// The move is no promotion, or names a king or a pawn.
    InvalidPromotion,
    /// There is no right to capture in passing.
    NoEnPassant,
    /// There is no right to castle on that side.
    NoCastlingRight,
    /// A piece stands in the way of castling.
    CastlingBlocked,
    /// The king would castle out of check.
    CastlingInCheck,
    /// The king would castle through or into check.
    CastlingThroughCheck,
    /// Passing is not allowed here.
    NullMove,
    /// The variant's own ending has come.
    GameOver,
    /// Only Crazyhouse has drops, on empty squares, and of pawns not on the edge ranks.
    InvalidDrop,
    /// In Antichess, a side that can capture must.
    CaptureRequired,
    /// In Atomic, the capture would blow up the mover's king.
    ExplodesOwnKing,
    /// In Racing Kings, no move may give check.
    GivesCheck,
}

/// A field of a FEN, or the matching part of a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum FenField {
    /// The input as a whole.
    Text,
    /// The pieces.
    Board,
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The en passant square.
    EnPassant,
    /// The half-moves since a capture or a pawn move.
    HalfmoveClock,
    /// The number of the move.
    FullmoveNumber,
}

/// Any refusal, with a message that names the cause.
///
/// ```
/// use quintessence_chess::{ErrorKind, IllegalReason, Position};
///
/// let error = Position::new().parse_move("e7e5").unwrap_err();
/// assert_eq!(error.kind, ErrorKind::IllegalMove(IllegalReason::WrongTurn));
/// assert_eq!(error.to_string(), "Illegal move 'e7e5': white is to move");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Error(Box<ErrorDetails>);

/// The fields of an [`Error`], which dereferences to this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ErrorDetails {
    /// What kind of thing went wrong.
    pub kind: ErrorKind,
    /// The cause, in English.
    pub message: String,
    /// The FEN field at fault.
    pub field: Option<FenField>,
    /// The rank at fault, 1 to 8.
    pub rank: Option<u8>,
    /// The square at fault.
    pub square: Option<Square>,
    /// The SAN of each reading of an ambiguous move.
    pub candidates: Vec<String>,
    /// Where in a PGN the fault is.
    pub location: Option<Location>,
}

/// A place in a PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Location {
    /// The line, from 1.
    pub line: u32,
    /// The character on that line, from 1.
    pub column: u32,
    /// The text that stands there, cut short if it is long.
    pub token: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(ErrorDetails {
            kind,
            message: message.into(),
            field: None,
            rank: None,
            square: None,
            candidates: Vec::new(),
            location: None,
        }))
    }

    /// A fault or a repair in one field of a FEN or a setup.
    #[cold]
    pub(crate) fn in_fen(
        kind: ErrorKind,
        field: FenField,
        square: Option<Square>,
        message: Arguments,
    ) -> Error {
        let mut error = Error::new(kind, fmt::format(message));
        (error.0.field, error.0.square) = (Some(field), square);
        error
    }

    pub(crate) fn text_too_long() -> Error {
        Error::new(
            ErrorKind::LimitExceeded,
            format!("the text is longer than the limit of {MAX_TEXT_BYTES} bytes"),
        )
    }

    pub(crate) fn details_mut(&mut self) -> &mut ErrorDetails {
        &mut self.0
    }

    /// Puts `context` and a colon before the message.
    pub(crate) fn prefixed(mut self, context: impl Display) -> Error {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }
}

impl std::ops::Deref for Error {
    type Target = ErrorDetails;

    fn deref(&self) -> &ErrorDetails {
        &self.0
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
