//! Makes errors that say where in the text they are.

use crate::error::{Error, ErrorKind, Location};
use crate::pgn::tokens::{Flaw, LONGEST_WORD, Span, Token};
use crate::text::{counted, excerpt};

pub(super) fn located(error: Error, text: &[u8], Span { line, column, .. }: Span) -> Error {
    let mut error = error.prefixed(format_args!("Line {line}, column {column}"));
    error.details_mut().location = Some(Location { line, column, token: excerpt(text) });
    error
}

/// A fault in the PGN's structure, at `token`.
pub(super) fn invalid(message: &str, token: Token) -> Error {
    located(Error::new(ErrorKind::InvalidPgn, message), token.text, token.span)
}

/// The same, with a message that quotes the token between `before` and `after`.
pub(super) fn quoting(before: &str, token: Token, after: &str) -> Error {
    invalid(&format!("{before}'{}'{after}", excerpt(token.text)), token)
}

pub(super) fn past_limit(what: &str, limit: u32, unit: &str, token: Token) -> Error {
    let error =
        Error::new(ErrorKind::LimitExceeded, format!("{what} limit of {}", counted(limit as _, unit)));
    located(error, token.text, token.span)
}

pub(super) fn of_flaw(flaw: Flaw, token: Token, game_bytes: u32) -> Error {
    match flaw {
        Flaw::MalformedTag | Flaw::Bracketed => quoting("Malformed tag ", token, ""),
        Flaw::UnterminatedTag => quoting("Unterminated tag ", token, ""),
        Flaw::HtmlInTag => quoting("Malformed tag ", token, ": its quotes are HTML markup"),
        Flaw::Html => {
            quoting("", token, " is HTML markup: copy the text that the page shows, not its source")
        }
        Flaw::BadGlyph => quoting("The glyph ", token, " is not one of $0 to $255"),
        Flaw::StrayBrace => quoting("Comments are nested, and it is unclear which this ", token, " closes"),
        Flaw::MovesAfterResult => quoting("The moves go on at ", token, ", after a result or a stray '*'"),
        Flaw::UnclosedComment => invalid("The comment that opens here is not closed", token),
        Flaw::EndlessComment => past_limit(
            "The comment that opens here is not closed within the game's",
            game_bytes,
            "byte",
            token,
        ),
        Flaw::LongWord => past_limit("The word is longer than the", LONGEST_WORD, "byte", token),
        Flaw::LongTag | Flaw::LongGame => {
            past_limit("The game is longer than the", game_bytes, "byte", token)
        }
    }
}
