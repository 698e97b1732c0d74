/// One of the 64 squares, numbered from a1 = 0 along the ranks to h8 = 63.
///
/// ```
/// use quintessence_chess::Square;
///
/// let e4 = Square::from_name("e4").unwrap();
/// assert_eq!((e4.file(), e4.rank(), e4.index()), (4, 3, 28));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                     a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

impl Square {
    /// The square numbered by the low six bits of `index`.
    pub const fn new(index: u32) -> Square {
        Square((index & 63) as u8)
    }

    /// The square on a file and a rank, each counted from 0 to 7.
    pub const fn at(file: u8, rank: u8) -> Square {
        Square((rank & 7) << 3 | file & 7)
    }

    /// Reads a lower-case name such as `"e4"`.
    pub const fn from_name(name: &str) -> Option<Square> {
        match *name.as_bytes() {
            [file, rank] => Square::from_ascii(file, rank),
            _ => None,
        }
    }

    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        if file | rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    /// The square's number.
    pub const fn index(self) -> usize {
        // The mask lets table look-ups go without a bounds check.
        (self.0 & 63) as usize
    }

    /// The file, from 0 for a to 7 for h.
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for the first to 7 for the eighth.
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The lower-case name.
    pub fn name(self) -> &'static str {
        NAMES.get(self.index() * 2..self.index() * 2 + 2).unwrap_or_default()
    }

    /// The square `steps` further on in the numbering, which wraps around.
    pub(crate) const fn offset(self, steps: i32) -> Square {
        Square::new((self.0 as i32 + steps) as u32)
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
