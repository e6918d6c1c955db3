//! How puzzles are shown and played, written once and with no terminal, file or thread.
//!
//! This crate is plumbing, and **its API is internal**: it may change in any release.
//!
//! | Module | A puzzle implements | Job |
//! | --- | --- | --- |
//! | [`scene`] | [`Looks`] | A position as tiles and shapes that belong to no medium |
//! | | [`Animate`] | A move, while it is being made |
//! | [`story`] | [`Narrate`] | A solution, replayed through the rules and told in words |
//! | [`game`] | [`Play`] | A game with undo and hints, which takes neutral keys and returns data |
//! | [`campaign`] | [`Campaign`] | Its levels, and a player's progress through them |
//! | [`edit`] | [`Edit`] | A palette, each of whose changes gives a valid puzzle |
//! | [`render`] | | A story as text, as a picture, as a page or in a booklet. It names no puzzle type |
//!
//! ```
//! use grid_view::scene::{Ink, Look, Shape};
//!
//! let coin = Look::new("o", Ink::Orange, [Shape::circle([50, 50], 30).fill(Ink::Orange)]);
//! assert_eq!(coin.text, "o");
//! ```

pub mod campaign;
pub mod edit;
pub mod game;
mod moment;
pub mod render;
pub mod scene;
pub mod story;

pub use campaign::Campaign;
pub use edit::Edit;
pub use game::Play;
pub use moment::Moment;
pub use scene::{Animate, Looks};
pub use story::Narrate;
