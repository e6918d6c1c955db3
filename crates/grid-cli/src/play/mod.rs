//! The terminal's side of a game: its keys, its screens and its saved progress.
//!
//! A [`Frontend`] takes keys and draws frames, and needs no real terminal, so tests can drive it.

mod campaign;
mod cases;
mod keys;
mod screen;
mod session;
pub(crate) mod terminal;

use crossterm::event::KeyEvent;
use ratatui_core::terminal::Frame;

pub use campaign::CampaignCases;
pub(crate) use cases::FileCases;
pub use session::Session;

/// A player, as a terminal meets it.
pub trait Frontend {
    /// Acts on a key. Returns whether to go on.
    fn press(&mut self, key: KeyEvent) -> bool;

    /// Draws one frame.
    fn draw(&mut self, frame: &mut Frame<'_>);

    /// Does any slow work that the latest frame has announced. Returns whether there was some.
    fn catch_up(&mut self) -> bool;
}
