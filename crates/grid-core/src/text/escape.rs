//! Putting other people's text into a message.

use std::borrow::Cow;

use super::lex;

/// The most characters of input that a message quotes.
const QUOTED_CHARS: usize = 32;

/// Whether a character could command a terminal, reorder or hide text, or break an XML file.
#[inline]
#[must_use]
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Whether a character leaves no mark on the page, although it is not a blank.
///
/// These are the unprintable characters, Unicode's "default ignorable" ones, and the empty Braille
/// cell. Some scripts and emoji need a few of them, so they are not all unprintable.
#[must_use]
pub fn is_invisible(c: char) -> bool {
    let is_ignorable = matches!(
        c,
        '\u{34F}'
            | '\u{115F}'..='\u{1160}'
            | '\u{17B4}'..='\u{17B5}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}'
            | '\u{2060}'..='\u{206F}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FFA0}'
            | '\u{FFF0}'..='\u{FFFB}'
            | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}'
            | '\u{E0000}'..='\u{E0FFF}'
    );
    is_ignorable || (is_unprintable(c) && c != '\t')
}

/// `text` with each unprintable character written as an escape, such as `\u{1b}`.
#[must_use]
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        Cow::Owned(escaped(text, is_unprintable))
    } else {
        Cow::Borrowed(text)
    }
}

/// The beginning of `input` in backticks, with each character that could not be seen escaped.
#[must_use]
pub fn quoted(input: &[u8]) -> String {
    let mut chars = lex::chars(input).map(|(_, c)| c);
    let head: String = chars.by_ref().take(QUOTED_CHARS).collect();
    let shown = escaped(&head, |c| is_unprintable(c) || is_invisible(c));
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("`{shown}{more}`")
}

fn escaped(text: &str, needs_escape: impl Fn(char) -> bool) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if needs_escape(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `1 row`, `2 rows`.
#[must_use]
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `1,234,567`.
#[must_use]
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
