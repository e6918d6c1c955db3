//! Findings, as a report says them.

use grid_core::text::{counted, grouped};
use grid_core::{Cost, Outcome, Pos, Puzzle};

use super::{Finding, Share, Value};

/// The most places or links that are named.
const NAMED: usize = 20;

/// What is known of the best route.
pub fn best_in_words<P: Puzzle>(options: P::Options, best: &Outcome<Cost>) -> String {
    match *best {
        Outcome::Solved(cost) => P::units(options, cost),
        Outcome::Unsolvable => "no route".to_owned(),
        Outcome::GaveUp { at_least, at_most, limit, .. } => {
            format!("{} (gave up at {limit})", P::bounds(options, at_least, at_most))
        }
    }
}

impl Finding {
    /// Its value, which is about `puzzle`.
    pub fn in_words<P: Puzzle>(&self, puzzle: &P) -> String {
        let name = |&pos: &Pos| puzzle.place_name(pos);
        match &self.value {
            Err(limit) => format!("unknown (gave up at {limit})"),
            Ok(Value::Cost { cost: Some(cost), unit }) => counted(cost, unit),
            Ok(Value::Cost { cost: None, .. }) => "no route".to_owned(),
            Ok(Value::Count(count)) => match count.exact() {
                Some(count) => grouped(count),
                None => format!("too many to count: over {}", grouped(u64::MAX)),
            },
            Ok(Value::Share(Share { count, of })) => {
                format!("{count} of {of} ({}%)", (100 * count + of / 2) / of.max(&1))
            }
            Ok(Value::Flag(true)) => "yes".to_owned(),
            Ok(Value::Flag(false)) => "no".to_owned(),
            Ok(Value::Places(places)) => list(places.count, places.listed.iter().map(name)),
            Ok(Value::Links(links)) => {
                list(links.len(), links.iter().map(|[a, b]| format!("{}–{}", name(a), name(b))))
            }
        }
    }
}

/// How many things there are, and the names of the first.
fn list(count: usize, names: impl Iterator<Item = String>) -> String {
    if count == 0 {
        return "none".to_owned();
    }
    let names = Vec::from_iter(names.take(NAMED)).join(" ");
    let more = if count > NAMED { " …" } else { "" };
    format!("{}: {names}{more}", grouped(count as u64))
}
