//! The scalar back end: two lanes in two integers.

/// The back end that this build uses: `"simd128"` or `"scalar"`.
pub const BACKEND: &str = "scalar";

/// Two sets of squares, which each operation treats alike.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(u64, u64);

/// `swap_bytes`. Wasm has no such instruction, and three exchanges take half the steps of the compiler's stand-in.
#[inline(always)]
fn mirror(squares: u64) -> u64 {
    if !cfg!(target_arch = "wasm32") {
        return squares.swap_bytes();
    }
    let exchange = |bits: u64, lower: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & lower;
        bits ^ differing ^ differing << distance
    };
    exchange(exchange(squares, 0x00ff_00ff_00ff_00ff, 8), 0x0000_ffff_0000_ffff, 16).rotate_left(32)
}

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
        Lanes(squares, mirror(squares))
    }

    /// The squares of both lanes, after the second is mirrored back.
    pub fn merge(self) -> u64 {
        self.0 | mirror(self.1)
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
