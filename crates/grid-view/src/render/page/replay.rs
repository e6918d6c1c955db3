//! A walkthrough as the solution player's scripts are given it.

use grid_core::Cost;
use serde::Serialize;

use super::background::{Background, Cell};
use super::layers::Layers;
use crate::View;
use crate::render::icon::{self, LegendEntry};
use crate::walkthrough::Walkthrough;

/// All that the solution player shows of one case.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Replay {
    title: String,
    summary: String,
    noun: &'static str,
    unit: &'static str,
    legend: Vec<LegendEntry>,
    background: Background,
    steps: Vec<Step>,
    /// The first and the last move after which a layer is seen, its depth, the number of its
    /// drawing, and its row and column. There may be tens of thousands, so these go unnamed.
    layers: Vec<[usize; 6]>,
    /// SVG.
    drawings: Vec<String>,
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
    pub fn of<P: View>(walkthrough: &Walkthrough<'_, P>) -> Self {
        let mut legend = icon::legend(walkthrough.puzzle);
        if walkthrough.route_len.is_some() {
            legend.push(icon::arrow_entry(P::APPEARANCE));
        }
        let mut layers = Layers::of(walkthrough);
        Self {
            title: walkthrough.title.clone(),
            summary: walkthrough.caption(),
            noun: P::NOUN,
            unit: P::unit(walkthrough.options),
            legend,
            background: Background::of(walkthrough.puzzle),
            steps: steps(walkthrough),
            drawings: layers.take_drawings(),
            layers: layers.packed,
        }
    }
}

fn steps<P: View>(walkthrough: &Walkthrough<'_, P>) -> Vec<Step> {
    let mut playback = walkthrough.playback();
    let step = |made| Step {
        words: if made == 0 { "start".to_owned() } else { playback.tell(1).text },
        total: playback.total,
        status: walkthrough.puzzle.status(&playback.state),
        at: P::position(&playback.state).into(),
    };
    (0..=walkthrough.route_len.unwrap_or(0)).map(step).collect()
}
