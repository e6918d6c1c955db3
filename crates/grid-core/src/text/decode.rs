//! The one place where bytes become text.
//!
//! A file is UTF-16 if its byte-order mark says so. Any other is UTF-8 if all of it is valid, and
//! otherwise Windows-1252. The mark and a last Ctrl-Z are dropped.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

const CTRL_Z: char = '\x1A';
const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

/// How a file was saved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub(super) encoding: &'static Encoding,
    /// The encoding that its byte-order mark names.
    pub(super) mark: Option<&'static Encoding>,
    /// Whether some of its UTF-16 was invalid, and became U+FFFD.
    pub(super) is_damaged: bool,
    pub(super) has_ctrl_z: bool,
}

/// Decodes `file`. Valid UTF-8 is borrowed. Anything else is copied, and there is no result if the
/// copy might not fit in `room` bytes.
pub(super) fn decode(file: &[u8], room: usize) -> Option<(Cow<'_, str>, Form)> {
    let mark = Encoding::for_bom(file).map(|(encoding, _)| encoding);
    // The library would follow this mark, and replace what is not UTF-8.
    let body = file.strip_prefix(UTF_8_MARK).unwrap_or(file);
    let encoding = match mark {
        _ if Encoding::utf8_valid_up_to(body) == body.len() => UTF_8,
        Some(utf16) if utf16 != UTF_8 => utf16,
        _ => WINDOWS_1252,
    };
    let most_copied =
        encoding.new_decoder_without_bom_handling().max_utf8_buffer_length(body.len());
    if encoding != UTF_8 && most_copied? > room {
        return None;
    }
    let (mut text, encoding, is_damaged) = encoding.decode(body);
    let before_ctrl_z = text.trim_ascii_end().strip_suffix(CTRL_Z).map(str::len);
    match (&mut text, before_ctrl_z) {
        (Cow::Borrowed(text), Some(len)) => *text = &text[..len],
        (Cow::Owned(text), Some(len)) => text.truncate(len),
        (_, None) => {}
    }
    Some((text, Form { encoding, mark, is_damaged, has_ctrl_z: before_ctrl_z.is_some() }))
}

/// A program's output as text, whatever its bytes are. One that is all blanks is empty.
///
/// Valid UTF-8 stays where it lies. Anything else is copied, if the copy fits in `room` bytes.
#[must_use]
pub fn decode_output(mut bytes: Vec<u8>, room: usize) -> Option<String> {
    match decode(&bytes, room)?.0 {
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
            assert_eq!(decode(file, 100).unwrap().0, "ab");
            assert_eq!(decode_output(file.to_vec(), 100).unwrap(), "ab");
        }
    }

    #[test]
    fn a_file_that_is_not_utf8_is_windows_1252() {
        // The last two bytes would be a character of UTF-8.
        assert_eq!(decode(b"\x93LE CAF\xC9\x94", 100).unwrap().0, "“LE CAFÉ”");
        assert_eq!(decode(b"\xEF\xBB\xBFCAF\xC9", 100).unwrap().0, "CAFÉ");
    }

    #[test]
    fn only_a_copy_needs_room() {
        assert!(decode("é".repeat(100).as_bytes(), 0).is_some());
        assert_eq!(decode(&[0x80; 100], 300).unwrap().0.len(), 300);
        assert!(decode(&[0x80; 100], 299).is_none());
    }
}
