//! Getting a file's text, within the limits on its size and on memory.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use grid_core::text::{MAX_INPUT_BYTES, OwnedText, Text, Unreadable, decode_output, printable};
use memmap2::{Mmap, MmapOptions};

use crate::output::{Failure, console};

/// A smaller file is quicker to copy than to map.
const LEAST_MAPPED: u64 = 1 << 17;
const FIRST_READ: usize = 1 << 16;

/// A whole file, or all of standard input.
pub(crate) struct Input {
    /// The path, unless it is standard input.
    pub(crate) path: Option<String>,
    /// What messages call it. It is safe to print.
    pub(crate) name: String,
    text: Result<OwnedText, Unreadable>,
}

impl Input {
    /// Reads `path`, where `-` is standard input. Reading it as text may take `room` more bytes.
    pub(crate) fn open(path: &Path, room: usize) -> Result<Self, Failure> {
        let bytes = map_or_copy(path).map_err(|error| cannot_read(path, &error))?;
        Ok(Self {
            path: (!is_stdin(path)).then(|| path.to_string_lossy().into_owned()),
            name: name_of(path),
            text: OwnedText::decode(bytes, room),
        })
    }

    /// The file's text, or why it has none.
    pub(crate) fn decode(&self) -> Result<Text<'_>, Unreadable> {
        self.text.as_ref().map(OwnedText::text).map_err(|&cause| cause)
    }

    pub(crate) fn text(&self) -> Result<Text<'_>, Failure> {
        self.decode().map_err(|cause| unreadable(&self.name, cause))
    }
}

/// The output that is saved at `path`, in UTF-8. Decoding it may take `room` more bytes.
pub(crate) fn read_whole(path: &Path, room: usize) -> Result<Vec<u8>, Failure> {
    let bytes = open(path).and_then(copy).map_err(|error| cannot_read(path, &error))?;
    match decode_output(bytes, room) {
        Some(text) => Ok(text.into_bytes()),
        None => Err(unreadable(&name_of(path), Unreadable::OutOfMemory)),
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn name_of(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { printable(&path.to_string_lossy()).into() }
}

fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::io(format_args!("cannot read {}", name_of(path)), error)
}

fn unreadable(name: &str, cause: Unreadable) -> Failure {
    let other_mend =
        if cause == Unreadable::OutOfMemory { ", or raise --memory-limit" } else { "" };
    format!("{name}: {cause}{other_mend}").into()
}

enum Source {
    /// A file of at least [`LEAST_MAPPED`] bytes, and how far into it the input begins.
    Large {
        file: File,
        offset: u64,
    },
    Stream(Box<dyn Read>),
}

fn open(path: &Path) -> io::Result<Source> {
    if !is_stdin(path) {
        // Windows does not open a folder, and says only that access is denied.
        let explain = |error| if path.is_dir() { is_a_folder() } else { error };
        return from_file(File::open(path).map_err(explain)?);
    }
    let stdin = io::stdin();
    if stdin.is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::note(format_args!("reading standard input; end it with {end}, or see --help"));
    }
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned() {
        return from_file(descriptor.into());
    }
    Ok(Source::Stream(Box::new(stdin)))
}

fn is_a_folder() -> io::Error {
    io::Error::other("it is a folder, not a file")
}

fn from_file(mut file: File) -> io::Result<Source> {
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(is_a_folder());
    }
    if !metadata.is_file() || metadata.len() < LEAST_MAPPED {
        return Ok(Source::Stream(Box::new(file)));
    }
    let offset = file.stream_position()?;
    if metadata.len().saturating_sub(offset) > MAX_INPUT_BYTES as u64 {
        return Err(io::Error::other(Unreadable::TooLarge));
    }
    Ok(Source::Large { file, offset })
}

fn map_or_copy(path: &Path) -> io::Result<Box<dyn AsRef<[u8]> + Send + Sync>> {
    let source = open(path)?;
    if let Source::Large { file, offset } = &source
        && let Ok(map) = map(file, *offset)
    {
        return Ok(Box::new(map));
    }
    Ok(Box::new(copy(source)?))
}

#[expect(unsafe_code)]
fn map(file: &File, offset: u64) -> io::Result<Mmap> {
    // SAFETY: the map is only ever read, and `docs/limits.md` says that the file must not be changed
    // meanwhile: text that was found to be UTF-8 would no longer be, and truncation ends this
    // process by SIGBUS. That is the price of not copying: see `docs/performance.md` for the gain.
    unsafe { MmapOptions::new().offset(offset).populate().map(file) }
}

/// Reads up to the limit and then one byte more, never reserving beyond that.
fn copy(source: Source) -> io::Result<Vec<u8>> {
    let mut stream = match source {
        Source::Large { file, .. } => Box::new(file),
        Source::Stream(stream) => stream,
    };
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_INPUT_BYTES {
        let more = bytes.len().max(FIRST_READ).min(MAX_INPUT_BYTES + 1 - bytes.len());
        bytes.try_reserve_exact(more)?;
        if stream.by_ref().take(more as u64).read_to_end(&mut bytes)? < more {
            bytes.shrink_to_fit();
            return Ok(bytes);
        }
    }
    Err(io::Error::other(Unreadable::TooLarge))
}
