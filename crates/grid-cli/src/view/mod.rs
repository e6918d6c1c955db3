//! A story as text, as a picture, and as a page.

mod arrows;
mod artist;
pub(crate) mod canvas;
pub(crate) mod page;
pub(crate) mod palette;
pub(crate) mod picture;
pub(crate) mod text;

pub(crate) use crate::scene::MOST_DRAWN_CELLS;

/// The longest route that a picture or a page shows.
pub(crate) const MOST_DRAWN_STEPS: usize = 20_000;
