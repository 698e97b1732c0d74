//! What the token stage gives.

use crate::text::Prefix;

/// Where a token stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// In bytes of UTF-8, for the limits. They wrap, so only their differences mean anything.
    pub start: u32,
    pub end: u32,
    /// In the input's own [`Unit`], for a game's range. The tokens of one word share the word's.
    pub from: u64,
    pub to: u64,
    pub line: u32,
    pub column: u32,
    /// Whether no token stands before it on its line.
    pub opens_line: bool,
}

/// What the input was made of before it became UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Byte,
    /// A code unit of UTF-16. Each byte of Windows-1252 makes one.
    Utf16,
}

impl Unit {
    pub(super) fn count(self, text: &[u8]) -> u64 {
        let count = match self {
            Unit::Byte => text.len(),
            Unit::Utf16 => characters(text) + text.iter().filter(|&&byte| byte >= 0xf0).count(),
        };
        count as u64
    }
}

/// The number of characters in UTF-8.
pub(super) fn characters(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

impl Span {
    /// Where `text` stands if it starts here. This span then starts after it.
    pub(super) fn take(&mut self, text: &[u8]) -> Span {
        let taken = Span { end: self.start.wrapping_add(text.len() as u32), ..*self };

        (self.start, self.column, self.opens_line) =
            (taken.end, self.column.wrapping_add(characters(text) as u32), false);
        taken
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    /// UTF-8: a tag's name, what a comment holds, or else the token as it was written.
    pub text: &'a [u8],
    /// A tag's value, without escapes, or all that stands between a comment's braces.
    pub value: &'a [u8],
    pub span: Span,
}

impl<'a> Token<'a> {
    pub fn new(kind: Kind, text: &'a [u8], span: Span) -> Token<'a> {
        Token { kind, text, value: &[], span }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Tag,
    /// `[Name value]`, which may as well be a heading or a remark.
    UnquotedTag,
    /// Never empty, and without white space at its ends.
    Comment,
    /// `12`, `12.` or `12...`. For dots alone the value is 0.
    Number {
        value: u32,
        dots: u32,
    },
    /// A move, or a word that can be nothing else.
    Word,
    Glyph(u8),
    /// A glyph whose `+` may be a check mark instead, and the glyph that is then left: `Qh5+=`.
    GlyphOrCheck(u8, u8),
    /// A glyph that is a lone capital, and so may be the piece of the move after it instead.
    Letter(u8),
    Open,
    Close,
    /// A result, in its usual spelling.
    Result(&'static str),
    /// Markup around a pasted game, such as a code fence.
    Fence,
    /// A line with no token on it has ended. One such line may be told of more than once.
    BlankLine,
    Fault(Fault),
    /// The input ends.
    End,
}

impl Kind {
    /// Whether the text was meant for a tag.
    pub fn is_tag(self) -> bool {
        use Fault::{HtmlInTag, LongTag, MalformedTag, UnterminatedTag};
        matches!(
            self,
            Kind::Tag | Kind::UnquotedTag | Kind::Fault(MalformedTag | UnterminatedTag | HtmlInTag | LongTag)
        )
    }
}

/// A token in its commonest form, without its place.
#[derive(Clone, Copy)]
pub(crate) enum Plain<'a> {
    Tag {
        name: Prefix<'a>,
        value: Prefix<'a>,
    },
    Comment(Prefix<'a>),
    Number {
        value: u32,
        dots: u32,
    },
    /// The first `length` bytes of `head`, from 1 to 7 of them. They are not looked into, and are one token only
    /// if they are a bare move, or all letters and digits.
    Word {
        head: &'a [u8; 8],
        length: usize,
    },
    Glyph(u8),
}

/// Takes tokens.
pub(crate) trait Sink {
    fn take(&mut self, token: Token);

    /// How many bytes from `offset` on may come to `take_plain`. That holds until the next `take`.
    fn plain_room(&self, offset: u32) -> u32;

    /// A short cut to the same effect. It may decline, and change nothing: the token then comes to `take`.
    fn take_plain(&mut self, token: Plain) -> bool;

    /// Text that is not blank goes on to here, in the input's units. Plain tokens and skipped text have no span.
    fn reach(&mut self, to: u64);
}

/// What is wrong with some text, whatever the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    MalformedTag,
    UnterminatedTag,
    /// Text in square brackets that does not look like a tag.
    Bracketed,
    Html,
    /// A tag whose quotes are HTML entities.
    HtmlInTag,
    BadGlyph,
    /// A `}` where it is not clear which comment it closes.
    StrayBrace,
    UnclosedComment,
    /// A comment that is still open after as many bytes as a game may have.
    EndlessComment,
    LongWord,
    /// A tag that is longer than a game may be.
    LongTag,
    LongGame,
    MovesAfterResult,
}

impl Fault {
    /// Whether it leaves in doubt where lines and games end.
    pub fn is_fatal(self) -> bool {
        matches!(self, Fault::UnclosedComment | Fault::EndlessComment | Fault::LongWord | Fault::LongGame)
    }
}

/// No move is this long, but a run of moves joined by no-break spaces is one word until it is decoded.
pub(crate) const LONGEST_WORD: u32 = 256 << 10;
