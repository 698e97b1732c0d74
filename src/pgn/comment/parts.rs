//! Keeps a comment's words apart from its commands, so that either can be edited alone.

use super::command::{Command, unknown_shapes};
use super::syntax::{RawCommand, take_command};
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
    /// Each as it was written.
    pub(crate) commands: Vec<String>,
}

impl CommentParts {
    /// The parts of a comment. A command takes one space with it, so none is left over or lost.
    pub fn new(comment: &str) -> CommentParts {
        let (mut text, mut commands) = (Vec::new(), Vec::new());
        for mut rest in comment.as_bytes().split(|&byte| byte == TERMINATOR) {
            let mut words = Vec::new();
            while let Some((before, command)) = take_command(&mut rest) {
                words.extend_from_slice(before);
                commands.push(string(command.whole));
                match (words.last(), rest) {
                    (Some(&last), [] | [..=b' ', ..]) if is_blank(last) => _ = words.pop(),
                    (None, [..=b' ', after @ ..]) => rest = after,
                    _ => {}
                }
            }
            words.extend_from_slice(rest);
            if !text.is_empty() && !words.is_empty() {
                text.push(b' ');
            }
            text.append(&mut words);
        }
        CommentParts { text: unescaped(&text), commands }
    }

    /// Makes `command` the only one of its name. Arrows and squares of an unknown colour stay.
    pub fn set(&mut self, command: &Command) {
        let name = command.name();
        let place =
            self.commands.iter().position(|other| is_called(other, name)).unwrap_or(self.commands.len());
        let mut written = command.to_string();
        written.pop();
        for old in self.remove(name) {
            let operands = RawCommand::at_start(old.as_bytes()).map_or(&[][..], |old| old.operands);
            for word in unknown_shapes(name, operands) {
                written += if written.ends_with(' ') { "" } else { "," };
                written += &string(word);
            }
        }
        if !written.ends_with(' ') {
            self.commands.insert(place, written + "]");
        }
    }

    /// Takes out the commands with this name, such as `"clk"`, and returns them as they were written.
    pub fn remove(&mut self, name: &str) -> Vec<String> {
        self.commands.extract_if(.., |command| is_called(command, name)).collect()
    }
}

fn is_called(command: &str, name: &str) -> bool {
    RawCommand::at_start(command.as_bytes()).is_some_and(|command| command.name == name.as_bytes())
}

fn string(text: &[u8]) -> String {
    str::from_utf8(text).unwrap_or_default().into()
}

/// Whether `text` starts with `&#37;`, or with that escaped any number of times.
fn names_percent(text: &[u8]) -> bool {
    let Some(mut rest) = text.strip_prefix(b"&") else { return false };
    while let Some(after) = rest.strip_prefix(b"#38;") {
        rest = after;
    }
    rest.starts_with(b"#37;")
}

fn escaped(mut text: &[u8]) -> String {
    let mut out = Vec::new();
    while let [first, rest @ ..] = text {
        let (piece, rest): (&[u8], _) = match text {
            [b'[', b'%', rest @ ..] => (b"[&#37;", rest),
            [b'[', _, after @ ..] if names_percent(rest) => (b"[&#38;", after),
            [TERMINATOR, ..] => (b" ", rest),
            _ => (std::slice::from_ref(first), rest),
        };
        out.extend_from_slice(piece);
        text = rest;
    }
    string(&out)
}

fn unescaped(mut text: &[u8]) -> String {
    let mut out = Vec::new();
    while let [first, rest @ ..] = text {
        let (piece, rest): (&[u8], _) = match text {
            [b'[', b'&', b'#', b'3', b'7', b';', after @ ..] => (b"[%", after),
            [b'[', b'&', b'#', b'3', b'8', b';', after @ ..] if names_percent(rest) => (b"[&", after),
            _ => (std::slice::from_ref(first), rest),
        };
        out.extend_from_slice(piece);
        text = rest;
    }
    string(&out)
}

impl Display for CommentParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escaped(self.text.as_bytes()))?;
        for (index, command) in self.commands.iter().enumerate() {
            f.write_str(if index == 0 && self.text.is_empty() { "" } else { " " })?;
            f.write_str(command)?;
        }
        Ok(())
    }
}
