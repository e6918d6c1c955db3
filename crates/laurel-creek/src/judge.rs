//! The judge's format: a line with the cost, or `0`.

use grid_core::{Cost, Found, Meter, Outcome, Solve};
use grid_lab::Judge;
use grid_lab::check::{Verdict, cost};

use crate::{Board, Metric, Options};

/// A board can need no placement, so under that metric `0` cannot mean that there is no route.
fn no_route(options: Options) -> &'static str {
    if options.metric == Metric::Moves { "0" } else { "impossible" }
}

impl Judge for Board {
    const SLUG: &'static str = "laurel-creek";

    type Answer = Cost;

    fn find_answer(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        self.find_cost(options, meter)
    }

    fn write_answer(&self, options: Options, outcome: Outcome<&Cost>, out: &mut Vec<u8>) {
        cost::write(outcome, no_route(options), out);
    }

    fn split_output<'t>(boards: &[Self], output: &'t str) -> (Vec<&'t str>, &'t str) {
        cost::split(boards.len(), "impossible", output)
    }

    fn judge(&self, options: Options, best: Option<&Cost>, given: &str) -> Verdict {
        cost::judge(best, no_route(options), given)
    }

    fn unit(options: Options) -> &'static str {
        if options.metric == Metric::Moves { "move" } else { "placement" }
    }

    fn label(&self, options: Options) -> Option<(&'static str, &str)> {
        Some(("metric", options.metric.name()))
    }

    fn weight(&self) -> usize {
        2000 + (1 << (self.gaps.len() * 7 / 8).min(20))
    }
}
