//! Judging a claim by what a search proved before it gave up.

use grid_core::{Cost, Limit, Meter, Outcome, Puzzle};

use super::Verdict;

/// The verdict on a `claimed` cost, or on `None` for no route, once the search of `meter` has reached
/// `limit`. A claim within its bounds gets none.
pub(super) fn judge<P: Puzzle>(
    claimed: Option<Cost>,
    options: P::Options,
    meter: &Meter<'_>,
    limit: Limit,
) -> Result<Verdict, Limit> {
    let Outcome::GaveUp { at_least, at_most, .. } = meter.outcome::<()>(Err(limit)) else {
        return Err(limit);
    };
    let claim = match claimed {
        None if at_most.is_some() => "that there is no route".to_owned(),
        Some(cost) if cost < at_least || at_most.is_some_and(|at_most| cost > at_most) => {
            P::units(options, cost)
        }
        _ => return Err(limit),
    };
    let subject = if at_most.is_some() { "the best route" } else { "any route" };
    let bounds = P::bounds(options, at_least, at_most);
    Ok(Verdict::Wrong(format!("it says {claim}, but {subject} takes {bounds}")))
}
