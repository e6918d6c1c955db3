//! The form of the judge's answers.

use grid_lab::Judge;
use grid_lab::check::Label;

use crate::{Board, Metric, Options};

#[doc(hidden)]
impl Judge for Board {
    /// A board can need no placement, so under that metric `0` cannot mean that there is no route.
    fn no_route(options: Options) -> &'static str {
        match options.metric {
            Metric::Moves => "0",
            Metric::Placements => "impossible",
        }
    }

    fn json_label(&self, options: Options) -> Option<Label<'_>> {
        Some(Label { key: "metric", text: options.metric.name() })
    }
}
