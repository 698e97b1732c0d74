//! Makes sense of what stands in square brackets.

use super::extents::{ends_with_entity, is_name_byte, opening_before};
use super::spellings::{self, DOUBLE_QUOTES, SINGLE_QUOTES};
use super::token::{Fault, Kind, Span, Token};
use crate::text::{is_blank, take_while, trim_end};

/// The standard's longest symbol. It also bounds the cost of comparing names.
pub(super) const LONGEST_NAME: usize = 255;

/// Without the blanks at its ends, and the no-break spaces of text from a web page.
fn trim(mut text: &[u8]) -> &[u8] {
    while let [..=b' ', rest @ ..]
    | [0xc2, 0xa0, rest @ ..]
    | [rest @ .., ..=b' ']
    | [rest @ .., 0xc2, 0xa0] = text
    {
        text = rest;
    }
    text
}

/// Reads UTF-8 that starts with `[`. Returns whether it was more than a forum's markup.
pub(crate) fn read(text: &[u8], span: Span, emit: &mut dyn FnMut(Token)) -> bool {
    let text = trim_end(text, is_blank);
    let inside = text[1..].strip_suffix(b"]");
    let mut rest = trim(inside.unwrap_or(&text[1..]));
    if inside.is_some()
        && let Some(name) = markup_name(rest)
    {
        if spellings::is_fence(name) {
            emit(Token::new(Kind::Fence, text, span));
        }
        return false;
    }

    if matches!(inside, Some(b"#" | b"D")) {
        emit(Token::new(Kind::Glyph(spellings::DIAGRAM), text, span));
        return true;
    }

    let name = take_while(&mut rest, is_name_byte);
    let written = trim(rest);
    let has_name = inside.is_some() && (1..=LONGEST_NAME).contains(&name.len());
    let has_quote = str::from_utf8(written).is_ok_and(|written| written.contains(DOUBLE_QUOTES));
    let is_html = written.starts_with(b"&") && ends_with_entity(written);
    let bare_name = name.strip_suffix(b":").filter(|name| spellings::is_known_tag(name)).unwrap_or(name);
    let is_unquoted =
        !has_quote && !is_html && !written.is_empty() && written.len() < rest.len() && is_word(bare_name);
    if has_name
        && let Some(value) = between_quotes(written).or_else(|| after_lone_quote(written)).and_then(unescaped)
    {
        emit(Token { kind: Kind::Tag, text: name, value: &value, span });
    } else if has_name
        && is_unquoted
        && let Some(value) = unescaped(written)
    {
        emit(Token { kind: Kind::UnquotedTag, text: bare_name, value: &value, span });
    } else {
        let is_cut_off = inside.is_none() && written.is_empty();
        let is_vital = spellings::is_vital_tag(take_while(&mut { name }, |byte| byte.is_ascii_alphabetic()));
        let fault = match inside {
            _ if is_html => Fault::HtmlInTag,
            _ if !has_quote && !is_cut_off && !is_vital => Fault::Bracketed,
            Some(_) => Fault::MalformedTag,
            None => Fault::UnterminatedTag,
        };
        emit(Token::new(Kind::Fault(fault), text, span));
    }
    true
}

/// Whether a name is a word with a capital, as those of tags are.
fn is_word(name: &[u8]) -> bool {
    spellings::is_known_tag(name)
        || matches!(name, [b'A'..=b'Z', rest @ ..] if rest.iter().all(u8::is_ascii_alphabetic))
}

/// The name in `pgn`, `/pgn`, `quote="Venn"` or `pgn height=400`, if a forum uses it.
fn markup_name(inside: &[u8]) -> Option<&[u8]> {
    let mut rest = inside.strip_prefix(b"/").unwrap_or(inside);
    let name = take_while(&mut rest, |byte| byte.is_ascii_alphabetic());
    let has_value = !rest.is_empty();
    take_while(&mut rest, |byte| is_blank(byte) || byte.is_ascii_alphabetic());
    let is_known = spellings::is_fence(name) || spellings::is_style(name);
    (is_known && (!has_value || rest.starts_with(b"="))).then_some(name)
}

fn between_quotes(written: &[u8]) -> Option<&[u8]> {
    let mut characters = str::from_utf8(written).ok()?.chars();
    let ends = [characters.next()?, characters.next_back()?];
    let are = |quotes: &[char]| ends.iter().all(|end| quotes.contains(end));
    let value = characters.as_str().as_bytes();
    // French sets a space inside its quotes.
    (are(&DOUBLE_QUOTES) || are(&SINGLE_QUOTES)).then_some(if ends[0] == '«' { trim(value) } else { value })
}

/// A value that lacks its closing quote, and has no other that might be it.
fn after_lone_quote(written: &[u8]) -> Option<&[u8]> {
    let value = str::from_utf8(written).ok()?.strip_prefix(DOUBLE_QUOTES)?;
    (!value.contains(DOUBLE_QUOTES)).then_some(value.as_bytes())
}

/// Inner quotes need no escape, unless they would open the value of a second tag.
fn unescaped(mut written: &[u8]) -> Option<Vec<u8>> {
    let mut value = Vec::new();
    while let [b'\\', byte @ (b'\\' | b'"'), rest @ ..] | [byte, rest @ ..] = written {
        if written[0] == b'"' && opening_before(&value).is_some() {
            return None;
        }
        value.push(*byte);
        written = rest;
    }
    Some(value)
}
