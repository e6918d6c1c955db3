//! The terminal's side of a game: its keys, its screens and its saved progress.
//!
//! A [`Session`] takes keys and draws frames, and needs no real terminal, so tests can drive it.

mod campaign;
mod cases;
mod drawing;
mod keys;
mod menu;
mod screen;
mod session;
pub(crate) mod terminal;

pub use campaign::CampaignCases;
pub(crate) use cases::FileCases;
pub use menu::Cases;
pub use session::{NewPuzzles, Session};
