//! What a caller may choose about reading.

use super::encoding::Encoding;

/// Bounds on one game. Past any of them that game gets an error, and reading goes on with the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The bytes of a game, with its tags and comments. At most 2<sup>30</sup> counts.
    pub game_bytes: u32,
    /// How deep variations may nest.
    pub nesting: u32,
    /// The number of tags.
    pub tags: u32,
    /// The bytes of one tag's name and value.
    pub tag_bytes: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { game_bytes: 16 << 20, nesting: 1024, tags: 1024, tag_bytes: 64 << 10 }
    }
}

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Skips moves and comments, without checking them.
    pub tags_only: bool,
    /// How bytes stand for text.
    pub encoding: Encoding,
    /// Bounds on one game.
    pub limits: Limits,
}
