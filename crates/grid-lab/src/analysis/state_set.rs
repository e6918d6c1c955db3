//! A set of states.

use bitvec::slice::BitSlice;
use bitvec::vec::BitVec;
use grid_core::{Limit, Meter, Metered};
use rustc_hash::FxHashMap;

use super::Space;

/// A set of states: a bit each if they are numbered, and a hash table if not.
pub struct StateSet<S: Space> {
    pub(super) numbered: Metered<BitVec>,
    hashed: Metered<FxHashMap<S::Node, ()>>,
    count: u64,
}

impl<S: Space> StateSet<S> {
    /// An empty set.
    pub fn new(space: &S, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        // On a 32-bit target, a `BitVec` is too short for the largest puzzles.
        let words = space.numbers().div_ceil(usize::BITS as usize);
        if words > BitSlice::<usize>::MAX_BITS / usize::BITS as usize {
            return Err(Limit::Memory);
        }
        let numbered = Metered::filled(words, 0, meter)?.map(BitVec::from_vec);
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
            Some(number) => self.numbered[number],
            None => self.hashed.contains_key(&node),
        }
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
            None => self.hashed.insert(node, (), meter)?.is_none(),
        };
        self.count += u64::from(is_new);
        Ok(is_new)
    }
}
