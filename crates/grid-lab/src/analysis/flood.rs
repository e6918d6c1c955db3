//! Breadth-first search that visits every state.

use grid_core::{Cost, Limit, Meter, Metered};

use super::{Space, StateSet};

/// Every state that can be reached from `starts`.
pub fn flood<S: Space>(
    space: &mut S,
    starts: &[S::Node],
    meter: &mut Meter<'_>,
) -> Result<StateSet<S>, Limit> {
    let mut flood = Flood::new(space, starts.iter().map(|&start| (start, ())), meter)?;
    while flood.advance(space, meter)? {}
    Ok(flood.reached)
}

/// A flood, one layer at a time. Each state has the tag of the start that first led to it.
pub(super) struct Flood<S: Space, Tag> {
    pub(super) reached: StateSet<S>,
    /// The states that were reached last.
    pub(super) layer: Metered<Vec<(S::Node, Tag)>>,
    next_layer: Metered<Vec<(S::Node, Tag)>>,
    found: Vec<(S::Node, Cost)>,
}

impl<S: Space, Tag: Copy> Flood<S, Tag> {
    pub(super) fn new(
        space: &S,
        starts: impl Iterator<Item = (S::Node, Tag)>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut reached = StateSet::new(space, meter)?;
        let mut layer = Metered::EMPTY;
        for (start, tag) in starts {
            if reached.insert(space, start, meter)? {
                layer.push((start, tag), meter)?;
            }
        }
        Ok(Self { reached, layer, next_layer: Metered::EMPTY, found: Vec::new() })
    }

    /// Goes on to the next layer, and returns whether that has any state.
    #[inline]
    pub(super) fn advance(&mut self, space: &mut S, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let Self { reached, layer, next_layer, found } = self;
        next_layer.clear();
        for &(node, tag) in layer.iter() {
            if space.is_goal(node) {
                continue;
            }
            found.clear();
            space.successors(node, found);
            next_layer.reserve(found.len(), meter)?;
            let before = next_layer.len();
            // Whether a state is new is hard to predict, so each is written, and kept only if it is.
            for &(next, _) in found.iter() {
                let len = next_layer.len() + usize::from(reached.insert(space, next, meter)?);
                Vec::push(next_layer, (next, tag));
                next_layer.truncate(len);
            }
            // A state counts when it is found, so that a flood that is too large ends early.
            meter.count((next_layer.len() - before) as u64)?;
        }
        std::mem::swap(layer, next_layer);
        Ok(!layer.is_empty())
    }
}
