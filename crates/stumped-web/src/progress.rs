//! Progress through the campaign, in the format that the terminal's game saves too.

use grid_core::Cost;
use grid_view::campaign::{Level, Progress, UnreadableProgress, Win};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::puzzle::Puzzle;

#[derive(Deserialize)]
pub(crate) struct Update {
    /// What is in storage, where another tab may have written.
    saved: Option<String>,
    /// What this page has, though storage may have refused it.
    kept: Option<String>,
    win: Option<LevelWin>,
}

#[derive(Deserialize)]
struct LevelWin {
    level: usize,
    cost: Cost,
    hints: u64,
}

/// All the progress that is known. If there is `trouble`, what is saved was not read.
pub(crate) fn updated<P: Puzzle>(Update { saved, kept, win }: Update) -> Value {
    let levels = P::levels();
    let mut progress = Progress::default();
    let mut trouble = None;
    for text in [saved, kept].into_iter().flatten() {
        match Progress::read(&text) {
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
        Some(json!({ "cost": win.cost, "stars": win.medal(level.par).stars() }))
    };
    json!({
        "text": progress.text(),
        "trouble": trouble.map(|cause| cause.to_string()),
        "isDamaged": trouble == Some(UnreadableProgress::Damaged),
        "results": Vec::from_iter(levels.iter().map(result)),
        "firstOpen": progress.first_open(&levels).unwrap_or(0),
    })
}
