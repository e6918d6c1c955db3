//! Answers in the JSON format, whose routes are replayed through the rules.

mod claim;
mod index;
mod replay;

use grid_core::text::{printable, quoted};
use grid_core::{Limit, Meter, Puzzle};

use super::{Judge, Strictness, Verdict, bounds};
use claim::{Claim, Status};
pub(super) use index::{Index, is_json};

/// When a line is wrong whatever the best route is, the solver gets only this many states in which to
/// add what that is.
const STATES_FOR_A_REMARK: u64 = 2_000_000;

/// Judges a line that answers `puzzle`. Only a line that could be right has to wait for the solver.
pub(super) fn judge<P: Judge>(
    line: &str,
    puzzle: &P,
    options: P::Options,
    strictness: Strictness,
    meter: &mut Meter<'_>,
) -> Result<Verdict, Limit> {
    let label = puzzle.json_label(options);
    let claim = match Claim::parse(line, label.map(|label| label.key)) {
        Ok(claim) => claim,
        Err(error) => {
            let cause = printable(&error.to_string()).into_owned();
            return Ok(Verdict::Misformatted(format!(
                "the line is not an answer in JSON: {cause}"
            )));
        }
    };
    let replayed = match (label, &claim.status) {
        (Some(label), _) if claim.contradicts(label.text) => {
            Err(format!("its `{}` is not {}", label.key, quoted(label.text.as_bytes())))
        }
        (_, Status::GaveUp) => Err("it gave up".to_owned()),
        (_, Status::Unsolvable) => Ok(None),
        (_, Status::Solved(route)) => replay::cost(route, puzzle, options, meter)?.map(Some),
    };
    let evident_fault = match (&replayed, &claim.status) {
        (Err(fault), _) => Some(fault.clone()),
        (&Ok(Some(cost)), Status::Solved(route)) if cost != route.cost => {
            let taken = P::units(options, cost);
            Some(format!("its `cost` is {}, but its route takes {taken}", route.cost))
        }
        _ => None,
    };

    let solve = |meter: &mut Meter<'_>| puzzle.find_cost(options, meter);
    let best = match evident_fault {
        Some(_) => meter.within_states(STATES_FOR_A_REMARK, solve),
        None => solve(meter),
    };
    let fault = match (replayed, best, evident_fault) {
        (Ok(None), Ok(Some(_)), _) => "it says that there is no route".to_owned(),
        (Ok(Some(cost)), Ok(Some(best)), _) if cost > best => {
            let taken = P::units(options, cost);
            format!("the route takes {taken}, which is {} too many", cost - best)
        }
        (_, _, Some(fault)) => fault,
        (Ok(claimed), Err(limit), None) => {
            return bounds::judge::<P>(claimed, options, meter, limit);
        }
        _ if strictness.wants_exact_route && is_another_route(&claim, puzzle, options, meter)? => {
            return Ok(Verdict::Wrong(Verdict::ANOTHER_ROUTE.to_owned()));
        }
        _ => return Ok(Verdict::Right),
    };
    Ok(Verdict::Wrong(match best {
        Ok(Some(best)) => format!("{fault}; the best is {}", P::units(options, best)),
        Ok(None) => format!("{fault}; there is no route"),
        Err(_) => fault,
    }))
}

/// Whether a claim's moves, which are known to be a best route, are not the solver's.
fn is_another_route<P: Puzzle>(
    claim: &Claim<'_>,
    puzzle: &P,
    options: P::Options,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let Status::Solved(given) = &claim.status else { return Ok(false) };
    let Some(route) = puzzle.find_route(options, meter)? else { return Ok(false) };
    // Each item is a move, and so holds no comma.
    let items = given.moves.get().trim_matches(['[', ']']).split(',');
    let moves = items.map(|item| serde_json::from_str::<String>(item).ok()?.parse().ok());
    Ok(!moves.eq(route.moves.into_iter().map(Some)))
}
