//! Puts a tape as it was read into the order of the export format.
//!
//! A file may have `1. e4 {a} (1. d4 (1. c4) d5) $1 {b}`, which is the tree of
//! `1. e4 $1 {a} {b} (1. d4 d5) (1. c4)`. The writer and JavaScript's tree both start from the second.

use crate::pgn::comment::{Braces, is_tidy, push_tidy};
use crate::pgn::tape::{CLOSE, COMMENT, NAG, OPEN, TERMINATOR};
use crate::text::take_while;

/// A tape and its comments. Each move is followed by its glyphs, its comments and its alternatives, in that
/// order. Each variation has a move and is closed. Comments are plain text, with no escapes.
#[derive(Default)]
pub(crate) struct Movetext {
    pub tape: Vec<u16>,
    pub comments: Vec<u8>,
}

/// What belongs to a move, in the order of writing. The move itself stands after the first.
#[derive(Clone, Copy)]
enum Part {
    CommentsBefore,
    Glyphs,
    Comments,
    Alternatives,
}

/// An entry in a linked list, which takes one at any place in constant time.
struct Link {
    entry: u16,
    /// For a comment, where its text starts.
    text: u32,
    /// The list starts at link 0, so 0 here means its end.
    next: u32,
}

/// A line that is open.
struct Line {
    /// The last link of each [`Part`] of the line's latest move.
    ends: [u32; 4],
    /// The line that takes the alternatives to that move. A variation's first move is itself an alternative,
    /// so it shares them with the move that it replaces.
    owner: usize,
}

struct Arranger {
    links: Vec<Link>,
    lines: Vec<Line>,
}

impl Arranger {
    fn insert_after(&mut self, link: u32, entry: u16, text: u32) -> u32 {
        let new = self.links.len() as u32;
        let next = std::mem::replace(&mut self.links[link as usize].next, new);
        self.links.push(Link { entry, text, next });
        new
    }

    fn append(&mut self, line: usize, part: Part, entry: u16, text: u32) -> u32 {
        let old = self.lines[line].ends[part as usize];
        let new = self.insert_after(old, entry, text);
        // Later parts that are still empty end where this one does.
        for end in self.lines[line].ends[part as usize..].iter_mut().filter(|end| **end == old) {
            *end = new;
        }
        new
    }

    fn open_variation(&mut self, line: usize, first_move: u16) {
        let owner = self.lines[line].owner;
        let [bracket, mv, _] =
            [OPEN, first_move, CLOSE].map(|entry| self.append(owner, Part::Alternatives, entry, 0));
        self.lines.push(Line { ends: [bracket, mv, mv, mv], owner });
    }
}

impl Movetext {
    /// From a tape and its comments as the reader made them.
    pub fn arranged(tape: &[u16], comments: &[u8]) -> Movetext {
        if is_one_ordered_line(tape) && (comments.is_empty() || is_tidy(comments, TERMINATOR)) {
            return Movetext { tape: tape.to_vec(), comments: comments.to_vec() };
        }
        let links = link_in_order(tape, comments);
        let mut movetext =
            Movetext { tape: Vec::with_capacity(links.len()), comments: Vec::with_capacity(comments.len()) };
        let mut link = &links[0];
        while link.next != 0 {
            link = &links[link.next as usize];
            movetext.tape.push(link.entry);
            if link.entry == COMMENT {
                let text = take_comment(&mut &comments[link.text as usize..]);
                push_tidy(&mut movetext.comments, text, Braces::Unescape);
                movetext.comments.push(TERMINATOR);
            }
        }
        movetext
    }
}

/// Whether there is no variation, and no glyph after a comment, as in most games of a database.
fn is_one_ordered_line(tape: &[u16]) -> bool {
    tape.iter().all(|&entry| entry != OPEN)
        && !tape.windows(2).any(|pair| pair[0] == COMMENT && pair[1] >= NAG)
}

/// Takes one comment and its terminator off the front of `comments`.
pub(crate) fn take_comment<'a>(comments: &mut &'a [u8]) -> &'a [u8] {
    let comment = take_while(comments, |byte| byte != TERMINATOR);
    *comments = comments.get(1..).unwrap_or_default();
    comment
}

fn link_in_order(tape: &[u16], comments: &[u8]) -> Vec<Link> {
    let mut list = Arranger { links: Vec::with_capacity(tape.len() + 1), lines: Vec::new() };
    list.links.push(Link { entry: 0, text: 0, next: 0 });
    list.lines.push(Line { ends: [0; 4], owner: 0 });
    let mut unread = comments;
    let (mut is_before_move, mut is_in_empty_variation) = (false, false);
    for (index, &entry) in tape.iter().enumerate() {
        let line = list.lines.len() - 1;
        match entry {
            COMMENT => {
                let part = if is_before_move { Part::CommentsBefore } else { Part::Comments };
                list.append(line, part, entry, (comments.len() - unread.len()) as u32);
                take_comment(&mut unread);
            }
            NAG.. => _ = list.append(line, Part::Glyphs, entry, 0),
            OPEN => match tape[index + 1..].iter().find(|&&next| next <= CLOSE) {
                Some(&first_move @ ..OPEN) => {
                    list.open_variation(line, first_move);
                    is_before_move = true;
                }
                // Its notes go to the move before it.
                _ => is_in_empty_variation = true,
            },
            CLOSE if is_in_empty_variation => is_in_empty_variation = false,
            CLOSE => list.lines.truncate(line.max(1)),
            _ if is_before_move => is_before_move = false,
            _ => {
                let mv = list.append(line, Part::Alternatives, entry, 0);
                list.lines[line] = Line { ends: [mv; 4], owner: line };
            }
        }
    }
    list.links
}
