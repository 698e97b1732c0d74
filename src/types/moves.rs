use super::{Role, Square, VARIANTS};

/// A move in 15 bits, which are stable and safe to store.
///
/// Bits 0-5 hold the origin, 6-11 the target and 12-14 the kind: 0 plain, 1-4 promotion to knight,
/// bishop, rook or queen, 5 castling, 6 en passant, 7 null. Castling goes from the king to its own
/// rook, which is unambiguous in Chess960 too.
///
/// The variants use codes that no standard move has. A drop has its square as both origin and target,
/// and the kind 0 to 4 for pawn to queen. A promotion to king has the kind 5 and, unlike castling,
/// changes rank.
///
/// ```
/// use quintessence_chess::Position;
///
/// let e4 = Position::new().parse_move("e4")?;
/// assert_eq!((e4.from().name(), e4.to().name(), e4.code()), ("e2", "e4", 12 | 28 << 6));
/// # Ok::<(), quintessence_chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(u16);

/// What a [`Move`] does beyond taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum MoveKind {
    /// Nothing more, though it may capture.
    Plain,
    /// A pawn becomes this piece.
    Promotion(Role),
    /// The king castles with the rook on the target square.
    Castling,
    /// A pawn captures in passing.
    EnPassant,
    /// The side to move passes.
    Null,
    /// This piece comes from the pocket, in Crazyhouse.
    #[cfg(feature = "variants")]
    Drop(Role),
}

impl Move {
    /// The move that passes.
    pub const NULL: Move = Move(0x7000);

    const fn with_kind(from: Square, to: Square, kind: u16) -> Move {
        Move(from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    /// A move or capture with no special effect.
    pub const fn plain(from: Square, to: Square) -> Move {
        Move::with_kind(from, to, 0)
    }

    /// A promotion to one of [`Role::PROMOTIONS`], or with the variants to a king. Any other role gives
    /// a plain move.
    pub const fn promoting(from: Square, to: Square, role: Role) -> Move {
        Move::with_kind(from, to, if VARIANTS { role as u16 } else { role as u16 % 5 })
    }

    /// A drop from the pocket, in Crazyhouse. That of a king is never legal.
    #[cfg(feature = "variants")]
    pub const fn drop(role: Role, to: Square) -> Move {
        Move::dropping(role, to)
    }

    pub(crate) const fn dropping(role: Role, to: Square) -> Move {
        Move::with_kind(to, to, role as u16)
    }

    /// What a drop puts on the board.
    #[inline(always)]
    pub(crate) const fn dropped(self) -> Option<Role> {
        let is_drop = VARIANTS && self.from().index() == self.to().index() && self.0 >> 12 < 5;
        if is_drop { Role::from_index(self.0 as u32 >> 12) } else { None }
    }

    /// Castling with the rook on `rook`.
    pub const fn castling(king: Square, rook: Square) -> Move {
        Move::with_kind(king, rook, 5)
    }

    /// A capture in passing. `to` is where the capturing pawn lands.
    pub const fn en_passant(from: Square, to: Square) -> Move {
        Move::with_kind(from, to, 6)
    }

    /// The move with this code, unless the code is above that of [`Move::NULL`].
    pub const fn from_code(code: u16) -> Option<Move> {
        if code <= Move::NULL.0 { Some(Move(code)) } else { None }
    }

    /// The move as a number.
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The origin.
    pub const fn from(self) -> Square {
        Square::new(self.0 as u32)
    }

    /// The target. In castling, the rook's square.
    pub const fn to(self) -> Square {
        Square::new(self.0 as u32 >> 6)
    }

    pub(crate) const fn is_plain(self) -> bool {
        self.0 < 1 << 12
    }

    /// The kind of move.
    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        #[cfg(feature = "variants")]
        if let Some(role) = self.dropped() {
            return MoveKind::Drop(role);
        }
        match self.0 >> 12 {
            0 => MoveKind::Plain,
            1 => MoveKind::Promotion(Role::Knight),
            2 => MoveKind::Promotion(Role::Bishop),
            3 => MoveKind::Promotion(Role::Rook),
            4 => MoveKind::Promotion(Role::Queen),
            5 if VARIANTS && self.from().rank() != self.to().rank() => MoveKind::Promotion(Role::King),
            5 => MoveKind::Castling,
            6 => MoveKind::EnPassant,
            _ => MoveKind::Null,
        }
    }

    /// The piece that a pawn becomes.
    pub const fn promotion(self) -> Option<Role> {
        match self.kind() {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// Whether the target lies towards the h-file: for castling, whether it is short.
    pub const fn is_kingside(self) -> bool {
        self.to().file() > self.from().file()
    }

    /// Where the king and the rook land, if this move is castling.
    pub const fn castling_targets(self) -> (Square, Square) {
        Move::castled_squares(self.from().rank(), self.is_kingside())
    }

    pub(crate) const fn castled_squares(rank: u8, kingside: bool) -> (Square, Square) {
        let (king_file, rook_file) = if kingside { (6, 5) } else { (2, 3) };
        (Square::at(king_file, rank), Square::at(rook_file, rank))
    }

    /// Where the captured piece stands, if this move is a capture.
    pub const fn victim_square(self) -> Square {
        match self.kind() {
            MoveKind::EnPassant => Square::at(self.to().file(), self.from().rank()),
            _ => self.to(),
        }
    }
}
