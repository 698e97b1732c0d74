//! What the SAN of a move says, as a number, and how that is spelled.

use crate::text::Ascii;
use crate::types::{Role, Square, VARIANTS};

/// A move in SAN, on the stack.
pub type San = Ascii<8>;

#[inline]
pub(super) fn push_square(text: &mut Ascii<8>, square: Square) {
    text.push(b'a' + square.file());
    text.push(b'1' + square.rank());
}

/// A drop is the same in SAN and in UCI.
pub(super) fn push_drop(text: &mut Ascii<8>, role: Role, to: Square) {
    text.push(role.letter());
    text.push(b'@');
    push_square(text, to);
}

/// Each SAN has one naming. What is rare stands in the high bits, so a small table holds the text of nearly
/// all moves.
///
/// ```text
/// bits  23    22    21-19      18-15  14-11  10     9        8-6    5-0
///       drop  mate  promotion  rank   file   check  capture  piece  target
/// ```
///
/// The file and the rank are those of the origin, from 1, and are 0 where SAN leaves them out.
/// The promotion is a pawn where there is none. A mate is also a check, as is any move that ends a variant
/// with a winner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Naming(pub u32);

// Where each field starts.
const PIECE: u32 = 6;
const CAPTURE: u32 = 9;
const CHECK: u32 = 10;
const FILE: u32 = 11;
const RANK: u32 = 15;
const PROMOTION: u32 = 19;
const MATE: u32 = 22;
const DROP: u32 = 23;

impl Naming {
    // Piece 6 is no role. It marks these three, and the target says which.
    const SHORT_CASTLING: Naming = Naming(6 << PIECE);
    const LONG_CASTLING: Naming = Naming(6 << PIECE | 1);
    pub const NULL: Naming = Naming(6 << PIECE | 2);

    /// Those with no rank, promotion or mate are below this, as the file is at most 8.
    #[cfg(all(feature = "export-base", target_arch = "wasm32"))]
    pub const COMMON: u32 = 9 << FILE;

    pub fn castling(is_kingside: bool) -> Naming {
        if is_kingside { Naming::SHORT_CASTLING } else { Naming::LONG_CASTLING }
    }

    pub fn new(role: Role, to: Square, captures: bool) -> Naming {
        Naming(to.index() as u32 | (role as u32) << PIECE | u32::from(captures) << CAPTURE)
    }

    pub fn drop(role: Role, to: Square) -> Naming {
        Naming(Naming::new(role, to, false).0 | 1 << DROP)
    }

    pub fn with_origin(self, from: Square, with_file: bool, with_rank: bool) -> Naming {
        let field = |is_wanted: bool, line: u8| if is_wanted { 1 + u32::from(line) } else { 0 };
        Naming(self.0 | field(with_file, from.file()) << FILE | field(with_rank, from.rank()) << RANK)
    }

    pub fn with_promotion(self, role: Role) -> Naming {
        Naming(self.0 | (role as u32) << PROMOTION)
    }

    pub fn with_check(self, checks: bool) -> Naming {
        Naming(self.0 | u32::from(checks) << CHECK)
    }

    pub fn with_mate(self) -> Naming {
        Naming(self.0 | 1 << MATE)
    }

    pub fn checks(self) -> bool {
        self.bits(CHECK, FILE) == 1
    }

    fn bits(self, start: u32, end: u32) -> u32 {
        (self.0 % (1 << end)) >> start
    }

    pub fn san(self) -> San {
        let mut san = San::new();
        match Role::from_index(self.bits(PIECE, CAPTURE)) {
            Some(role) if VARIANTS && self.0 >> DROP == 1 => {
                push_drop(&mut san, role, Square::new(self.bits(0, PIECE)))
            }
            Some(role) => self.spell_piece_move(&mut san, role),
            None => san.push_str(match Naming(self.bits(0, CAPTURE)) {
                Naming::SHORT_CASTLING => "O-O",
                Naming::LONG_CASTLING => "O-O-O",
                _ => "--",
            }),
        }
        san.push_if(self.checks(), if self.bits(MATE, DROP) == 1 { b'#' } else { b'+' });
        san
    }

    fn spell_piece_move(self, san: &mut San, role: Role) {
        let (file, rank) = (self.bits(FILE, RANK) as u8, self.bits(RANK, PROMOTION) as u8);
        san.push_if(role != Role::Pawn, role.letter());
        san.push_if(file > 0, b'a' + file - 1);
        san.push_if(rank > 0, b'0' + rank);
        san.push_if(self.bits(CAPTURE, CHECK) == 1, b'x');
        push_square(san, Square::new(self.bits(0, PIECE)));
        // The test of the role makes any number fit the text, even one that no move has.
        if let Some(piece) = Role::from_index(self.bits(PROMOTION, MATE))
            && piece != Role::Pawn
            && role == Role::Pawn
        {
            san.push(b'=');
            san.push(piece.letter());
        }
    }
}
