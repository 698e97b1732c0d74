//! Tests on eight bytes at once. A word holds them with the first lowest, and a test marks each byte
//! that passes by setting its top bit.

const fn repeated(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Marks the bytes from `first` to `last`, which are ASCII.
#[inline(always)]
pub(super) fn within(word: u64, first: u8, last: u8) -> u64 {
    // Seven bits and a bias stay within their byte, and reach its top bit from a bound on.
    let low_bits = word & repeated(127);
    (low_bits + repeated(128 - first)) & !(low_bits + repeated(127 - last)) & !word
}

/// The number of marked bytes before the first that is not.
#[inline(always)]
pub(super) fn leading(marks: u64) -> usize {
    (!marks & repeated(128)).trailing_zeros() as usize / 8
}
