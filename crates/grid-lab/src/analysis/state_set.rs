//! A set of states.

use grid_core::{Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::Space;

/// A set of states: a bit each if they are numbered, and a hash table if not.
pub struct StateSet<S: Space> {
    numbered: Metered<Vec<u64>>,
    hashed: Metered<FxHashMap<S::Node, ()>>,
    count: u64,
}

impl<S: Space> StateSet<S> {
    /// An empty set.
    pub fn new(space: &S, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let numbered = Metered::filled(space.numbers().div_ceil(64), 0, meter)?;
        Ok(Self { numbered, hashed: Metered::default(), count: 0 })
    }

    /// How many states it holds.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether it holds `node`.
    #[inline]
    pub fn contains(&self, space: &S, node: S::Node) -> bool {
        match space.number(node) {
            Some(number) => self.has_any_in_block(number, 1),
            None => self.hashed.contains_key(&node),
        }
    }

    /// Whether it holds any state whose number, divided by `len`, is `block`. `len` must divide 64.
    #[inline]
    pub fn has_any_in_block(&self, block: usize, len: usize) -> bool {
        let first = block * len;
        self.numbered[first / 64] >> (first % 64) << (64 - len) != 0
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
            Some(number) => {
                let (word, bit) = (&mut self.numbered[number / 64], 1 << (number % 64));
                std::mem::replace(word, *word | bit) & bit == 0
            }
            None => self.hashed.insert(node, (), meter)?.is_none(),
        };
        self.count += u64::from(is_new);
        Ok(is_new)
    }
}
