//! The ways that leave a route and join it again further on.
//!
//! Flood off the route from each of its states in turn, with one visited set. A state that an
//! earlier flood visited leads nowhere new, so nothing is searched twice.

use std::ops::ControlFlow;

use grid_core::{Found, Meter, Metered};
use rustc_hash::FxHashMap;

use super::{Space, StateSet};

/// A way from one state of a route to a later one, as their indices. Any goal counts as the last.
#[derive(Clone, Copy)]
pub struct Detour {
    /// Where it leaves the route.
    pub from: usize,
    /// Where it joins it again.
    pub to: usize,
}

/// Shows `visit` the earliest detour to each state of `route` that has one, in the order in which
/// they leave it, until `visit` breaks.
pub fn detours<S: Space, B>(
    space: &mut S,
    route: &[S::Node],
    meter: &mut Meter<'_>,
    mut visit: impl FnMut(Detour) -> ControlFlow<B>,
) -> Found<B> {
    let mut indices = Metered::<FxHashMap<S::Node, usize>>::default();
    for (index, &node) in route.iter().enumerate() {
        indices.insert(node, index, meter)?;
    }
    let mut seen = StateSet::new(space, meter)?;
    let (mut pending, mut found) = (Metered::EMPTY, Vec::new());
    for (from, step) in route.windows(2).enumerate() {
        seen.insert(space, step[0], meter)?;
        pending.push(step[0], meter)?;
        while let Some(node) = pending.pop() {
            meter.count(1)?;
            space.successors(node, &mut found);
            for (next, _) in found.drain(..) {
                if [node, next] == step || !seen.insert(space, next, meter)? {
                    continue;
                }
                let as_goal = space.is_goal(next).then_some(route.len() - 1);
                match as_goal.or_else(|| indices.get(&next).copied()) {
                    None => pending.push(next, meter)?,
                    Some(to) => {
                        if let ControlFlow::Break(result) = visit(Detour { from, to }) {
                            return Ok(Some(result));
                        }
                    }
                }
            }
        }
    }
    Ok(None)
}
