//! Short strings on the stack, and the small steps that the readers of text share.

use std::ops::Deref;

/// The most bytes that a FEN or a move may have.
pub const MAX_TEXT_BYTES: usize = 4096;

/// A short ASCII string that lives on the stack. It dereferences to `str`.
#[derive(Clone, Copy)]
pub struct Ascii<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Ascii<CAPACITY> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Ascii { bytes: [0; CAPACITY], len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, byte: u8) {
        self.push_if(true, byte);
    }

    /// Pushes without branching on `wanted`.
    #[inline]
    pub(crate) fn push_if(&mut self, wanted: bool, byte: u8) {
        debug_assert!(!wanted || byte.is_ascii() && self.len < CAPACITY);
        if let Some(slot) = self.bytes.get_mut(self.len) {
            *slot = byte;
            self.len += usize::from(wanted);
        }
    }

    #[inline]
    pub(crate) fn push_str(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.push(byte));
    }

    pub(crate) fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    /// The text, and bytes that mean nothing up to the capacity.
    #[cfg(all(feature = "export-base", target_arch = "wasm32"))]
    pub(crate) fn padded(&self) -> [u8; CAPACITY] {
        self.bytes
    }

    /// The text as bytes.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.len).unwrap_or_default()
    }
}

impl<const CAPACITY: usize> Deref for Ascii<CAPACITY> {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}

impl<const CAPACITY: usize> PartialEq for Ascii<CAPACITY> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<const CAPACITY: usize> Eq for Ascii<CAPACITY> {}

impl<const CAPACITY: usize> PartialEq<&str> for Ascii<CAPACITY> {
    fn eq(&self, other: &&str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<const CAPACITY: usize> std::fmt::Display for Ascii<CAPACITY> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self)
    }
}

impl<const CAPACITY: usize> std::fmt::Debug for Ascii<CAPACITY> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.deref().fmt(f)
    }
}

/// The start of a longer text. It dereferences to its own bytes.
#[derive(Clone, Copy)]
pub(crate) struct Prefix<'a> {
    bytes: &'a [u8],
    whole: &'a [u8],
}

impl<'a> Prefix<'a> {
    /// `whole` starts with `bytes`.
    pub fn of(whole: &'a [u8], bytes: &'a [u8]) -> Prefix<'a> {
        debug_assert!(whole.starts_with(bytes));
        Prefix { bytes, whole }
    }

    /// In wasm, a copy of any but a fixed size is a call into the engine. So a short prefix is copied with
    /// what follows it, which is then dropped. Without this, reading tags alone takes 13% longer, and a search 11%.
    #[inline(always)]
    pub fn append_to(self, out: &mut Vec<u8>) {
        match self.whole.first_chunk::<32>() {
            Some(&block) if self.len() <= block.len() => {
                let end = out.len() + self.len();
                out.extend(block);
                out.truncate(end);
            }
            _ => out.extend_from_slice(self.bytes),
        }
    }
}

impl<'a> From<&'a [u8]> for Prefix<'a> {
    fn from(bytes: &'a [u8]) -> Prefix<'a> {
        Prefix::of(bytes, bytes)
    }
}

impl Deref for Prefix<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.bytes
    }
}

/// A count with its noun: `1 rank`, or `7 ranks`.
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of some input, short enough to quote in a message.
pub(crate) fn excerpt(input: &[u8]) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut characters = input.utf8_chunks().next().map_or("", |chunk| chunk.valid()).chars();
    let mut start = String::new();
    characters.by_ref().take(MOST_CHARACTERS).for_each(|character| start.push(character));
    start + if characters.as_str().is_empty() { "" } else { "..." }
}

/// Replaces typographic spaces, dashes, quotes and signs by what a keyboard would give.
pub(crate) fn plain_typography(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        plain += match character {
            '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' => " ",
            '\u{205f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => " ",
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}' => "-",
            '\u{2018}'..='\u{201f}' | '«' | '»' | '‹' | '›' => "\"",
            '×' => "x",
            '†' => "+",
            '‡' => "#",
            '…' => "...",
            '½' => "1/2",
            '‼' => "!!",
            '⁇' => "??",
            '⁈' => "?!",
            '⁉' => "!?",
            // Variation selectors, which follow a figurine typed as an emoji.
            '\u{fe0e}' | '\u{fe0f}' => "",
            other => {
                plain.push(other);
                continue;
            }
        };
    }
    plain
}

/// White space, control characters and the like.
#[inline]
pub(crate) const fn is_blank(byte: u8) -> bool {
    byte <= b' '
}

/// Takes the longest prefix of bytes that pass `test` off the front of `text`.
#[inline]
pub(crate) fn take_while<'a>(text: &mut &'a [u8], test: impl Fn(u8) -> bool) -> &'a [u8] {
    let length = text.iter().position(|&byte| !test(byte)).unwrap_or(text.len());
    text.split_off(..length).unwrap_or_default()
}

/// Drops the bytes that pass `test` from the end of `text`.
#[inline]
pub(crate) fn trim_end(mut text: &[u8], test: impl Fn(u8) -> bool) -> &[u8] {
    while let [rest @ .., last] = text
        && test(*last)
    {
        text = rest;
    }
    text
}

/// Whether `text` is one of the space-separated `words`, in any letter case.
pub(crate) fn is_one_of(text: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|word| word.eq_ignore_ascii_case(text))
}

/// The value of a run of digits, which stops growing at `u32::MAX`.
#[inline]
pub(crate) fn parse_number(digits: &[u8]) -> Option<u32> {
    let mut value = 0u64;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        value = (value * 10 + u64::from(digit - b'0')).min(u32::MAX.into());
    }
    (!digits.is_empty()).then_some(value as u32)
}
