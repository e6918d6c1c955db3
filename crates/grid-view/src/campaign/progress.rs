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

/// What every version of the saved text has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u64,
    wins: BTreeMap<String, Win>,
}

impl Progress {
    /// The progress that [`text`](Self::text) gave.
    pub fn read(text: &str) -> Result<Self, UnreadableProgress> {
        let damaged = |_| UnreadableProgress::Damaged;
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        match version {
            VERSION => {
                Ok(Self { wins: serde_json::from_str::<Saved>(text).map_err(damaged)?.wins })
            }
            0 => Err(UnreadableProgress::Damaged),
            _ => Err(UnreadableProgress::Newer(version)),
        }
    }

    /// The text to save.
    pub fn text(&self) -> String {
        let saved = Saved { version: VERSION, wins: self.wins.clone() };
        serde_json::to_string(&saved).expect("its keys are strings")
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
