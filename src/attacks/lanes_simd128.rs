//! The SIMD128 back end: two lanes in one `v128`. The scalar back end documents each operation.

use std::arch::wasm32::*;

/// The back end that this build uses: `"simd128"` or `"scalar"`.
pub const BACKEND: &str = "simd128";

#[derive(Clone, Copy)]
pub(crate) struct Lanes(v128);

impl Lanes {
    pub const fn pair(first: u64, second: u64) -> Lanes {
        Lanes(u64x2(first, second))
    }

    pub fn splat(both: u64) -> Lanes {
        Lanes(u64x2_splat(both))
    }

    pub fn split(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }

    pub fn with_mirror(squares: u64) -> Lanes {
        let both = u64x2_splat(squares);
        Lanes(u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(both, both))
    }

    pub fn merge(self) -> u64 {
        let reversed = u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(self.0, self.0);
        u64x2_extract_lane::<0>(v128_or(self.0, reversed))
    }

    pub fn and(self, other: Lanes) -> Lanes {
        Lanes(v128_and(self.0, other.0))
    }

    pub fn and_not(self, other: Lanes) -> Lanes {
        Lanes(v128_andnot(self.0, other.0))
    }

    pub fn or(self, other: Lanes) -> Lanes {
        Lanes(v128_or(self.0, other.0))
    }

    pub fn xor(self, other: Lanes) -> Lanes {
        Lanes(v128_xor(self.0, other.0))
    }

    pub fn sub(self, other: Lanes) -> Lanes {
        Lanes(u64x2_sub(self.0, other.0))
    }
}
