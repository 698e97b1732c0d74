//! Fills lines with words.

use crate::text::take_while;

const LONGEST_LINE: usize = 79;
const LONGEST_COMMAND_NAME: usize = 8;
const LONGEST_COMMAND_VALUE: usize = 60;

/// Each word is written behind a space, which becomes a line break if the word turns out not to fit.
/// That is known only when the next word begins, as a closing bracket may still join it.
pub(super) struct Lines {
    text: Vec<u8>,
    /// The width of the line, without its last word.
    line_width: usize,
    /// Where the last word starts in `text`.
    word_start: usize,
    word_width: usize,
    /// Whether the last word is an opening bracket, which the next one joins.
    is_opening: bool,
}

/// In UTF-16 units, as JavaScript measures a line.
fn width(text: &[u8]) -> usize {
    text.iter().copied().map(byte_width).sum()
}

fn byte_width(byte: u8) -> usize {
    usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)
}

impl Lines {
    /// Goes on after `text`, which ends with a line break.
    pub fn after(text: Vec<u8>) -> Lines {
        Lines { text, line_width: 0, word_start: 0, word_width: 0, is_opening: false }
    }

    pub fn add(&mut self, word: &[u8]) {
        if !std::mem::take(&mut self.is_opening) {
            self.place_word();
            if self.line_width > 0 {
                self.text.push(b' ');
            }
            self.word_start = self.text.len();
        }
        self.join(word);
    }

    /// Lengthens the last word.
    pub fn join(&mut self, text: &[u8]) {
        // Words are short, and for those a loop beats a copy in wasm.
        self.text.extend(text.iter().map(|&byte| {
            self.word_width += byte_width(byte);
            byte
        }));
    }

    pub fn open_bracket(&mut self) {
        self.add(b"(");
        self.is_opening = true;
    }

    pub fn close_bracket(&mut self) {
        if self.word_width >= LONGEST_LINE - 1 { self.add(b")") } else { self.join(b")") }
    }

    /// Adds a comment that is tidy and has its braces: `{ like this }`.
    pub fn add_comment(&mut self, mut comment: &[u8]) {
        let mut brace = "{ ".len();
        while let [first, rest @ ..] = comment {
            match first {
                b' ' => comment = rest,
                b'\n' => {
                    self.break_line();
                    comment = rest;
                }
                // Commands such as `[%clk 0:03:00]` stay in one piece, with the opening brace before them.
                _ => match comment.split_at(commands_end(comment, std::mem::take(&mut brace))) {
                    ([], _) => self.add(take_while(&mut comment, |byte| byte > b' ')),
                    (commands, rest) => {
                        self.add_commands(commands);
                        comment = rest;
                    }
                },
            }
        }
    }

    fn add_commands(&mut self, commands: &[u8]) {
        if commands.len() > LONGEST_LINE && width(commands) > LONGEST_LINE {
            commands.split(|&byte| byte == b' ').for_each(|part| self.add(part));
        } else {
            self.add(commands);
        }
    }

    /// Ends the last line, and adds a blank one.
    pub fn finish(mut self) -> Vec<u8> {
        self.break_line();
        self.break_line();
        self.text
    }

    fn break_line(&mut self) {
        self.place_word();
        self.text.push(b'\n');
        self.line_width = 0;
    }

    fn place_word(&mut self) {
        let word_width = std::mem::take(&mut self.word_width);
        if word_width == 0 {
            return;
        }
        if self.line_width > 0 {
            self.line_width += 1 + word_width;
            if self.line_width <= LONGEST_LINE {
                return;
            }
            self.text[self.word_start - 1] = b'\n';
        }
        self.line_width = word_width;
        // At the start of a line, some readers would take a comment's % for an escape and its [ for a tag.
        if matches!(self.text[self.word_start], b'%' | b'[') {
            self.text.insert(self.word_start, b' ');
            self.line_width += 1;
        }
    }
}

/// Where a run of short commands that starts at `start` ends, if a space follows it, or else 0.
fn commands_end(text: &[u8], start: usize) -> usize {
    let mut rest = &text[start..];
    while let Some(after) = after_short_command(rest) {
        rest = after;
        if rest.starts_with(b" ") {
            return text.len() - rest.len();
        }
    }
    0
}

fn after_short_command(text: &[u8]) -> Option<&[u8]> {
    let mut rest = text.strip_prefix(b"[%")?;
    let name = take_while(&mut rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    rest = rest.strip_prefix(b" ")?;
    let value = take_while(&mut rest, |byte| byte > b' ' && byte != b'[' && byte != b']');
    let is_short = (1..=LONGEST_COMMAND_NAME).contains(&name.len())
        && (1..=LONGEST_COMMAND_VALUE).contains(&width(value));
    rest.strip_prefix(b"]").filter(|_| is_short)
}
