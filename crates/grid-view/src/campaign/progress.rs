//! A player's best win on each level, and the text that it is saved as.
//!
//! ```json
//! {"version":1,"wins":{"Two Logs":{"cost":2,"hints":0}}}
//! ```

use std::collections::BTreeMap;

use grid_core::Cost;
use serde_json::{Map, Value, json};

use super::Level;

const VERSION: u64 = 1;

/// A game that was won. Of two, the lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    /// Its cost.
    pub cost: Cost,
    /// How many hints it took.
    pub hints: u64,
}

/// How good a win is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// It cost more than par.
    Solved = 1,
    /// It met par, with hints.
    Par,
    /// It met par, unaided.
    Perfect,
}

impl Win {
    /// How good it is, on a puzzle whose best cost is `par`.
    pub fn medal(self, par: Cost) -> Medal {
        match self.hints {
            _ if self.cost > par => Medal::Solved,
            0 => Medal::Perfect,
            _ => Medal::Par,
        }
    }
}

impl Medal {
    /// How many stars of three it is worth.
    pub fn stars(self) -> usize {
        self as usize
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    wins: BTreeMap<String, Win>,
}

impl Progress {
    /// The progress that [`text`](Self::text) gave.
    pub fn read(text: &str) -> Result<Self, UnreadableProgress> {
        let saved: Value = serde_json::from_str(text).map_err(|_| UnreadableProgress::Damaged)?;
        match saved["version"].as_u64() {
            Some(VERSION) => Self::from_wins(&saved["wins"]).ok_or(UnreadableProgress::Damaged),
            Some(version) if version > VERSION => Err(UnreadableProgress::Newer(version)),
            _ => Err(UnreadableProgress::Damaged),
        }
    }

    fn from_wins(saved: &Value) -> Option<Self> {
        let mut wins = BTreeMap::new();
        for (name, win) in saved.as_object()? {
            let win = Win { cost: win["cost"].as_u64()?, hints: win["hints"].as_u64()? };
            wins.insert(name.clone(), win);
        }
        Some(Self { wins })
    }

    /// The text to save.
    pub fn text(&self) -> String {
        let mut wins = Map::new();
        for (name, Win { cost, hints }) in &self.wins {
            wins.insert(name.clone(), json!({ "cost": cost, "hints": hints }));
        }
        json!({ "version": VERSION, "wins": wins }).to_string()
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

    /// The index of the first of `levels` that has not been won, if any is left.
    pub fn first_open(&self, levels: &[Level]) -> Option<usize> {
        levels.iter().position(|level| self.win_on(level).is_none())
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
