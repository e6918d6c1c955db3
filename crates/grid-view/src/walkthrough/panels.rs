//! Cutting a route into the copies of the board that show it.

use std::ops::Range;

use grid_core::Pos;
use rustc_hash::FxHashSet;

use super::Walkthrough;
use crate::View;

/// One copy of the board: a stretch of the route, and the pieces at one end of it.
pub(crate) struct Panel {
    pub(crate) caption: String,
    pub(crate) moves: Range<usize>,
    /// The pieces are shown as they stand after this many moves.
    pub(crate) moment: usize,
}

impl<P: View> Walkthrough<'_, P> {
    /// The panels, in order, of the route that goes through `places`.
    pub(crate) fn panels(&self, places: &[Pos]) -> Vec<Panel> {
        let len = places.len() - 1;
        if P::APPEARANCE.has_storyboard && len > 0 {
            self.storyboard(len)
        } else {
            stretches(places, P::unit(self.options))
        }
    }

    /// The start, each keyframe, and the finish.
    fn storyboard(&self, len: usize) -> Vec<Panel> {
        let mut panels = vec![Panel { caption: "start".to_owned(), moves: 0..0, moment: 0 }];
        let mut playback = self.playback();
        let mut shown = 0;
        for moment in 1..=len {
            playback.skip_to(moment);
            let caption = match self.puzzle.keyframe(playback.moment()) {
                _ if moment == len => "finish".to_owned(),
                Some(caption) => format!("{}. {caption}", panels.len()),
                None => continue,
            };
            panels.push(Panel { caption, moves: shown..moment, moment });
            shown = moment;
        }
        panels
    }
}

/// Begins a new panel whenever an arrow would lie on top of another.
fn stretches(places: &[Pos], unit: &str) -> Vec<Panel> {
    let mut stretches = Vec::new();
    let mut first = 0;
    let mut drawn = FxHashSet::default();
    for (index, segment) in places.windows(2).enumerate() {
        if drawn.contains(segment) {
            stretches.push(first..index);
            first = index;
            drawn.clear();
        }
        drawn.insert(segment);
    }
    stretches.push(first..places.len() - 1);
    let needs_captions = stretches.len() > 1;
    let panel = |moves: Range<usize>| {
        let mut caption = String::new();
        if needs_captions {
            caption = format!("{unit}s {} to {}", moves.start + 1, moves.end);
        }
        Panel { caption, moment: moves.start, moves }
    };
    stretches.into_iter().map(panel).collect()
}
