use super::Bitboard;
use std::fmt;

/// A side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Color {
    /// The side that moves first.
    #[default]
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    pub(crate) const fn white_if(white: bool) -> Color {
        if white { Color::White } else { Color::Black }
    }

    /// `white` for White and `black` for Black.
    pub const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    /// The rank that is `rank` steps from this side's back rank.
    pub const fn relative_rank(self, rank: u8) -> u8 {
        rank ^ self.pick(0, 7)
    }

    /// The rank where this side's king starts.
    pub const fn back_rank(self) -> Bitboard {
        Bitboard::rank(self.relative_rank(0))
    }

    /// What a pawn's single step adds to its square's number.
    pub(crate) const fn forward(self) -> i32 {
        self.pick(8, -8)
    }

    /// `"white"` or `"black"`.
    pub const fn name(self) -> &'static str {
        self.pick("white", "black")
    }
}

impl std::ops::Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

/// A kind of piece, of either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// All six, from pawn to king.
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    /// What a pawn may become.
    pub const PROMOTIONS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

    /// The role at `index` in [`Role::ALL`].
    pub const fn from_index(index: u32) -> Option<Role> {
        Some(match index {
            0 => Role::Pawn,
            1 => Role::Knight,
            2 => Role::Bishop,
            3 => Role::Rook,
            4 => Role::Queen,
            5 => Role::King,
            _ => return None,
        })
    }

    /// Reads an English piece letter in either case.
    #[inline(always)]
    pub const fn from_letter(letter: u8) -> Option<Role> {
        Some(match letter | 0x20 {
            b'p' => Role::Pawn,
            b'n' => Role::Knight,
            b'b' => Role::Bishop,
            b'r' => Role::Rook,
            b'q' => Role::Queen,
            b'k' => Role::King,
            _ => return None,
        })
    }

    /// The upper-case English letter.
    pub const fn letter(self) -> u8 {
        b"PNBRQK"[self as usize]
    }

    /// The lower-case English name.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Reads a FEN letter: upper case for White, lower case for Black.
    #[inline(always)]
    pub fn from_letter(letter: u8) -> Option<Piece> {
        Some(Piece { role: Role::from_letter(letter)?, color: Color::white_if(letter & 0x20 == 0) })
    }

    /// The FEN letter.
    pub const fn letter(self) -> u8 {
        self.role.letter() | self.color.pick(0, 0x20)
    }
}

impl fmt::Display for Color {
    /// `white` or `black`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Role {
    /// The lower-case English name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Piece {
    /// The FEN letter.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}
