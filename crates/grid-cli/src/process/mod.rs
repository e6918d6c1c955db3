//! This process: its signals and its memory.

#[cfg(windows)]
pub(crate) mod explorer;
pub(crate) mod long_search;
pub(crate) mod memory;
pub(crate) mod signals;
