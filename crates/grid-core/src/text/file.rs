//! A file's text, or why it has none.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

use super::decode::{Form, decode};
use super::memory::{out_of_memory, over_the_limit};
use super::{Departures, Diagnostic, Fault, Kind, Span};

/// The most input that one file may hold: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 512 << 20;

/// How much of a file is searched for signs that it is not text.
const HEAD_BYTES: usize = 4096;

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
    /// It is not UTF-8, and there is too little memory for a copy that is.
    #[error("not enough memory to decode the input; save it as UTF-8")]
    OutOfMemory,
}

/// A file's text, in UTF-8.
#[derive(Clone, Debug)]
pub struct Text<'b> {
    text: Cow<'b, str>,
    form: Form,
    /// The most bytes that one case may take once it has been read.
    room: usize,
}

impl<'b> Text<'b> {
    /// Decodes a file of UTF-8, or of UTF-16 with its byte-order mark. Any other file
    /// is read as Windows-1252. Valid UTF-8 is not copied.
    pub fn decode(file: &'b [u8]) -> Result<Self, Unreadable> {
        Self::decode_within(file, usize::MAX)
    }

    /// Any copy must fit in `room`. Each case gets what is left once the copy has taken the file's place.
    fn decode_within(file: &'b [u8], room: usize) -> Result<Self, Unreadable> {
        if file.len() > MAX_INPUT_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let head = decode(&file[..file.len().min(HEAD_BYTES)], usize::MAX);
        check_is_text(&head.ok_or(Unreadable::OutOfMemory)?.0)?;
        let (text, form) = decode(file, room).ok_or(Unreadable::OutOfMemory)?;
        if form.is_damaged {
            return Err(Unreadable::BrokenUtf16);
        }
        if text.trim_ascii_start().is_empty() {
            return Err(Unreadable::Empty);
        }
        Ok(Self { room: room - text.len().saturating_sub(file.len()), text, form })
    }

    /// The text, which spans index.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The text's bytes, which spans index.
    #[inline]
    #[must_use]
    pub fn bytes(&self) -> &[u8] {
        self.as_str().as_bytes()
    }
}

#[doc(hidden)]
impl Text<'_> {
    /// Makes readers refuse a case whose cells would take more than `bytes`, before they allocate
    /// any. There is no such limit by default.
    #[must_use]
    pub fn with_room(self, bytes: usize) -> Self {
        Self { room: bytes, ..self }
    }

    /// An empty vector with room for `len` items, for a `noun` that takes `bytes` in all. `span`
    /// finds where its size is given.
    #[inline]
    pub fn allocate<T>(
        &self,
        len: usize,
        noun: &str,
        bytes: usize,
        span: impl Fn() -> Span,
    ) -> Result<Vec<T>, Fault> {
        if bytes > self.room {
            return Err(over_the_limit(noun, bytes, span()));
        }
        let mut items = Vec::new();
        items.try_reserve_exact(len).map_err(|_| out_of_memory(noun, bytes, span()))?;
        Ok(items)
    }

    /// Whether the file was not UTF-8, and was read as Windows-1252.
    #[must_use]
    pub fn is_windows_1252(&self) -> bool {
        self.form.encoding == WINDOWS_1252
    }

    /// Adds the ways in which the file as a whole is not saved as a contest's input is.
    pub fn note_form(&self, departures: &mut Departures) {
        if !departures.wants(Kind::FORM) {
            return;
        }
        let mut note =
            |at, message: &str| departures.add(Kind::FORM, || Diagnostic::new(at..at, message));
        let text = self.as_str();
        if let Some(encoding) = self.form.mark {
            note(0, &format!("a {} byte-order mark; contest input is ASCII", encoding.name()));
        }
        if let Some(at) = memchr::memchr(b'\r', text.as_bytes()) {
            note(at, "lines end in CRLF or CR, here first; contest input has LF alone");
        }
        if !text.ends_with(['\n', '\r']) {
            note(text.len(), "the last line has no newline");
        }
        if self.form.has_ctrl_z {
            note(text.len(), "the file ends in Ctrl-Z");
        }
    }
}

