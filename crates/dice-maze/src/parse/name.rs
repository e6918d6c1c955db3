//! A maze's name. It is never altered, but what could surprise its author gets a warning.

use compact_str::CompactString;
use grid_core::text::memory::Shortage;
use grid_core::text::{Departures, Diagnostic, Fragment, Kind, Span, Text, is_invisible, lex};

const OLD_ENCODING: Kind = Kind::warning("name encoding");
const INVISIBLE: Kind = Kind::warning("invisible character");

/// About what `name` takes on the heap. A short one is held in the maze itself.
#[inline]
pub(super) fn heap_bytes(name: Fragment<'_>) -> usize {
    let len = name.bytes.len();
    if len > size_of::<CompactString>() { len } else { 0 }
}

/// The name as UTF-8.
#[inline]
pub(super) fn decode(name: Fragment<'_>) -> Result<CompactString, Shortage> {
    CompactString::try_new(String::from_utf8_lossy(name.bytes)).map_err(|_| Shortage::OutOfMemory)
}

pub(super) fn note_warnings(name: Fragment<'_>, text: &Text<'_>, departures: &mut Departures) {
    if name.bytes.iter().all(u8::is_ascii_graphic) {
        return;
    }
    if text.has_stray_byte(name.span()) {
        departures.add(OLD_ENCODING, || {
            Diagnostic::new(name.span(), "this name is not UTF-8; read it as Windows-1252")
                .help("if it looks wrong, save the file as UTF-8")
        });
    }
    // A blank can be seen between two words, but not at either end of a name.
    let indent_end = name.start + lex::prefix(name.bytes, lex::is_blank).len();
    let padding_start = name.start + lex::trim_end(name.bytes, lex::is_blank).len();
    for (span, c) in name.chars() {
        let is_at_an_end = span.start < indent_end || span.start >= padding_start;
        if is_at_an_end || is_invisible(c) {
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
