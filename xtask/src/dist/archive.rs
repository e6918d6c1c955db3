//! Packing files. No time or owner is taken from this machine.

use std::fmt::Display;
use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The first day of 1980, as in a zip file. `tar` warns of the time 0.
const MODIFIED: u64 = 315_532_800;

#[derive(Clone)]
pub struct Entry {
    path: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn text(path: impl Display, text: String) -> Self {
        Self::file(path, text.into_bytes())
    }

    pub fn file(path: impl Display, bytes: Vec<u8>) -> Self {
        Self { path: path.to_string(), bytes, mode: 0o644 }
    }

    pub fn program(path: impl Display, bytes: Vec<u8>) -> Self {
        Self { path: path.to_string(), bytes, mode: 0o755 }
    }
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for Entry { path, bytes, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(MODIFIED);
        archive.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

/// It has no folder of its own, since Explorer makes one as it unpacks.
pub fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { path, bytes, mode } in entries {
        archive.start_file(path, SimpleFileOptions::default().unix_permissions(*mode))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
