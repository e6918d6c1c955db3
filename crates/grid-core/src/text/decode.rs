//! The one place where bytes become text.
//!
//! A file is UTF-8, unless a byte-order mark says that it is UTF-16. A line with a stray byte,
//! which is part of no character, is Windows-1252. The mark and a last Ctrl-Z are dropped.

use std::borrow::Cow;

use encoding_rs::{CoderResult, Encoding, UTF_8, WINDOWS_1252};

use super::Span;

const CTRL_Z: char = '\x1A';

/// A file's text, and how it was saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Decoded<'b> {
    pub(super) text: Cow<'b, str>,
    /// The parts of the text that had stray bytes, in order.
    pub(super) strays: Cow<'b, [Span]>,
    pub(super) marked_as: Option<&'static Encoding>,
    pub(super) had_ctrl_z: bool,
}

/// Decodes `file`. Valid UTF-8 is borrowed. Anything else is copied, and there is no result if the
/// copy needs more than `room` bytes, or more than the system has.
pub(super) fn decode(file: &[u8], room: usize) -> Option<Decoded<'_>> {
    let mark = Encoding::for_bom(file);
    let (encoding, mark_len) = mark.unwrap_or((UTF_8, 0));
    let body = &file[mark_len..];
    let mut decoded = match str::from_utf8(body) {
        Ok(text) if encoding == UTF_8 => Decoded { text: text.into(), ..Decoded::default() },
        _ => copy(body, encoding, room)?,
    };
    decoded.marked_as = mark.map(|_| encoding);
    if let Some(len) = decoded.text.trim_ascii_end().strip_suffix(CTRL_Z).map(str::len) {
        decoded.had_ctrl_z = true;
        match &mut decoded.text {
            Cow::Borrowed(text) => *text = &text[..len],
            Cow::Owned(text) => text.truncate(len),
        }
    }
    Some(decoded)
}

/// It is measured first, since a buffer for the worst case would be three times the usual need.
fn copy(body: &[u8], encoding: &'static Encoding, room: usize) -> Option<Decoded<'static>> {
    let mut len = 0;
    let mut stray_runs = 0;
    for_each_run(body, encoding, |run, is_stray| {
        len += run.len();
        stray_runs += usize::from(is_stray);
    });
    if len + stray_runs * size_of::<Span>() > room {
        return None;
    }

    let mut text = String::new();
    let mut strays = Vec::new();
    text.try_reserve_exact(len).ok()?;
    strays.try_reserve_exact(stray_runs).ok()?;
    for_each_run(body, encoding, |run, is_stray| {
        if is_stray {
            strays.push(text.len()..text.len() + run.len());
        }
        text.push_str(run);
    });
    Some(Decoded { text: text.into(), strays: strays.into(), ..Decoded::default() })
}

/// Calls `on_run` with each part of the text in turn, and whether it had stray bytes. In UTF-16
/// those become U+FFFD.
fn for_each_run(body: &[u8], encoding: &'static Encoding, mut on_run: impl FnMut(&str, bool)) {
    if encoding != UTF_8 {
        return decode_in_runs(body, encoding, on_run);
    }
    for line in body.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        match str::from_utf8(line) {
            Ok(line) => on_run(line, false),
            Err(_) => decode_in_runs(line, WINDOWS_1252, |run, _| on_run(run, true)),
        }
    }
}

fn decode_in_runs(
    mut body: &[u8],
    encoding: &'static Encoding,
    mut on_run: impl FnMut(&str, bool),
) {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut run = String::with_capacity(1 << 12);
    loop {
        run.clear();
        let (result, read, has_strays) = decoder.decode_to_string(body, &mut run, true);
        on_run(&run, has_strays);
        body = &body[read..];
        if result == CoderResult::InputEmpty {
            return;
        }
    }
}

impl Decoded<'_> {
    /// Whether some of `span` was read as Windows-1252, and is not ASCII.
    pub(super) fn has_stray_byte(&self, span: Span) -> bool {
        let first = self.strays.partition_point(|run| run.end <= span.start);
        self.strays.get(first).is_some_and(|run| run.start < span.end)
            && !self.text[span].is_ascii()
    }

    /// The memory that it holds, beside the file's.
    pub(super) fn copied_bytes(&self) -> usize {
        match &self.text {
            Cow::Borrowed(_) => 0,
            Cow::Owned(text) => text.len() + size_of_val(&*self.strays),
        }
    }
}

/// A program's output as text, whatever its bytes are. One that is all blanks is empty.
///
/// Valid UTF-8 stays where it lies. Anything else is copied, if the copy fits in `room` bytes.
#[must_use]
pub fn decode_output(mut bytes: Vec<u8>, room: usize) -> Option<String> {
    match decode(&bytes, room)?.text {
        text if text.trim_ascii_start().is_empty() => Some(String::new()),
        Cow::Owned(text) => Some(text),
        Cow::Borrowed(text) => {
            let start = bytes.element_offset(&text.as_bytes()[0])?;
            bytes.truncate(start + text.len());
            bytes.drain(..start);
            String::from_utf8(bytes).ok()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_and_ctrl_z_are_removed() {
        for file in
            [&b"\xEF\xBB\xBFab"[..], b"\xFF\xFEa\0b\0\x1A\0", b"\xFE\xFF\0a\0b", b"ab\x1A\r\n"]
        {
            assert_eq!(decode(file, 3).unwrap().text, "ab");
            assert_eq!(decode_output(file.to_vec(), 3).unwrap(), "ab");
        }
    }

    #[test]
    fn a_line_with_a_stray_byte_is_windows_1252_and_its_place_is_known() {
        // The last two bytes would be a character of UTF-8.
        let decoded = decode(b"caf\xC3\xA9\n\x93LE CAF\xC9\x94", usize::MAX).unwrap();
        assert_eq!(decoded.text, "café\n“LE CAFÉ”");
        assert!(!decoded.has_stray_byte(0.."café\n".len()));
        assert!(decoded.has_stray_byte("café\n“LE ".len()..decoded.text.len()));
    }

    #[test]
    fn only_a_copy_needs_room() {
        assert!(decode("é".repeat(100).as_bytes(), 0).is_some());
        let needed = 200 + size_of::<Span>();
        assert_eq!(decode(&[0xE9; 100], needed).unwrap().copied_bytes(), needed);
        assert!(decode(&[0xE9; 100], needed - 1).is_none());
    }
}
