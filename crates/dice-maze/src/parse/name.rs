//! A maze's name. It is never altered, but what could surprise its author gets a warning.

use grid_core::text::lex::Fragment;
use grid_core::text::{Departures, Diagnostic, Kind, Span, Text, is_invisible};

const OLD_ENCODING: Kind = Kind::warning("name encoding");
const INVISIBLE: Kind = Kind::warning("invisible character");

pub(super) fn note_warnings(name: Fragment<'_>, text: &Text<'_>, departures: &mut Departures) {
    if name.text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return;
    }
    if text.is_windows_1252() && !name.text.is_ascii() {
        departures.add(OLD_ENCODING, || {
            Diagnostic::new(name.span(), "the file is not UTF-8; read this name as Windows-1252")
                .help("if it looks wrong, save the file as UTF-8")
        });
    }
    // A blank can be seen between two words, but not at either end of a name.
    let trimmed = name.part(name.text.trim()).span();
    for (span, c) in name.chars() {
        if !trimmed.contains(&span.start) || is_invisible(c) {
            departures.add(INVISIBLE, || invisible(span, c));
        }
    }
}

fn invisible(span: Span, c: char) -> Diagnostic {
    let code = u32::from(c);
    let message = format!("this name holds an invisible character, U+{code:04X} ({})", describe(c));
    Diagnostic::new(span, message)
        .help("it is printed with the name; retype the name if it does not belong")
}

fn describe(c: char) -> &'static str {
    match c {
        '\u{A0}' => "no-break space",
        '\u{AD}' => "soft hyphen",
        '\u{200B}' => "zero width space",
        '\u{200C}' => "zero width non-joiner",
        '\u{200D}' => "zero width joiner",
        '\u{2060}' => "word joiner",
        '\u{FEFF}' => "byte-order mark",
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            "a mark of text direction"
        }
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => "a variation selector",
        _ if c.is_control() => "a control character",
        _ if c.is_whitespace() => "a kind of space",
        _ => "a formatting character",
    }
}
