//! The judge's format: a line with the time, or `neda sa`.

use grid_core::{Cost, Found, Meter, Outcome, Solve};
use grid_lab::Judge;
use grid_lab::check::{Verdict, cost};

use crate::{Level, Options};

const NO_ROUTE: &str = "neda sa";

impl Judge for Level {
    const SLUG: &'static str = "dungeon-arcade";

    type Answer = Cost;

    fn find_answer(&self, options: Options, meter: &mut Meter<'_>) -> Found<Cost> {
        self.find_cost(options, meter)
    }

    fn write_answer(&self, _: Options, outcome: Outcome<&Cost>, out: &mut Vec<u8>) {
        cost::write(outcome, NO_ROUTE, out);
    }

    fn split_output<'t>(levels: &[Self], output: &'t str) -> (Vec<&'t str>, &'t str) {
        cost::split(levels.len(), NO_ROUTE, output)
    }

    fn judge(&self, _: Options, best: Option<&Cost>, given: &str) -> Verdict {
        cost::judge(best, NO_ROUTE, given)
    }

    fn unit(_: Options) -> &'static str {
        "second"
    }

    fn weight(&self) -> usize {
        500 + self.size().area().saturating_mul(8)
    }
}
