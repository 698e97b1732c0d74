//! Text in and out without `core::fmt`, which would add several kilobytes to the wasm.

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

    pub(crate) fn push_str(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.push(byte));
    }

    pub(crate) fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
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

#[inline(never)]
pub(crate) fn number(value: u32) -> Ascii<10> {
    let mut digits = Ascii::new();
    digits.push_number(value);
    digits
}

/// `String::push_str`, kept out of line so that its growth path is compiled once.
#[inline(never)]
pub(crate) fn append(out: &mut String, text: &str) {
    out.push_str(text);
}

/// The same for `Vec::extend_from_slice`.
#[inline(never)]
pub(crate) fn extend(out: &mut Vec<u8>, bytes: &[u8]) {
    out.extend_from_slice(bytes);
}

#[inline(never)]
pub(crate) fn append_char(out: &mut String, character: char) {
    append(out, character.encode_utf8(&mut [0; 4]));
}

/// Puts `values` in place of each `%` in `template`, in order.
#[inline(never)]
pub(crate) fn fill(template: &str, values: &[&str]) -> String {
    let mut out = String::new();
    let mut values = values.iter();
    for byte in template.bytes() {
        match byte {
            b'%' => append(&mut out, values.next().unwrap_or(&"")),
            _ => append_char(&mut out, char::from(byte)),
        }
    }
    out
}

/// A count with its noun: `1 rank`, or `7 ranks`.
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of some input, short enough to quote in a message.
#[inline(never)]
pub(crate) fn excerpt(input: &[u8]) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut out = String::new();
    let valid = input.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    for (count, character) in valid.chars().enumerate() {
        if count == MOST_CHARACTERS {
            append(&mut out, "...");
            break;
        }
        append_char(&mut out, character);
    }
    out
}

/// Replaces typographic spaces, dashes and quotes by what a keyboard would give.
#[inline(never)]
pub(crate) fn plain_typography(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        let plain = match character {
            '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' => ' ',
            '\u{205f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => ' ',
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}' => '-',
            '\u{2018}'..='\u{201f}' | '«' | '»' | '‹' | '›' => '"',
            '×' => 'x',
            '†' => '+',
            '‡' => '#',
            // Variation selectors, which follow a figurine typed as an emoji.
            '\u{fe0e}' | '\u{fe0f}' => continue,
            '…' | '½' | '‼' | '⁇' | '⁈' | '⁉' => {
                let spelled = match character {
                    '…' => "...",
                    '½' => "1/2",
                    '‼' => "!!",
                    '⁇' => "??",
                    '⁈' => "?!",
                    _ => "!?",
                };
                append(&mut out, spelled);
                continue;
            }
            other => other,
        };
        append_char(&mut out, plain);
    }
    out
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
    let (taken, rest) = text.split_at_checked(length).unwrap_or_default();
    *text = rest;
    taken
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
#[inline(never)]
pub(crate) fn is_one_of(text: &[u8], words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|word| word.len() == text.len() && word.iter().zip(text).all(|(a, b)| a.eq_ignore_ascii_case(b)))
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
