//! The one place where bytes become text.
//!
//! A file is UTF-8, unless a byte-order mark says that it is UTF-16. A stray byte, which is part of
//! no character, stands for its character in Windows-1252. The mark and a last Ctrl-Z are dropped.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{CoderResult, Encoding, UTF_8, WINDOWS_1252};

use super::Span;

const CTRL_Z: char = '\x1A';

/// What each byte stands for if it is stray.
static STRAYS: LazyLock<[String; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| WINDOWS_1252.decode_without_bom_handling(&[byte as u8]).0.into())
});

/// A file's text, and how it was saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Decoded<'b> {
    pub(super) text: Cow<'b, str>,
    /// A bit for each byte of the text, set where a stray byte was. It is empty if none was.
    pub(super) strays: Cow<'b, [u8]>,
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
    let mut has_strays = false;
    for_each_run(body, encoding, |run, is_stray| {
        len += run.len();
        has_strays |= is_stray;
    });
    let strays_len = if has_strays { len.div_ceil(8) } else { 0 };
    if len + strays_len > room {
        return None;
    }

    let mut text = String::new();
    let mut strays = Vec::new();
    text.try_reserve_exact(len).ok()?;
    strays.try_reserve_exact(strays_len).ok()?;
    strays.resize(strays_len, 0);
    for_each_run(body, encoding, |run, is_stray| {
        if is_stray {
            strays[text.len() / 8] |= 1 << (text.len() % 8);
        }
        text.push_str(run);
    });
    Some(Decoded { text: text.into(), strays: strays.into(), ..Decoded::default() })
}

/// Calls `on_run` with each part of the text in turn, and whether it stands for stray bytes. In
/// UTF-16 those become U+FFFD.
fn for_each_run(mut body: &[u8], encoding: &'static Encoding, mut on_run: impl FnMut(&str, bool)) {
    if encoding == UTF_8 {
        for chunk in body.utf8_chunks() {
            on_run(chunk.valid(), false);
            chunk.invalid().iter().for_each(|&byte| on_run(&STRAYS[usize::from(byte)], true));
        }
        return;
    }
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
    /// Whether some character in `span` of the text was a stray byte.
    pub(super) fn has_stray_byte(&self, mut span: Span) -> bool {
        !self.strays.is_empty() && span.any(|at| self.strays[at / 8] & (1 << (at % 8)) != 0)
    }

    /// The memory that it holds, beside the file's.
    pub(super) fn copied_bytes(&self) -> usize {
        match &self.text {
            Cow::Borrowed(_) => 0,
            Cow::Owned(text) => text.len() + self.strays.len(),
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
    fn a_stray_byte_is_windows_1252_and_its_place_is_known() {
        let decoded = decode(b"caf\xC3\xA9 caf\xE9 \xE2\x80", usize::MAX).unwrap();
        assert_eq!(decoded.text, "café café â€");
        assert!(!decoded.has_stray_byte(0.."café caf".len()));
        assert!(decoded.has_stray_byte(0.."café café".len()));
    }

    #[test]
    fn only_a_copy_needs_room() {
        assert!(decode("é".repeat(100).as_bytes(), 0).is_some());
        assert_eq!(decode(&[0xE9; 100], 225).unwrap().copied_bytes(), 225);
        assert!(decode(&[0xE9; 100], 224).is_none());
    }
}
