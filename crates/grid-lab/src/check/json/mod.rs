//! Answers in the JSON format, whose routes are replayed through the rules.

mod claim;
mod index;
mod replay;

use grid_core::text::{printable, quoted};
use grid_core::{Cost, Describe, Limit, Meter, Solve};

use super::{Judge, Verdict};
use claim::{Claim, Status};
pub(super) use index::{Index, is_json};

/// Solves `puzzle`, and judges a line that answers it.
pub(super) fn judge<P: Judge + Solve + Describe>(
    line: &str,
    puzzle: &P,
    options: P::Options,
    meter: &mut Meter<'_>,
) -> Result<Verdict, Limit> {
    let label = puzzle.json_label(options);
    let claim = match Claim::parse(line, label.map(|label| label.key)) {
        Ok(claim) => claim,
        Err(error) => {
            let cause = printable(&error.to_string()).into_owned();
            return Ok(Verdict::Wrong(format!("the line is not an answer in JSON: {cause}")));
        }
    };
    let best = meter.scoped(|meter| puzzle.find_cost(options, meter))?;
    let fault = match (label, claim.status) {
        (Some(label), _) if claim.contradicts(label.text) => {
            Some(format!("its `{}` is not {}", label.key, quoted(label.text.as_bytes())))
        }
        (_, Status::Unsolvable) => best.map(|_| "it says that there is no route".to_owned()),
        (_, Status::GaveUp) => Some("it gave up".to_owned()),
        (_, Status::Solved) => match replay::cost(&claim, puzzle, options, meter)? {
            Ok(cost) => fault_in_cost::<P>(options, cost, claim.cost, best),
            Err(fault) => Some(fault),
        },
    };
    let Some(fault) = fault else { return Ok(Verdict::Right) };
    Ok(Verdict::Wrong(match best {
        Some(best) => format!("{fault}; the best is {}", P::units(options, best)),
        None => format!("{fault}; there is no route"),
    }))
}

/// What is wrong with a legal route that takes `cost`, and is `said` to take that.
fn fault_in_cost<P: Describe>(
    options: P::Options,
    cost: Cost,
    said: Option<Cost>,
    best: Option<Cost>,
) -> Option<String> {
    let taken = || P::units(options, cost);
    match (said, best) {
        (_, Some(best)) if cost > best => {
            Some(format!("the route takes {}, which is {} too many", taken(), cost - best))
        }
        (None, _) => Some("it has no `cost`".to_owned()),
        (Some(said), _) if said != cost => {
            Some(format!("its `cost` is {said}, but its route takes {}", taken()))
        }
        _ => None,
    }
}
