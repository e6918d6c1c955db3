//! This process and its children: signals, memory, and running someone's program.

pub(crate) mod child;
mod drain;
#[cfg(windows)]
pub(crate) mod explorer;
mod group;
pub(crate) mod launch;
pub(crate) mod long_search;
pub(crate) mod memory;
#[cfg(target_os = "linux")]
mod orphans;
mod resources;
pub(crate) mod signals;
