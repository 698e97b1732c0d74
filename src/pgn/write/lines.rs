//! Fills lines with words.

const LONGEST_LINE: usize = 79;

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

/// At the start of a line, a comment's `[` would be taken for a tag, and by some readers its `%` for an escape.
pub(super) fn needs_indent(first: u8) -> bool {
    matches!(first, b'%' | b'[')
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
        // The opening brace stays with a command.
        let mut start = if comment.starts_with(b"{ [%") { "{ ".len() } else { 0 };
        while let [first, rest @ ..] = comment {
            match first {
                b' ' => comment = rest,
                b'\n' => {
                    self.break_line();
                    comment = rest;
                }
                _ => {
                    let word;
                    (word, comment) = comment.split_at(word_end(comment, std::mem::take(&mut start)));
                    if word.len() >= LONGEST_LINE && width(word) >= LONGEST_LINE {
                        word.split(|&byte| byte == b' ').for_each(|part| self.add(part));
                    } else {
                        self.add(word);
                    }
                }
            }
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
        if needs_indent(self.text[self.word_start]) {
            self.text.insert(self.word_start, b' ');
            self.line_width += 1;
        }
    }
}

/// Where the word at `start` ends. Text in square brackets, such as `[%clk 0:03:00]`, is part of one word.
fn word_end(text: &[u8], start: usize) -> usize {
    let mut is_in_brackets = false;
    let ends_word = |&byte: &u8| {
        is_in_brackets = byte == b'[' || is_in_brackets && byte != b']';
        byte == b'\n' || byte == b' ' && !is_in_brackets
    };
    text[start..].iter().position(ends_word).map_or(text.len(), |length| start + length)
}
