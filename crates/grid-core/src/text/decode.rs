//! From bytes to text: byte-order marks, UTF-16, and a final Ctrl-Z.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::memory::Shortage;
use super::{Departures, Diagnostic, Kind};

/// The most input that one file may hold: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 512 << 20;

const CTRL_Z: u8 = 0x1A;
/// How much of a file is searched for signs that it is not text.
const SNIFFED_BYTES: usize = 4096;

/// Why a file is not worth parsing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It holds nothing but blanks.
    #[error("the input is empty")]
    Empty,
    /// It is not text.
    #[error("the input is binary, not text; save it as plain text")]
    Binary,
    /// Every other byte is zero.
    #[error("the input looks like UTF-16 without a byte-order mark; save it as UTF-8")]
    UnmarkedUtf16,
    /// It is marked as UTF-16, and is not.
    #[error("the input is marked as UTF-16, but is damaged or cut off; save it again as UTF-8")]
    BrokenUtf16,
    /// It is larger than [`MAX_INPUT_BYTES`].
    #[error("the input is over the limit of 512 MiB a file")]
    TooLarge,
    /// It is UTF-16, and there is too little memory for a copy in UTF-8.
    #[error("not enough memory to decode the input from UTF-16; save it as UTF-8")]
    OutOfMemory,
}

/// A file's text. It is UTF-8, except that any stray byte stands for its Windows-1252 character.
#[derive(Clone, Debug)]
pub struct Text<'b> {
    bytes: Cow<'b, [u8]>,
    marked_as: Option<&'static Encoding>,
    had_ctrl_z: bool,
    /// The most bytes that one case may take once it has been read.
    room: usize,
}

impl<'b> Text<'b> {
    /// Decodes a file. Only UTF-16 is copied.
    pub fn decode(file: &'b [u8]) -> Result<Self, Unreadable> {
        if file.len() > MAX_INPUT_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let (marked_as, body) = match Encoding::for_bom(file) {
            Some((encoding, mark_len)) => (Some(encoding), &file[mark_len..]),
            None => (None, file),
        };
        let mut bytes = match marked_as {
            Some(encoding) if encoding != UTF_8 => Cow::Owned(from_utf16(encoding, body)?),
            _ => Cow::Borrowed(body),
        };
        let had_ctrl_z = remove_ctrl_z(&mut bytes);
        check_is_text(&bytes)?;
        Ok(Self { bytes, marked_as, had_ctrl_z, room: usize::MAX })
    }

    /// Makes readers refuse a case whose cells would take more than `bytes`, before they allocate
    /// any. There is no such limit by default.
    #[doc(hidden)]
    #[must_use]
    pub fn with_room(self, bytes: usize) -> Self {
        Self { room: bytes, ..self }
    }

    /// A text that owns its bytes, so that the file's can be freed.
    #[doc(hidden)]
    #[must_use]
    pub fn into_owned(self) -> Text<'static> {
        Text { bytes: Cow::Owned(self.bytes.into_owned()), ..self }
    }

    /// The same text, without a copy of its bytes.
    #[doc(hidden)]
    #[must_use]
    pub fn borrowed(&self) -> Text<'_> {
        Text { bytes: Cow::Borrowed(&self.bytes), ..*self }
    }

    /// The text, which spans index.
    #[inline]
    #[must_use]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Checks that a case may take `bytes`.
    #[doc(hidden)]
    #[inline]
    pub fn check_room(&self, bytes: usize) -> Result<(), Shortage> {
        if bytes <= self.room { Ok(()) } else { Err(Shortage::OverTheLimit) }
    }

    /// Adds the ways in which the file as a whole is not saved as a contest's input is.
    #[doc(hidden)]
    pub fn note_form(&self, departures: &mut Departures) {
        if !departures.wants(Kind::FORM) {
            return;
        }
        let end = self.bytes.len();
        if let Some(encoding) = self.marked_as {
            let message = format!("a {} byte-order mark; contest input is ASCII", encoding.name());
            note_at(0, &message, departures);
        }
        if let Some(at) = memchr::memchr(b'\r', &self.bytes) {
            let message = "lines end in CRLF or CR, here first; contest input has LF alone";
            note_at(at, message, departures);
        }
        if !matches!(self.bytes.last(), Some(b'\n' | b'\r')) {
            note_at(end, "the last line has no newline", departures);
        }
        if self.had_ctrl_z {
            note_at(end, "the file ends in Ctrl-Z", departures);
        }
    }
}

fn note_at(at: usize, message: &str, departures: &mut Departures) {
    departures.add(Kind::FORM, || Diagnostic::new(at..at, message));
}

/// Cuts off a last Ctrl-Z, and says whether there was one.
fn remove_ctrl_z(bytes: &mut Cow<'_, [u8]>) -> bool {
    let Some(before) = bytes.trim_ascii_end().strip_suffix(&[CTRL_Z]) else { return false };
    let len = before.len();
    match bytes {
        Cow::Borrowed(bytes) => *bytes = &bytes[..len],
        Cow::Owned(bytes) => bytes.truncate(len),
    }
    true
}

/// Decodes twice, first to measure: a buffer for the worst case would be three times the usual need.
fn from_utf16(encoding: &'static Encoding, body: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let (units, []) = body.as_chunks() else { return Err(Unreadable::BrokenUtf16) };
    let is_big_endian = encoding == UTF_16BE;
    let value =
        |&unit| if is_big_endian { u16::from_be_bytes(unit) } else { u16::from_le_bytes(unit) };
    let chars = || char::decode_utf16(units.iter().map(value));
    let len: Result<usize, _> = chars().map(|c| c.map(char::len_utf8)).sum();
    let len = len.map_err(|_| Unreadable::BrokenUtf16)?;
    let mut text = String::new();
    text.try_reserve_exact(len).map_err(|_| Unreadable::OutOfMemory)?;
    text.extend(chars().flatten());
    Ok(text.into_bytes())
}

fn check_is_text(text: &[u8]) -> Result<(), Unreadable> {
    let head = &text[..text.len().min(SNIFFED_BYTES)];
    if memchr::memchr(0, head).is_some() {
        let (pairs, _) = head.as_chunks();
        let has_one_zero = |&[first, second]: &[u8; 2]| (first == 0) != (second == 0);
        let is_utf16 = pairs.len() >= 2 && pairs.iter().all(has_one_zero);
        return Err(if is_utf16 { Unreadable::UnmarkedUtf16 } else { Unreadable::Binary });
    }
    if text.trim_ascii_start().is_empty() { Err(Unreadable::Empty) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(file: &[u8]) -> Result<Vec<u8>, Unreadable> {
        Text::decode(file).map(|text| text.bytes().to_vec())
    }

    #[test]
    fn marks_and_ctrl_z_are_removed() {
        for file in
            [&b"\xEF\xBB\xBFab"[..], b"\xFF\xFEa\0b\0\x1A\0", b"\xFE\xFF\0a\0b", b"ab\x1A\r\n"]
        {
            assert_eq!(decoded(file), Ok(b"ab".to_vec()));
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert_eq!(decoded(b"\xEF\xBB\xBF \r\n"), Err(Unreadable::Empty));
        assert_eq!(decoded(b"\x7FELF\x02\x01\x01\0\0"), Err(Unreadable::Binary));
        assert_eq!(decoded(b"1\0\n\0"), Err(Unreadable::UnmarkedUtf16));
        assert_eq!(decoded(b"\xFF\xFEa\0b"), Err(Unreadable::BrokenUtf16));
    }
}
