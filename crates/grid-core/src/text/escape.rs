//! Putting other people's text into a message.

use std::borrow::Cow;

use super::lex;

/// The most characters of input that a message quotes.
const QUOTED_CHARS: usize = 32;

/// Whether a character could command a terminal, reorder or hide text, or break an XML file.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// `text` with each unprintable character written as an escape, such as `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if is_unprintable(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    Cow::Owned(safe)
}

/// The beginning of `input`, printable and in backticks.
pub fn quoted(input: &[u8]) -> String {
    let mut chars = lex::chars(input).map(|(_, c)| c);
    let head: String = chars.by_ref().take(QUOTED_CHARS).collect();
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("`{}{more}`", printable(&head))
}

/// `1 row`, `2 rows`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
