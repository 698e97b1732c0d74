//! The movetext of the export format (section 8.2 of the standard).

use super::lines::{Lines, needs_indent};
use super::options::WriteOptions;
use super::order::{Movetext, take_comment};
use crate::notation::{Language, Naming};
use crate::pgn::comment::{Braces, EvaluationUnit, in_pawns, push_tidy};
use crate::pgn::replay::Replay;
use crate::pgn::tape::{CLOSE, COMMENT, NAG, OPEN, TERMINATOR};
use crate::position::Position;
use crate::text::Ascii;
use crate::types::Color;

/// What `options` leave of a movetext, with its evaluations in pawns.
pub(super) fn select(whole: Movetext, unit: EvaluationUnit, options: &WriteOptions) -> Movetext {
    let is_all = options.comments && options.nags && options.variations;
    let mut kept = if is_all { whole } else { filter(&whole, options) };
    // Only an evaluation with a comma depends on the unit, and most games have no comma at all.
    if kept.comments.contains(&b',') {
        kept.comments = in_pawns(&kept.comments, unit);
    }
    kept
}

fn filter(whole: &Movetext, options: &WriteOptions) -> Movetext {
    let (mut kept, mut comments, mut depth) = (Movetext::default(), whole.comments.as_slice(), 0);
    for &entry in &whole.tape {
        depth += u32::from(entry == OPEN);
        let comment = (entry == COMMENT).then(|| take_comment(&mut comments));
        if (options.variations || depth == 0)
            && (options.nags || entry < NAG)
            && (options.comments || comment.is_none())
        {
            kept.tape.push(entry);
            if let Some(comment) = comment {
                kept.comments.extend_from_slice(comment);
                kept.comments.push(TERMINATOR);
            }
        }
        depth -= u32::from(entry == CLOSE);
    }
    kept
}

/// Returns how deep the variations nest.
pub(super) fn write(lines: &mut Lines, start: &Position, movetext: &Movetext, language: Language) -> usize {
    let (mut replay, mut nesting) = (Replay::new(start), 0);
    let (mut comments, mut braced) = (movetext.comments.as_slice(), Vec::new());
    // Black's move needs its number when something stands between it and White's.
    let mut is_interrupted = true;
    for (index, &entry) in movetext.tape.iter().enumerate() {
        let (turn, number) = (replay.position().turn(), replay.position().fullmoves());
        if let Some(san) = replay.step(entry, &movetext.tape[index + 1..]).map(Naming::san) {
            if turn == Color::White || is_interrupted {
                lines.add(digits(number).as_bytes());
                lines.join(turn.pick(".", "...").as_bytes());
            }
            match language {
                Language::English => lines.add(san.as_bytes()),
                _ => lines.add(language.translate(&san).as_bytes()),
            }
            is_interrupted = false;
            continue;
        }
        match entry {
            OPEN => {
                lines.open_bracket();
                nesting = nesting.max(replay.depth());
            }
            CLOSE => lines.close_bracket(),
            COMMENT => {
                braced.clear();
                braced.extend_from_slice(b"{ ");
                push_tidy(&mut braced, take_comment(&mut comments), Braces::Escape);
                if braced == b"{ " {
                    continue;
                }
                braced.extend_from_slice(b" }");
                lines.add_comment(&braced);
            }
            _ => {
                lines.add(b"$");
                lines.join(digits(u32::from(entry - NAG)).as_bytes());
            }
        }
        is_interrupted = true;
    }
    nesting
}

/// The same in as few bytes as can be: on one line, with no move numbers and no needless spaces.
pub(super) fn write_tightly(text: &mut Vec<u8>, start: &Position, movetext: &Movetext, language: Language) {
    let (mut replay, mut comments) = (Replay::new(start), movetext.comments.as_slice());
    for &entry in &movetext.tape {
        match (replay.step(entry, &[]).map(Naming::san), entry) {
            (Some(san), _) => {
                if !matches!(text.last(), Some(b'(' | b')' | b'}' | b'\n')) {
                    text.push(b' ');
                }
                text.extend_from_slice(language.translate(&san).as_bytes());
            }
            (_, OPEN) => text.push(b'('),
            (_, CLOSE) => text.push(b')'),
            (_, COMMENT) => {
                let mut tidy = Vec::new();
                push_tidy(&mut tidy, take_comment(&mut comments), Braces::Escape);
                text.push(b'{');
                for byte in tidy {
                    if text.ends_with(b"\n") && needs_indent(byte) {
                        text.push(b' ');
                    }
                    text.push(byte);
                }
                text.push(b'}');
            }
            _ => {
                text.push(b'$');
                text.extend_from_slice(digits(u32::from(entry - NAG)).as_bytes());
            }
        }
    }
}

fn digits(number: u32) -> Ascii<10> {
    let mut digits = Ascii::new();
    digits.push_number(number);
    digits
}
