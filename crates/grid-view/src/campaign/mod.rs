//! The levels that come with a puzzle, easiest first.
//!
//! A set of them is kept in one text. A level is a heading, some lines about it, a blank line, and the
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

/// The texts of a puzzle's two sets of levels. A level that is in both has one name.
#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    /// The set that a player is given.
    pub levels: &'static str,
    /// A second set, chosen for length alone. Players have wins on it, so its puzzles never change.
    pub classic: &'static str,
}

/// The levels of a puzzle's campaign, in order. There are none if it has no campaign.
pub fn levels<P: View>() -> Vec<Level> {
    P::CAMPAIGN.map(|campaign| read(campaign.levels)).unwrap_or_default()
}

/// Those of its classic set.
pub fn classic<P: View>() -> Vec<Level> {
    P::CAMPAIGN.map(|campaign| read(campaign.classic)).unwrap_or_default()
}

fn read(text: &'static str) -> Vec<Level> {
    text.split("== ").skip(1).map(Level::read).collect()
}

/// One level.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// Its name, which no other level of the puzzle has.
    pub name: &'static str,
    /// The cost of its best route, under the default rules.
    pub par: Cost,
    /// The idea that it brings. Of the classic levels only the first have one.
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
