//! Output that must wait until what comes before it is known.

use std::io::{self, BufWriter, Seek, Write};

use tempfile::SpooledTempFile;

/// What grows beyond this waits in a temporary file.
const MOST_IN_MEMORY: usize = 2 << 20;

pub(crate) type Spool = BufWriter<SpooledTempFile>;

pub(crate) fn new() -> Spool {
    BufWriter::new(SpooledTempFile::new(MOST_IN_MEMORY))
}

/// Writes all that `spool` holds to `out`.
pub(crate) fn copy(spool: &mut Spool, out: &mut dyn Write) -> io::Result<()> {
    spool.rewind()?;
    io::copy(spool.get_mut(), out).map(drop)
}
