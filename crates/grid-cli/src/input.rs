//! Getting a file's bytes, within the limit on its size.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use grid_core::text::{MAX_INPUT_BYTES, Text, Unreadable, printable};
use memmap2::{Mmap, MmapOptions};

use crate::console;
use crate::exit::Failure;

/// A smaller file is quicker to copy than to map.
const LEAST_MAPPED: u64 = 1 << 17;
const FIRST_READ: usize = 1 << 16;

enum Bytes {
    Mapped(Mmap),
    Copied(Vec<u8>),
}

/// A whole file, or all of standard input.
pub(crate) struct Input {
    /// The path, unless it is standard input.
    pub(crate) path: Option<String>,
    /// What messages call it. It is safe to print.
    pub(crate) name: String,
    bytes: Bytes,
}

impl Input {
    /// Reads `path`, where `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        let named = (path != Path::new("-")).then(|| path.to_string_lossy().into_owned());
        let name = named.as_deref().map_or("<stdin>".into(), printable).into_owned();
        let bytes =
            if named.is_some() { File::open(path).and_then(from_file) } else { from_stdin() };
        let bytes =
            bytes.map_err(|error| Failure::io(format_args!("cannot read {name}"), &error))?;
        Ok(Self { path: named, name, bytes })
    }

    /// Text that is part of the program.
    pub(crate) fn built_in(text: &str) -> Self {
        Self { path: None, name: "<built in>".to_owned(), bytes: Bytes::Copied(text.into()) }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(bytes) => bytes,
            Bytes::Copied(bytes) => bytes,
        }
    }

    pub(crate) fn text(&self) -> Result<Text<'_>, Failure> {
        Text::decode(self.bytes()).map_err(|cause| format!("{}: {cause}", self.name).into())
    }
}

fn from_stdin() -> io::Result<Bytes> {
    let stdin = io::stdin();
    if stdin.is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        console::note(format_args!("reading standard input; end it with {end}, or see --help"));
    }
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned() {
        return from_file(descriptor.into());
    }
    from_stream(stdin.lock())
}

fn from_file(mut file: File) -> io::Result<Bytes> {
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder, not a file"));
    } else if metadata.is_file() && metadata.len() >= LEAST_MAPPED {
        let offset = file.stream_position()?;
        if metadata.len().saturating_sub(offset) > MAX_INPUT_BYTES as u64 {
            return Err(io::Error::other(Unreadable::TooLarge));
        }
        // SAFETY: the map is only ever read, as plain bytes, and every access is within its fixed
        // length. If another process rewrites the file meanwhile the parser sees a mixture, and if
        // it truncates the file this process is ended by SIGBUS. That is the price of not copying:
        // see "Reading" in `docs/performance.md` for the gain.
        #[expect(unsafe_code)]
        if let Ok(map) = unsafe { MmapOptions::new().offset(offset).populate().map(&file) } {
            return Ok(Bytes::Mapped(map));
        }
    }
    from_stream(file)
}

/// Reads up to the limit and then one byte more, never reserving beyond that.
fn from_stream(mut stream: impl Read) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_INPUT_BYTES {
        let more = bytes.len().max(FIRST_READ).min(MAX_INPUT_BYTES + 1 - bytes.len());
        bytes.try_reserve_exact(more)?;
        if stream.by_ref().take(more as u64).read_to_end(&mut bytes)? < more {
            bytes.shrink_to_fit();
            return Ok(Bytes::Copied(bytes));
        }
    }
    Err(io::Error::other(Unreadable::TooLarge))
}
