//! Turns the bytes of a file into UTF-8. Every choice between encodings is made here.

use std::borrow::Cow;

/// How bytes stand for text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-16 if the first two bytes show it, and otherwise UTF-8. A tag, comment or word that is not
    /// valid UTF-8 is read as Windows-1252, which covers Latin-1, so files joined from both read well.
    #[default]
    Detect,
    /// UTF-8. A bad byte becomes U+FFFD.
    Utf8,
    /// UTF-16, low byte first.
    Utf16Le,
    /// UTF-16, high byte first.
    Utf16Be,
    /// Windows-1252, even where the bytes would be valid UTF-8.
    Windows1252,
}

/// Windows-1252's characters 0x80 to 0x9F. The rest are those of Latin-1.
const WINDOWS_1252: [u16; 32] = [
    0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0x8d,
    0x17d, 0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122, 0x161, 0x203a,
    0x153, 0x9d, 0x17e, 0x178,
];

fn from_windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| {
        let special = WINDOWS_1252.get(usize::from(byte).wrapping_sub(0x80));
        special.and_then(|&unit| char::from_u32(unit.into())).unwrap_or(byte.into())
    };
    bytes.iter().map(character).collect()
}

impl Encoding {
    /// One token of what a [`Transcoder`] gave, which leaves UTF-8 unchecked.
    pub(super) fn decode_token(self, bytes: &[u8]) -> Cow<'_, str> {
        match String::from_utf8_lossy(bytes) {
            Cow::Owned(_) if self == Encoding::Detect => from_windows_1252(bytes).into(),
            text => text,
        }
    }
}

/// Converts chunks, and carries over a character that a chunk cuts in two.
pub(super) struct Transcoder {
    encoding: Encoding,
    unread: Vec<u8>,
    converted: Vec<u8>,
}

impl Transcoder {
    pub fn new(encoding: Encoding) -> Transcoder {
        Transcoder { encoding, unread: Vec::new(), converted: Vec::new() }
    }

    /// The encoding, if the first bytes have shown it by now, and the UTF-8.
    pub fn convert<'a>(&'a mut self, bytes: &'a [u8]) -> (Encoding, &'a [u8]) {
        if self.encoding == Encoding::Utf8 {
            return (Encoding::Utf8, bytes);
        }
        self.unread.extend_from_slice(bytes);
        if self.encoding == Encoding::Detect {
            self.encoding = match self.unread[..] {
                [] | [_] => return (Encoding::Detect, &[]),
                [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16Le,
                [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16Be,
                _ => Encoding::Utf8,
            };
        }
        let bytes = std::mem::take(&mut self.unread);
        self.converted = match self.encoding {
            Encoding::Utf16Le | Encoding::Utf16Be => self.convert_utf16(&bytes).into_bytes(),
            Encoding::Windows1252 => from_windows_1252(&bytes).into_bytes(),
            Encoding::Utf8 | Encoding::Detect => bytes,
        };
        (self.encoding, &self.converted)
    }

    fn convert_utf16(&mut self, bytes: &[u8]) -> String {
        let unit = if self.encoding == Encoding::Utf16Le { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| matches!(last, 0xd800..0xdc00));
        self.unread.extend_from_slice(&bytes[2 * units.len()..]);
        String::from_utf16_lossy(&units)
    }

    /// What is left where the bytes stop: an input of one byte, or a mark for half a character.
    pub fn flush(&mut self) -> &[u8] {
        self.converted = std::mem::take(&mut self.unread);
        match self.encoding {
            _ if self.converted.is_empty() => {}
            Encoding::Detect => self.encoding = Encoding::Utf8,
            _ => self.converted = "\u{fffd}".into(),
        }
        &self.converted
    }
}
