//! Putting other people's text into a message.

use std::borrow::Cow;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The most characters of input that a message quotes.
const QUOTED_CHARS: usize = 32;

/// Whether a character could command a terminal, reorder or hide text, or break an XML file.
#[inline]
#[must_use]
pub fn is_unprintable(c: char) -> bool {
    if c.is_ascii() {
        return c.is_control();
    }
    let breaks_a_line_or_xml = matches!(c, '\u{2028}' | '\u{2029}' | '\u{FFFE}' | '\u{FFFF}');
    let is_needed_by_scripts_or_emoji =
        matches!(c, '\u{180E}' | '\u{200C}' | '\u{200D}' | '\u{10000}'..);
    c.is_control() || breaks_a_line_or_xml || (is_formatting(c) && !is_needed_by_scripts_or_emoji)
}

/// Whether a character leaves no mark on the page, although it is not a blank.
#[must_use]
pub fn is_invisible(c: char) -> bool {
    // Unicode files these under marks, letters and symbols.
    let selects_a_variant =
        matches!(c, '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}');
    let is_filler = "\u{34F}\u{115F}\u{1160}\u{17B4}\u{17B5}\u{2800}\u{3164}\u{FFA0}".contains(c);
    selects_a_variant || is_filler || is_formatting(c) || (is_unprintable(c) && c != '\t')
}

/// Whether `c` is one of Unicode's format characters, other than the signs that some scripts draw.
fn is_formatting(c: char) -> bool {
    let is_drawn =
        matches!(c, '\u{600}'..='\u{605}' | '\u{6DD}'..='\u{8E2}' | '\u{11000}'..='\u{13FFF}');
    c.general_category() == GeneralCategory::Format && !is_drawn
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
pub fn quoted(input: impl AsRef<[u8]>) -> String {
    let input = String::from_utf8_lossy(input.as_ref());
    let mut chars = input.chars();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_mislead_is_escaped_and_what_writing_needs_is_not() {
        assert_eq!(printable("\x1B\u{9B}\u{AD}\u{202E}"), r"\u{1b}\u{9b}\u{ad}\u{202e}");
        assert_eq!(printable("\u{61C}\u{2028}\u{FFFF}"), r"\u{61c}\u{2028}\u{ffff}");
        let writing = "é 迷 👩\u{200D}🚀 🏴\u{E0067} ❤\u{FE0F} \u{6DD}";
        assert_eq!(printable(writing), writing);
        assert_eq!(quoted("\u{6DD}\u{200D}\u{3164}"), "`\u{6DD}\\u{200d}\\u{3164}`");
    }
}
