//! This process and its children: exit statuses, signals and memory.

pub(crate) mod child;
mod drain;
mod exit;
mod group;
pub(crate) mod launch;
pub(crate) mod long_search;
pub(crate) mod memory;
#[cfg(target_os = "linux")]
mod orphans;
mod resources;
pub(crate) mod signals;

pub(crate) use exit::{Failure, Status};
pub(crate) use signals::Interrupt;
