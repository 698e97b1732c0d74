//! Makes errors that say where in the text they are.

use crate::error::{Error, ErrorKind, Location};
use crate::pgn::tokens::{Fault, LONGEST_WORD, Span, Token};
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

pub(super) fn of_fault(fault: Fault, token: Token, game_bytes: u32) -> Error {
    match fault {
        Fault::MalformedTag | Fault::Bracketed => quoting("Malformed tag ", token, ""),
        Fault::UnterminatedTag => quoting("Unterminated tag ", token, ""),
        Fault::HtmlInTag => quoting("Malformed tag ", token, ": its quotes are HTML markup"),
        Fault::Html => {
            quoting("", token, " is HTML markup: copy the text that the page shows, not its source")
        }
        Fault::BadGlyph => quoting("The glyph ", token, " is not one of $0 to $255"),
        Fault::StrayBrace => quoting("Comments are nested, and it is unclear which this ", token, " closes"),
        Fault::MovesAfterResult => quoting("The moves go on at ", token, ", after a result or a stray '*'"),
        Fault::UnclosedComment => invalid("The comment that opens here is not closed", token),
        Fault::EndlessComment => past_limit(
            "The comment that opens here is not closed within the game's",
            game_bytes,
            "byte",
            token,
        ),
        Fault::LongWord => past_limit("The word is longer than the", LONGEST_WORD, "byte", token),
        Fault::LongTag | Fault::LongGame => {
            past_limit("The game is longer than the", game_bytes, "byte", token)
        }
    }
}
