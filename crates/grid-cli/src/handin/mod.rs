//! What students hand in: finding the programs in a folder.

mod item;
mod programs;

pub(crate) use item::Item;
pub(crate) use programs::programs_in;
