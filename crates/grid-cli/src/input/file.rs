//! Getting a file's bytes, within the limit on its size.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use grid_core::text::{MAX_INPUT_BYTES, Text, Unreadable, printable};
use memmap2::{Mmap, MmapOptions};

use crate::output::{console, figures};
use crate::process::Failure;

/// A smaller file is quicker to copy than to map.
const LEAST_MAPPED: u64 = 1 << 17;
const FIRST_READ: usize = 1 << 16;

enum Bytes {
    Mapped(Mmap),
    Copied(Vec<u8>),
    /// UTF-16 is decoded at once, and the text takes the place of the file's bytes.
    Decoded(Result<Text<'static>, Unreadable>),
}

/// A whole file, or all of standard input.
pub(crate) struct Input {
    /// The path, unless it is standard input.
    pub(crate) path: Option<String>,
    /// What messages call it. It is safe to print.
    pub(crate) name: String,
    bytes: Bytes,
    /// The memory that its decoded text and one of its cases may take.
    room: usize,
}

impl Input {
    /// Reads `path`, where `-` is standard input. Reading it as text may take `room` more bytes.
    pub(crate) fn open(path: &Path, room: usize) -> Result<Self, Failure> {
        let mut input = Self::read(path, room, true)?;
        if is_utf16(input.bytes()) {
            input.bytes = Bytes::Decoded(Text::decode(input.bytes()).map(Text::into_owned));
        }
        Ok(input)
    }

    fn read(path: &Path, room: usize, may_map: bool) -> Result<Self, Failure> {
        let named = (path != Path::new("-")).then(|| path.to_string_lossy().into_owned());
        let name = named.as_deref().map_or("<stdin>".into(), printable).into_owned();
        let bytes = match named {
            Some(_) => File::open(path).and_then(|file| from_file(file, may_map)),
            None => from_stdin(may_map),
        };
        let bytes =
            bytes.map_err(|error| Failure::io(format_args!("cannot read {name}"), &error))?;
        let input = Self { path: named, name, bytes, room };
        input.check_room_to_decode()?;
        Ok(input)
    }

    /// Its text, or why it has none.
    pub(crate) fn decode(&self) -> Result<Text<'_>, Unreadable> {
        let text = match &self.bytes {
            Bytes::Decoded(text) => text.as_ref().map_err(|&cause| cause)?.borrowed(),
            _ => Text::decode(self.bytes())?,
        };
        Ok(text.with_room(self.room))
    }

    pub(crate) fn text(&self) -> Result<Text<'_>, Failure> {
        self.decode().map_err(|cause| format!("{}: {cause}", self.name).into())
    }

    fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(bytes) => bytes,
            Bytes::Copied(bytes) => bytes,
            Bytes::Decoded(text) => text.as_ref().map_or(&[], Text::bytes),
        }
    }

    /// UTF-16 is copied when it is decoded, at about a byte a character.
    fn check_room_to_decode(&self) -> Result<(), String> {
        let copy = self.bytes().len() / 2;
        if is_utf16(self.bytes()) && copy > self.room {
            let need = figures::bytes(copy);
            let mend = "save it as UTF-8, or raise --memory-limit";
            return Err(format!("{}: decoding its UTF-16 needs {need}; {mend}", self.name));
        }
        Ok(())
    }
}

fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

/// The bytes of `path`, in memory that may be changed.
pub(crate) fn read_whole(path: &Path, room: usize) -> Result<Vec<u8>, Failure> {
    let input = Input::read(path, room, false)?;
    Ok(match input.bytes {
        Bytes::Copied(bytes) => bytes,
        _ => input.bytes().to_vec(),
    })
}

fn from_stdin(may_map: bool) -> io::Result<Bytes> {
    let stdin = io::stdin();
    if stdin.is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        console::note(format_args!("reading standard input; end it with {end}, or see --help"));
    }
    match as_file(&stdin) {
        Some(file) => from_file(file, may_map),
        None => from_stream(&mut stdin.lock()),
    }
}

#[cfg(unix)]
fn as_file(stdin: &io::Stdin) -> Option<File> {
    std::os::fd::AsFd::as_fd(stdin).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn as_file(_: &io::Stdin) -> Option<File> {
    None
}

fn from_file(mut file: File, may_map: bool) -> io::Result<Bytes> {
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder, not a file"));
    }
    if metadata.is_file() && metadata.len() >= LEAST_MAPPED {
        let offset = file.stream_position()?;
        if metadata.len().saturating_sub(offset) > MAX_INPUT_BYTES as u64 {
            return Err(io::Error::other(Unreadable::TooLarge));
        }
        if may_map && let Ok(map) = map(&file, offset) {
            return Ok(Bytes::Mapped(map));
        }
    }
    from_stream(&mut file)
}

#[expect(unsafe_code)]
fn map(file: &File, offset: u64) -> io::Result<Mmap> {
    // SAFETY: the map is only ever read, as plain bytes, and every access is within its fixed
    // length. If another process rewrites the file meanwhile the parser sees a mixture, and if it
    // truncates the file this process is ended by SIGBUS. That is the price of not copying: see
    // "Reading" in `docs/performance.md` for the gain.
    unsafe { MmapOptions::new().offset(offset).populate().map(file) }
}

/// Reads up to the limit and then one byte more, never reserving beyond that.
fn from_stream(stream: &mut dyn Read) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_INPUT_BYTES {
        let more = bytes.len().max(FIRST_READ).min(MAX_INPUT_BYTES + 1 - bytes.len());
        bytes.try_reserve_exact(more)?;
        if stream.take(more as u64).read_to_end(&mut bytes)? < more {
            bytes.shrink_to_fit();
            return Ok(Bytes::Copied(bytes));
        }
    }
    Err(io::Error::other(Unreadable::TooLarge))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A search may use the whole limit, so there is no room to hold both.
    #[test]
    fn decoded_text_takes_the_place_of_a_utf16_file() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, b"\xFF\xFEa\0b\0").unwrap();
        let input = Input::open(file.path(), 100).unwrap();
        assert_eq!(input.bytes(), b"ab");
        assert_eq!(input.decode().unwrap().bytes().as_ptr(), input.bytes().as_ptr());
    }
}
