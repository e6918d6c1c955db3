//! From bytes to text: byte-order marks, UTF-16, and a final Ctrl-Z.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::{Departures, Diagnostic, Kind};

/// The most input that one file may hold: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 512 << 20;

const CTRL_Z: u8 = 0x1A;
/// How much of a file is searched for signs that it is not text.
const SNIFFED_BYTES: usize = 4096;

/// Why a file is not worth parsing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
}

/// A file's text. It is UTF-8, except that any stray byte stands for its Windows-1252 character.
#[derive(Clone, Debug)]
pub struct Text<'b> {
    bytes: Cow<'b, [u8]>,
    marked_as: Option<&'static Encoding>,
    had_ctrl_z: bool,
}

impl<'b> Text<'b> {
    /// Decodes a file. Only UTF-16 is copied.
    pub fn decode(file: &'b [u8]) -> Result<Self, Unreadable> {
        if file.len() > MAX_INPUT_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mark = Encoding::for_bom(file);
        let mut bytes = match mark {
            None => Cow::Borrowed(file),
            Some((encoding, len)) if encoding == UTF_8 => Cow::Borrowed(&file[len..]),
            Some((encoding, len)) => Cow::Owned(from_utf16(encoding, &file[len..])?),
        };
        let before_ctrl_z = bytes.trim_ascii_end().strip_suffix(&[CTRL_Z]).map(<[u8]>::len);
        match (&mut bytes, before_ctrl_z) {
            (Cow::Borrowed(bytes), Some(len)) => *bytes = &bytes[..len],
            (Cow::Owned(bytes), Some(len)) => bytes.truncate(len),
            (_, None) => {}
        }
        sniff(&bytes)?;
        let marked_as = mark.map(|(encoding, _)| encoding);
        Ok(Self { bytes, marked_as, had_ctrl_z: before_ctrl_z.is_some() })
    }

    /// The text, which spans index.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds the ways in which the file as a whole is not saved as a contest's input is.
    #[doc(hidden)]
    pub fn note_form(&self, departures: &mut Departures) {
        if !departures.wants(Kind::FORM) {
            return;
        }
        let end = self.bytes.len();
        let mut note =
            |at, message: &str| departures.add(Kind::FORM, || Diagnostic::new(at..at, message));
        if let Some(encoding) = self.marked_as {
            note(0, &format!("a {} byte-order mark; contest input is ASCII", encoding.name()));
        }
        if let Some(at) = memchr::memchr(b'\r', &self.bytes) {
            note(at, "lines end in CRLF or CR, here first; contest input has LF alone");
        }
        if !matches!(self.bytes.last(), Some(b'\n' | b'\r')) {
            note(end, "the last line has no newline");
        }
        if self.had_ctrl_z {
            note(end, "the file ends in Ctrl-Z");
        }
    }
}

/// Decodes piece by piece: one buffer for the worst case would be three times the need.
fn from_utf16(encoding: &'static Encoding, mut rest: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut piece) = (Vec::new(), [0; 1 << 14]);
    loop {
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(rest, &mut piece, true);
        rest = &rest[read..];
        text.try_reserve_exact(written + rest.len() / 2).map_err(|_| Unreadable::TooLarge)?;
        text.extend_from_slice(&piece[..written]);
        match result {
            DecoderResult::InputEmpty => return Ok(text),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => return Err(Unreadable::BrokenUtf16),
        }
    }
}

fn sniff(text: &[u8]) -> Result<(), Unreadable> {
    let head = &text[..text.len().min(SNIFFED_BYTES)];
    if memchr::memchr(0, head).is_some() {
        let is_utf16 =
            head.len() >= 4 && head.chunks_exact(2).all(|pair| (pair[0] == 0) != (pair[1] == 0));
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