fn check_is_text(head: &str) -> Result<(), Unreadable> {
    if !head.contains('\0') {
        return Ok(());
    }
    let is_zero = Vec::from_iter(head.chars().map(|c| c == '\0'));
    let (pairs, _) = is_zero.as_chunks();
    let is_utf16 = pairs.len() >= 2 && pairs.iter().all(|[first, second]| first != second);
    Err(if is_utf16 { Unreadable::UnmarkedUtf16 } else { Unreadable::Binary })
}

self_cell::self_cell! {
    struct TextOverBytes {
        owner: Box<dyn AsRef<[u8]> + Send + Sync>,
        #[covariant]
        dependent: Text,
    }
}

/// A [`Text`] that keeps the file which it borrows.
pub struct OwnedText(TextOverBytes);

impl OwnedText {
    /// Decodes `file`, with `room` for any copy and for a case. A copy takes the file's place.
    pub fn decode(
        file: Box<dyn AsRef<[u8]> + Send + Sync>,
        room: usize,
    ) -> Result<Self, Unreadable> {
        let mut kept =
            TextOverBytes::try_new(file, |file| Text::decode_within((**file).as_ref(), room))?;
        let copy = kept.with_dependent_mut(|_, Text { text, form, room }| match text {
            Cow::Owned(copy) => {
                Some(Text { text: std::mem::take(copy).into(), form: *form, room: *room })
            }
            Cow::Borrowed(_) => None,
        });
        if let Some(copy) = copy {
            kept = TextOverBytes::new(Box::new([]), |_| copy);
        }
        Ok(Self(kept))
    }

    /// The text. Nothing is copied.
    #[must_use]
    pub fn text(&self) -> Text<'_> {
        let Text { text, form, room } = self.0.borrow_dependent();
        Text { text: Cow::Borrowed(text), form: *form, room: *room }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_text_is_named() {
        let cause = |file: &[u8]| Text::decode(file).unwrap_err();
        assert_eq!(cause(b"\xEF\xBB\xBF \r\n"), Unreadable::Empty);
        assert_eq!(cause(b"\x7FELF\x02\x01\x01\0\0"), Unreadable::Binary);
        assert_eq!(cause(b"1\0\n\0"), Unreadable::UnmarkedUtf16);
        assert_eq!(cause(b"\xE9\0\n\0"), Unreadable::UnmarkedUtf16);
        assert_eq!(cause(b"\xFF\xFEa\0b"), Unreadable::BrokenUtf16);
        assert_eq!(cause(b"\xFF\xFE\0\xD8a\0"), Unreadable::BrokenUtf16);
    }

    /// A search may use the whole limit, so there is no room to hold both.
    #[test]
    fn a_copy_takes_the_place_of_its_file() {
        for (file, text) in [(&b"\xFF\xFEa\0b\0"[..], "ab"), (b"a\xE9", "aé")] {
            let owned = OwnedText::decode(Box::new(file), 100).unwrap();
            assert_eq!((**owned.0.borrow_owner()).as_ref(), b"");
            assert_eq!(owned.text().as_str(), text);
            assert_eq!(owned.text().bytes().as_ptr(), owned.text().bytes().as_ptr());
        }
    }

    #[test]
    fn the_growth_of_a_copy_leaves_less_room_for_a_case() {
        // The 80 bytes become 160.
        let text = Text::decode_within(&[0xE9; 80], 280).unwrap();
        assert!(text.allocate::<u8>(0, "level", 200, || 0..3).is_ok());
        assert!(text.allocate::<u8>(0, "level", 201, || 0..3).is_err());
    }

    #[test]
    fn more_than_the_system_has_is_a_fault() {
        let bytes = isize::MAX as usize;
        let text = Text::decode(b"1").unwrap();
        let fault = text.allocate::<u8>(bytes, "level", bytes, || 0..3).unwrap_err();
        assert!(fault.message.starts_with("not enough memory to hold this level"));
    }
}
