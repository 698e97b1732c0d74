//! Finds where a run of like bytes ends, a block at a time: 16 bytes with SIMD128, and otherwise 8.

use std::ops::RangeInclusive;

/// Splits `text` before the first byte that is outside `range` or among `others`, all of them ASCII.
/// It gives up where less than a block is left.
#[inline(always)]
pub(super) fn split_run<const N: usize>(
    text: &[u8],
    range: RangeInclusive<u8>,
    others: [u8; N],
) -> Option<(&[u8], &[u8])> {
    let mut length = 0;
    loop {
        let block = text.get(length..)?.first_chunk()?;
        let passed = leading_within(block, *range.start(), *range.end(), others);
        if passed < block.len() {
            return text.split_at_checked(length + passed);
        }
        length += block.len();
    }
}

#[cfg(all(feature = "simd128", target_arch = "wasm32"))]
#[inline(always)]
fn leading_within<const N: usize>(block: &[u8; 16], first: u8, last: u8, others: [u8; N]) -> usize {
    use std::arch::wasm32::*;

    let number = u128::from_le_bytes(*block);
    let bytes = u64x2(number as u64, (number >> 64) as u64);
    let mut marks = u8x16_le(u8x16_sub(bytes, u8x16_splat(first)), u8x16_splat(last - first));
    for other in others {
        marks = v128_andnot(marks, u8x16_eq(bytes, u8x16_splat(other)));
    }
    u8x16_bitmask(marks).trailing_ones() as usize
}

#[cfg(not(all(feature = "simd128", target_arch = "wasm32")))]
#[inline(always)]
fn leading_within<const N: usize>(block: &[u8; 8], first: u8, last: u8, others: [u8; N]) -> usize {
    use crate::pgn::swar::{leading, within};

    let word = u64::from_le_bytes(*block);
    let mut marks = within(word, first, last);
    for other in others {
        marks &= !within(word, other, other);
    }
    leading(marks)
}
