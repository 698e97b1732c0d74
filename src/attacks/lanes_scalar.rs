//! The scalar back end: two lanes in two integers.

/// The back end that this build uses: `"simd128"` or `"scalar"`.
pub const BACKEND: &str = "scalar";

/// Two sets of squares, which each operation treats alike.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(u64, u64);

impl Lanes {
    pub const fn pair(first: u64, second: u64) -> Lanes {
        Lanes(first, second)
    }

    pub fn splat(both: u64) -> Lanes {
        Lanes(both, both)
    }

    pub fn split(self) -> [u64; 2] {
        [self.0, self.1]
    }

    /// A set, and the same set with its ranks mirrored.
    pub fn with_mirror(squares: u64) -> Lanes {
        Lanes(squares, squares.swap_bytes())
    }

    /// The squares of both lanes, after the second is mirrored back.
    pub fn merge(self) -> u64 {
        self.0 | self.1.swap_bytes()
    }

    pub fn and(self, other: Lanes) -> Lanes {
        Lanes(self.0 & other.0, self.1 & other.1)
    }

    pub fn and_not(self, other: Lanes) -> Lanes {
        Lanes(self.0 & !other.0, self.1 & !other.1)
    }

    pub fn or(self, other: Lanes) -> Lanes {
        Lanes(self.0 | other.0, self.1 | other.1)
    }

    pub fn xor(self, other: Lanes) -> Lanes {
        Lanes(self.0 ^ other.0, self.1 ^ other.1)
    }

    pub fn sub(self, other: Lanes) -> Lanes {
        Lanes(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1))
    }
}
