//! Reads the names of squares, sides, pieces and languages. Each reads what its `Display` writes.

use super::language::Language;
use crate::error::{Error, ErrorKind};
use crate::text::excerpt;
use crate::types::{Color, Piece, Role, Square, Variant};
use std::fmt;
use std::str::FromStr;

fn not_a(what: &str, text: &str) -> Error {
    Error::new(ErrorKind::InvalidArgument, format!("'{}' is not a {what}", excerpt(text.as_bytes())))
}

fn only_byte(text: &str) -> Option<u8> {
    text.bytes().next().filter(|_| text.len() == 1)
}

impl FromStr for Square {
    type Err = Error;

    /// Reads a name such as `e4`, in either case.
    fn from_str(name: &str) -> Result<Square, Error> {
        let square = match *name.as_bytes() {
            [file, rank] => Square::from_ascii(file.to_ascii_lowercase(), rank),
            _ => None,
        };
        square.ok_or_else(|| not_a("square from a1 to h8", name))
    }
}

impl FromStr for Color {
    type Err = Error;

    /// Reads `white`, `black`, `w` or `b`, in either case.
    fn from_str(name: &str) -> Result<Color, Error> {
        let is_named = |color: &Color| {
            name.eq_ignore_ascii_case(color.name()) || name.eq_ignore_ascii_case(color.pick("w", "b"))
        };
        Color::ALL.into_iter().find(is_named).ok_or_else(|| not_a("side: white or black", name))
    }
}

impl FromStr for Role {
    type Err = Error;

    /// Reads the English name or letter, in either case.
    fn from_str(name: &str) -> Result<Role, Error> {
        let by_name = || Role::ALL.into_iter().find(|role| name.eq_ignore_ascii_case(role.name()));
        only_byte(name)
            .and_then(Role::from_letter)
            .or_else(by_name)
            .ok_or_else(|| not_a("kind of piece", name))
    }
}

impl FromStr for Piece {
    type Err = Error;

    /// Reads the FEN letter: upper case for White, lower case for Black.
    fn from_str(letter: &str) -> Result<Piece, Error> {
        only_byte(letter).and_then(Piece::from_letter).ok_or_else(|| not_a("piece's letter in FEN", letter))
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads the [code](Language::code).
    fn from_str(code: &str) -> Result<Language, Error> {
        Language::all()
            .find(|language| language.code() == code)
            .ok_or_else(|| not_a("code of a language with piece letters", code))
    }
}

impl FromStr for Variant {
    type Err = Error;

    /// Reads the [name](Variant::name).
    fn from_str(name: &str) -> Result<Variant, Error> {
        Variant::all().find(|variant| variant.name() == name).ok_or_else(|| not_a("variant", name))
    }
}

impl fmt::Display for Language {
    /// The [code](Language::code).
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
