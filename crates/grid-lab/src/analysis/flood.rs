//! Breadth-first search that visits every state.

use grid_core::{Limit, Meter, Metered};

use super::{Space, StateSet};

/// Every state that can be reached from `starts`.
pub fn flood<S: Space>(
    space: &mut S,
    starts: &[S::Node],
    meter: &mut Meter<'_>,
) -> Result<StateSet<S>, Limit> {
    let mut reached = StateSet::new(space, meter)?;
    let mut layer = Metered::EMPTY;
    let mut next_layer = Metered::EMPTY;
    let mut found: Vec<_> = starts.iter().map(|&start| (start, 0)).collect();
    loop {
        for (node, _) in found.drain(..) {
            if reached.insert(space, node, meter)? && !space.is_goal(node) {
                next_layer.push(node, meter)?;
            }
        }
        if layer.is_empty() {
            std::mem::swap(&mut layer, &mut next_layer);
        }
        let Some(node) = layer.pop() else { return Ok(reached) };
        meter.count(1)?;
        space.successors(node, &mut found);
    }
}
