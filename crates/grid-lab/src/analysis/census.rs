//! Counting the states and the best routes of any puzzle.

use std::collections::BTreeMap;
use std::hash::Hash;

use bitvec::vec::BitVec;
use grid_core::{Cost, Found, Limit, Meter};
use rustc_hash::FxHashMap;

/// A puzzle's states as small values. A game ends at its goal: nothing follows one.
pub trait Space {
    /// One state.
    type Node: Copy + Eq + Hash;

    /// Whether the game is won.
    fn is_goal(&self, node: Self::Node) -> bool;

    /// Appends where each move leads, with its cost. Only a move from the start may be free.
    fn successors(&mut self, node: Self::Node, out: &mut Vec<(Self::Node, Cost)>);

    /// A lower bound on the cost to the goal.
    fn at_least(&mut self, _: Self::Node) -> Cost {
        0
    }

    /// How many numbers [`number`](Self::number) can give, or 0 if states must be hashed.
    fn numbers(&self) -> usize {
        0
    }

    /// A number of its own for each state.
    fn number(&self, _: Self::Node) -> Option<usize> {
        None
    }
}

/// A number of things that may be too large to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    /// This many.
    Exactly(u64),
    /// More than `u64::MAX`.
    TooMany,
}

impl Count {
    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Count::Exactly(a), Count::Exactly(b)) => {
                a.checked_add(b).map_or(Count::TooMany, Count::Exactly)
            }
            _ => Count::TooMany,
        }
    }
}

/// A set of states: a bit each if they are numbered, and a hash table if not.
pub struct Seen<S: Space> {
    numbered: BitVec,
    hashed: FxHashMap<S::Node, ()>,
    len: u64,
}

impl<S: Space> Seen<S> {
    /// An empty set.
    pub fn new(space: &S, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let words = meter.filled(space.numbers().div_ceil(usize::BITS as usize), 0)?;
        Ok(Self { numbered: BitVec::from_vec(words), hashed: FxHashMap::default(), len: 0 })
    }

    /// How many states it holds.
    pub fn count(&self) -> u64 {
        self.len
    }

    /// Whether it holds the state with this [number](Space::number).
    pub fn has_number(&self, number: usize) -> bool {
        self.numbered[number]
    }

    /// Whether it holds `node`.
    #[inline]
    pub fn contains(&self, space: &S, node: S::Node) -> bool {
        space
            .number(node)
            .map_or_else(|| self.hashed.contains_key(&node), |number| self.numbered[number])
    }

    /// Adds `node`, and returns whether it is new.
    #[inline]
    pub fn insert(
        &mut self,
        space: &S,
        node: S::Node,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let is_new = match space.number(node) {
            Some(number) => !self.numbered.replace(number, true),
            None => meter
                .reserve_entry(&mut self.hashed)
                .map(|()| self.hashed.insert(node, ()).is_none())?,
        };
        self.len += u64::from(is_new);
        Ok(is_new)
    }
}

/// Every state that can be reached from `starts`.
pub fn flood<S: Space>(
    space: &mut S,
    starts: &[S::Node],
    meter: &mut Meter<'_>,
) -> Result<Seen<S>, Limit> {
    let mut seen = Seen::new(space, meter)?;
    let (mut layer, mut next) = (Vec::new(), Vec::new());
    let mut found: Vec<_> = starts.iter().map(|&start| (start, 0)).collect();
    loop {
        for (node, _) in found.drain(..) {
            if seen.insert(space, node, meter)? && !space.is_goal(node) {
                meter.push(&mut next, node)?;
            }
        }
        if layer.is_empty() {
            std::mem::swap(&mut layer, &mut next);
        }
        let Some(node) = layer.pop() else { return Ok(seen) };
        meter.count(1)?;
        space.successors(node, &mut found);
    }
}

/// The least cost from `start` to a goal.
pub fn least_cost<S: Space>(space: &mut S, start: S::Node, meter: &mut Meter<'_>) -> Found<Cost> {
    Ok(best_routes(space, start, Cost::MAX, meter)?.map(|(cost, _)| cost))
}

/// How many routes from `start` cost `best`, which no route undercuts. It is 0 if all cost more.
pub fn count_routes<S: Space>(
    space: &mut S,
    start: S::Node,
    best: Cost,
    meter: &mut Meter<'_>,
) -> Result<Count, Limit> {
    Ok(best_routes(space, start, best, meter)?.map_or(Count::Exactly(0), |(_, count)| count))
}

/// Dijkstra's search, in which a state waits with the number of ways to reach it at that cost.
fn best_routes<S: Space>(
    space: &mut S,
    start: S::Node,
    most: Cost,
    meter: &mut Meter<'_>,
) -> Found<(Cost, Count)> {
    let (mut settled, mut found) = (Seen::new(space, meter)?, Vec::new());
    let mut waiting = BTreeMap::from([(0, FxHashMap::from_iter([(start, Count::Exactly(1))]))]);
    while let Some((cost, mut layer)) = waiting.pop_first().filter(|&(cost, _)| cost <= most) {
        let goals = layer.iter().filter(|&(&node, _)| space.is_goal(node)).map(|(_, &ways)| ways);
        if let Some(ways) = goals.reduce(Count::plus) {
            return Ok(Some((cost, ways)));
        }
        let bytes = Meter::table_bytes(&layer);
        layer.retain(|&node, _| !settled.contains(space, node));
        layer.keys().try_for_each(|&node| settled.insert(space, node, meter).map(drop))?;
        for (node, ways) in layer {
            meter.count(1)?;
            if cost + space.at_least(node) <= most {
                space.successors(node, &mut found);
            }
            for (next, step) in found.drain(..).filter(|&(next, _)| !settled.contains(space, next))
            {
                let later = waiting.entry(cost + step).or_default();
                meter.reserve_entry(later)?;
                later.entry(next).and_modify(|sum| *sum = sum.plus(ways)).or_insert(ways);
            }
        }
        meter.release(bytes);
    }
    Ok(None)
}
