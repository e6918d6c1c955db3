//! What students hand in: from a course site's download to each student's programs.
//!
//! ```text
//! folder or zip ─ item ─▶ files ─ class, site ─▶ each student's files ─ programs ─▶ Sources
//! ```
//!
//! A zip is read in memory and never unpacked, so its names cannot write anywhere.

mod class;
mod item;
mod programs;
mod site;

pub(crate) use class::{Class, Student};
pub(crate) use item::Item;
pub(crate) use programs::Programs;
pub(crate) use site::Site;
