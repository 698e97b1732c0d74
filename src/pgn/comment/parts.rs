//! Keeps a comment's words apart from its commands, so that either can be edited alone.

use super::command::{Command, unknown_shapes};
use super::syntax::{operands_of, take_command};
use super::text::names_entity;
use crate::pgn::tape::TERMINATOR;
use crate::text::is_blank;
use std::fmt::{self, Display};

/// A comment taken apart. `Display` puts it together: the text, and then the commands.
///
/// ```
/// use quintessence_chess::pgn::{Command, CommentParts};
/// use std::time::Duration;
///
/// let mut parts = CommentParts::new("[%clk 0:02:59] quick");
/// assert_eq!(parts.text, "quick");
/// parts.text = "no [%clk 0:00:01]".into();
/// parts.set(&Command::Clock(Duration::from_secs(60)));
/// assert_eq!(parts.to_string(), "no [&#37;clk 0:00:01] [%clk 0:01:00]");
/// assert_eq!(CommentParts::new(&parts.to_string()), parts);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CommentParts {
    /// The words, with their white space. Whatever they are, they make no command: `[%` is written `[&#37;`.
    pub text: String,
    /// As they were written, each behind a space.
    commands: Vec<u8>,
}

impl CommentParts {
    /// The parts of a comment. A command takes one space with it, so none is left over or lost.
    pub fn new(comment: &str) -> CommentParts {
        let (mut text, mut commands) = (Vec::new(), Vec::new());
        for mut rest in comment.as_bytes().split(|&byte| byte == TERMINATOR) {
            let mut words = Vec::new();
            while let Some((before, command)) = take_command(&mut rest) {
                words.extend_from_slice(before);
                push_after(&mut commands, b" ", command.whole);
                match (words.last(), rest) {
                    (Some(&last), [] | [..=b' ', ..]) if is_blank(last) => _ = words.pop(),
                    (None, [..=b' ', after @ ..]) => rest = after,
                    _ => {}
                }
            }
            words.extend_from_slice(rest);
            let gap: &[u8] = if text.is_empty() || words.is_empty() { b"" } else { b" " };
            push_after(&mut text, gap, &words);
        }
        CommentParts { text: string(&respelled(&text, Escapes::Undo)).into(), commands }
    }

    /// Makes `command` the only one of its name. Arrows and squares of an unknown colour stay.
    pub fn set(&mut self, command: &Command) {
        let (name, mut written) = (command.name(), command.to_string().into_bytes());
        written.pop();
        for word in operands_of(&self.commands, name).flat_map(|operands| unknown_shapes(name, operands)) {
            let comma: &[u8] = if written.ends_with(b" ") { b"" } else { b"," };
            push_after(&mut written, comma, word);
        }
        written.push(b']');
        self.replace(name, Some(&written[..]).filter(|written| !written.ends_with(b" ]")));
    }

    /// Takes out the commands with this name, such as `"clk"`.
    pub fn remove(&mut self, name: &str) {
        self.replace(name, None);
    }

    /// The new command takes the place of the first, so that to set a value again changes nothing.
    fn replace(&mut self, name: &str, mut new: Option<&[u8]>) {
        let all = std::mem::take(&mut self.commands);
        let mut rest = all.as_slice();
        while let Some((_, old)) = take_command(&mut rest) {
            if let Some(kept) = if old.name == name.as_bytes() { new.take() } else { Some(old.whole) } {
                push_after(&mut self.commands, b" ", kept);
            }
        }
        if let Some(new) = new {
            push_after(&mut self.commands, b" ", new);
        }
    }
}

fn push_after(out: &mut Vec<u8>, gap: &[u8], text: &[u8]) {
    out.extend_from_slice(gap);
    out.extend_from_slice(text);
}

pub(crate) fn string(text: &[u8]) -> &str {
    str::from_utf8(text).unwrap_or_default()
}

/// Text that makes no command, whatever it holds.
pub(crate) fn as_words(text: &[u8]) -> Vec<u8> {
    respelled(text, Escapes::Make)
}

#[derive(Clone, Copy)]
enum Escapes {
    Make,
    Undo,
}

/// After a `[`, a `%` is stored as `&#37;`, and an `&` that would read as the start of that as `&#38;`.
fn respelled(mut text: &[u8], escapes: Escapes) -> Vec<u8> {
    let mut out = Vec::new();
    while let [first, rest @ ..] = text {
        let (piece, rest): (&[u8], _) = match (text, escapes) {
            ([b'[', b'%', rest @ ..], Escapes::Make) => (b"[&#37;", rest),
            ([b'[', b'&', rest @ ..], Escapes::Make) if names_entity(rest, b"#37;") => (b"[&#38;", rest),
            ([b'[', b'&', b'#', b'3', digit, b';', after @ ..], Escapes::Undo)
                if names_entity(&rest[1..], b"#37;") =>
            {
                (if *digit == b'7' { b"[%" } else { b"[&" }, after)
            }
            ([TERMINATOR, ..], _) => (b" ", rest),
            _ => (std::slice::from_ref(first), rest),
        };
        out.extend_from_slice(piece);
        text = rest;
    }
    out
}

impl Display for CommentParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let commands = if self.text.is_empty() { self.commands.trim_ascii_start() } else { &self.commands };
        f.write_str(string(&respelled(self.text.as_bytes(), Escapes::Make)))?;
        f.write_str(string(commands))
    }
}
