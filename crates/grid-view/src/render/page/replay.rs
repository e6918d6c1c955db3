//! A walkthrough as the solution player's scripts are given it.

use grid_core::Cost;
use serde::Serialize;
use serde_json::Value;

use super::background::{Background, Cell};
use super::layers::Layers;
use crate::render::{caption, icon};
use crate::walkthrough::Walkthrough;

/// All that the solution player shows of one case.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Replay {
    title: String,
    summary: String,
    noun: &'static str,
    unit: &'static str,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<LegendEntry>"))]
    legend: Vec<Value>,
    background: Background,
    steps: Vec<Step>,
    /// The first and the last move after which a layer is seen, its depth, the number of its
    /// drawing, and its row and column. There may be tens of thousands, so these go unnamed.
    layers: Vec<[usize; 6]>,
    /// SVG.
    drawings: Vec<String>,
}

/// What one picture on a board means.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LegendEntry {
    /// SVG.
    icon: String,
    words: String,
}

/// The start of a route, or one move of it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Step {
    words: String,
    total: Cost,
    status: String,
    at: Cell,
}

impl Replay {
    /// The replay of `walkthrough`, which is drawable.
    pub fn of(walkthrough: &Walkthrough<'_>) -> Self {
        let mut legend = walkthrough.playback().key();
        if walkthrough.route_len.is_some() {
            legend.push(icon::key_to_arrows(walkthrough.appearance));
        }
        let mut layers = Layers::of(walkthrough);
        Self {
            title: walkthrough.title.clone(),
            summary: caption(walkthrough),
            noun: walkthrough.noun,
            unit: walkthrough.unit,
            legend,
            background: Background::of_scenery(&walkthrough.playback().scenery()),
            steps: steps(walkthrough),
            drawings: layers.take_drawings(),
            layers: layers.packed,
        }
    }
}

fn steps(walkthrough: &Walkthrough<'_>) -> Vec<Step> {
    let mut playback = walkthrough.playback();
    let step = |made| Step {
        words: if made == 0 { "start".to_owned() } else { playback.tell(1).text },
        total: playback.total(),
        status: playback.status(),
        at: playback.place().into(),
    };
    (0..=walkthrough.route_len.unwrap_or(0)).map(step).collect()
}
