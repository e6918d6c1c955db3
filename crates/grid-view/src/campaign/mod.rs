//! The levels that come with a puzzle, easiest first.
//!
//! They are kept in one text. A level is a heading, some lines about it, a blank line, and the
//! puzzle as the contest writes it. Saved progress refers to a level by its name, so a level that
//! changes needs a new name.
//!
//! ```text
//! == Two Logs
//! par: 2
//! lesson: Walk along the logs.
//! made by: generate --seed 1 …
//!
//! 1 5
//! B-S-E
//! ```

mod progress;

use grid_core::Cost;

use crate::View;
pub use progress::{Progress, UnreadableProgress, Win};

/// The levels of a puzzle's campaign, in order. There are none if it has no campaign.
pub fn levels<P: View>() -> Vec<Level> {
    P::CAMPAIGN.unwrap_or_default().split("== ").skip(1).map(Level::read).collect()
}

/// One level.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// Its name, which no other level of the puzzle has.
    pub name: &'static str,
    /// The cost of its best route, under the default rules.
    pub par: Cost,
    /// What it teaches, if it is one of the first.
    pub lesson: Option<&'static str>,
    /// The puzzle.
    pub text: &'static str,
}

impl Level {
    fn read(entry: &'static str) -> Self {
        let (head, text) = entry.split_once("\n\n").expect("a level has a head and a puzzle");
        let field = |key| head.lines().find_map(|line| line.strip_prefix(key));
        Self {
            name: head.lines().next().expect("a level has a name"),
            par: field("par: ").and_then(|par| par.parse().ok()).expect("a level has a par"),
            lesson: field("lesson: "),
            text: text.trim_end(),
        }
    }
}
