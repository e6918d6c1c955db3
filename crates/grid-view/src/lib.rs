//! How puzzles are shown and played, written once and with no terminal, file or thread.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! Every puzzle implements [`View`]. One that is in the browser app also implements [`Animate`] and
//! [`Edit`].
//!
//! | Module | Job |
//! | --- | --- |
//! | [`scene`] | Inks, shapes and characters that belong to no medium |
//! | [`walkthrough`] | A solution, replayed through the rules and told in words |
//! | [`render`] | A walkthrough as text, as a picture, as a page or in a booklet |
//! | [`game`] | A game with undo and hints |
//! | [`campaign`] | Levels, and a player's progress through them |
//! | [`motion`] | A move, while it is being made |
//! | [`edit`] | A palette, each of whose changes gives a valid puzzle |
//!
//! ```
//! use grid_view::scene::{Ink, TileText};
//!
//! let coin = TileText::new(['o'], Ink::Orange);
//! assert_eq!(coin.chars, ['o', ' ', ' ']);
//! ```

pub mod campaign;
pub mod edit;
pub mod game;
mod gesture;
pub mod motion;
pub mod naming;
mod obstacle;
pub mod render;
pub mod scene;
mod tileset;
mod view;
pub mod walkthrough;

pub use edit::Edit;
pub use gesture::Gesture;
pub use motion::Animate;
pub use obstacle::Obstacle;
pub use scene::TooLargeToDraw;
pub use view::{Moment, View};
