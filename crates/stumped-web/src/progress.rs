//! Progress through the campaign, in the format that the terminal's game saves too.

use grid_core::Cost;
use grid_view::campaign::{self, Level, UnreadableProgress, Win};
use serde::{Deserialize, Serialize};
use stumped_puzzles::Shipped;

use crate::levels;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ProgressUpdate {
    /// What is in storage, where another tab may have written.
    saved: Option<String>,
    /// What this page has, though storage may have refused it.
    kept: Option<String>,
    win: Option<LevelWin>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelWin {
    level: usize,
    cost: Cost,
    hints: u64,
}

/// All the progress that is known.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    /// What to save.
    text: String,
    /// Why what is saved was not read.
    trouble: Option<String>,
    is_damaged: bool,
    /// The best win on each level.
    results: Vec<Option<Score>>,
    first_open: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Score {
    cost: Cost,
    stars: usize,
}

pub(crate) fn update<P: Shipped>(ProgressUpdate { saved, kept, win }: ProgressUpdate) -> Progress {
    let levels = Vec::from_iter(levels::all::<P>().into_iter().map(|listed| listed.level));
    let mut progress = campaign::Progress::default();
    let mut trouble = None;
    for text in [saved, kept].into_iter().flatten() {
        match campaign::Progress::read(&text) {
            Ok(read) => progress.merge(&read),
            Err(cause) => trouble = Some(cause),
        }
    }
    if let Some(LevelWin { level, cost, hints }) = win
        && let Some(level) = levels.get(level)
    {
        progress.add(level.name, Win { cost, hints });
    }
    let result = |level: &Level| {
        let win = progress.win_on(level)?;
        Some(Score { cost: win.cost, stars: win.stars(level.par) })
    };
    Progress {
        text: progress.text(),
        trouble: trouble.map(|cause| cause.to_string()),
        is_damaged: trouble == Some(UnreadableProgress::Damaged),
        results: levels.iter().map(result).collect(),
        first_open: progress.first_open(&campaign::levels::<P>()),
    }
}
