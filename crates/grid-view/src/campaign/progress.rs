//! A player's best win on each level, and the text that it is saved as.
//!
//! ```json
//! {"version":1,"wins":{"Two Logs":{"cost":2,"hints":0}}}
//! ```

use std::collections::BTreeMap;

use grid_core::Cost;
use serde::{Deserialize, Serialize};

use super::Level;

const VERSION: u64 = 1;

/// A game that was won. Of two, the lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    /// Its cost.
    pub cost: Cost,
    /// How many hints it took.
    pub hints: u64,
}

impl Win {
    /// How many stars it is worth: one if it cost more than `par`, two if it met par with hints,
    /// and three if it met par unaided.
    pub fn stars(self, par: Cost) -> usize {
        match self.hints {
            _ if self.cost > par => 1,
            0 => 3,
            _ => 2,
        }
    }
}

/// Why saved progress cannot be used. Its text must then not be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableProgress {
    /// A later release wrote it.
    #[error("it is in format {0}, and this version of Stumped reads format {VERSION}")]
    Newer(u64),
    /// It is not in any format.
    #[error("it is damaged")]
    Damaged,
}

/// The best win on each level of one puzzle. Wins on levels that this release lacks are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Progress {
    wins: BTreeMap<String, Win>,
}

/// What every version of the saved text has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Progress {
    /// The progress that [`text`](Self::text) gave.
    pub fn read(text: &str) -> Result<Self, UnreadableProgress> {
        let damaged = |_| UnreadableProgress::Damaged;
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        match version {
            VERSION => serde_json::from_str(text).map_err(damaged),
            0 => Err(UnreadableProgress::Damaged),
            _ => Err(UnreadableProgress::Newer(version)),
        }
    }

    /// The text to save.
    pub fn text(&self) -> String {
        serde_json::json!({ "version": VERSION, "wins": self.wins }).to_string()
    }

    /// The best win on `level`.
    pub fn win_on(&self, level: &Level) -> Option<Win> {
        self.wins.get(level.name).copied()
    }

    /// Notes a win on the level of this `name`, unless an earlier one was better.
    pub fn add(&mut self, name: &str, win: Win) {
        let best = self.wins.entry(name.to_owned()).or_insert(win);
        *best = win.min(*best);
    }

    /// Takes in the wins of `other`.
    pub fn merge(&mut self, other: &Self) {
        for (name, &win) in &other.wins {
            self.add(name, win);
        }
    }

    /// The index of the first of `levels` that has not been won, or 0 if all have.
    pub fn first_open(&self, levels: &[Level]) -> usize {
        levels.iter().position(|level| self.win_on(level).is_none()).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"version":1,"wins":{"A":{"cost":9,"hints":2}}}"#;

    #[test]
    fn only_a_better_win_replaces_a_saved_one() {
        let mut progress = Progress::read(VERSION_1).unwrap();
        progress.add("A", Win { cost: 10, hints: 0 });
        assert_eq!(progress.text(), VERSION_1);
        progress.add("A", Win { cost: 9, hints: 0 });
        assert_eq!(progress.text(), VERSION_1.replace('2', "0"));
    }

    #[test]
    fn other_texts_are_refused() {
        let newer = VERSION_1.replace('1', "2");
        assert_eq!(Progress::read(&newer), Err(UnreadableProgress::Newer(2)));
        for text in ["", "[]", &VERSION_1[..30], &VERSION_1.replace('9', "-9")] {
            assert_eq!(Progress::read(text), Err(UnreadableProgress::Damaged), "{text}");
        }
    }
}
