//! Trees of nogoods, in which those that fit a layout are found without looking at most others.
//!
//! Each branch records what all the nogoods below it ask. If that does not fit the layout, or is
//! already dearer than a nogood that does, the branch is passed over. A full leaf is split by a gap
//! that about half of its nogoods ask about.

use grid_core::{Limit, Meter, Metered};

use super::nogood::Nogood;
use crate::solve::graph::Layout;

/// The most nogoods in a leaf.
const LEAF: usize = 64;
/// The room that a leaf may have. Most trees are tiny.
const ROOMS: [usize; 6] = [2, 6, 14, 26, 42, LEAF];
const NO_BRANCH: u32 = u32::MAX;

/// A search for the cheapest nogood that fits a layout.
pub(super) struct Query<'q, const W: usize> {
    layout: Layout<W>,
    /// What is asked already, and so costs nothing.
    known: &'q Nogood<W>,
    pub(super) best: Option<&'q Nogood<W>>,
    /// The price of `best`.
    price: usize,
    /// The nogoods in the leaves that it has read.
    pub(super) looks: u64,
}

impl<'q, const W: usize> Query<'q, W> {
    #[inline]
    pub(super) fn new(layout: Layout<W>, known: &'q Nogood<W>) -> Self {
        Self { layout, known, best: None, price: usize::MAX, looks: 0 }
    }

    /// Takes `nogood`, which fits, if it is the cheapest so far.
    #[inline(always)]
    pub(super) fn consider(&mut self, nogood: &'q Nogood<W>) {
        let price = nogood.price(self.known);
        if price < self.price {
            self.price = price;
            self.best = Some(nogood);
        }
    }
}

/// One thing that a nogood may ask.
#[derive(Clone, Copy)]
struct Demand {
    gap: u16,
    is_full: bool,
}

impl Demand {
    #[inline(always)]
    fn is_made_by<const W: usize>(self, nogood: &Nogood<W>) -> bool {
        if self.is_full { nogood.full.has(self.gap) } else { nogood.bare.has(self.gap) }
    }
}

#[derive(Clone, Copy)]
struct Branch<const W: usize> {
    common: Nogood<W>,
    below: Below,
}

#[derive(Clone, Copy)]
enum Below {
    /// The branch at `first` has the nogoods that do not make the demand, and the next the rest.
    Fork {
        first: u32,
        demand: Demand,
    },
    Leaf(Leaf),
}

/// A run of nogoods.
#[derive(Clone, Copy)]
struct Leaf {
    start: u32,
    len: u8,
    /// An index into [`ROOMS`].
    size: u8,
}

impl Leaf {
    #[inline(always)]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }
}

/// Many trees, in the same few vectors.
pub(super) struct Forest<const W: usize> {
    roots: Metered<Vec<u32>>,
    branches: Metered<Vec<Branch<W>>>,
    nogoods: Metered<Vec<Nogood<W>>>,
    /// For each size of leaf, the starts of the runs that have been outgrown.
    vacant: [Metered<Vec<u32>>; ROOMS.len()],
}

impl<const W: usize> Forest<W> {
    pub(super) fn new(trees: usize, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            roots: Metered::filled(trees, NO_BRANCH, meter)?,
            branches: Metered::default(),
            nogoods: Metered::default(),
            vacant: Default::default(),
        })
    }

    /// Lets `query` consider the nogoods of `tree`.
    #[inline]
    pub(super) fn search<'q>(&'q self, tree: usize, query: &mut Query<'q, W>) {
        let root = self.roots[tree];
        if root != NO_BRANCH {
            self.look(root as usize, query);
        }
    }

    /// Looks below the branch `index`.
    fn look<'q>(&'q self, mut index: usize, query: &mut Query<'q, W>) {
        let leaf = loop {
            let branch = &self.branches[index];
            if !branch.common.fits(query.layout) {
                return;
            }
            if query.best.is_some() && branch.common.price(query.known) >= query.price {
                return;
            }
            match branch.below {
                Below::Leaf(leaf) => break leaf,
                Below::Fork { first, demand } => {
                    index = first as usize;
                    if query.layout.has(demand.gap) == demand.is_full {
                        self.look(index, query);
                        index += 1;
                    }
                }
            }
        };
        query.looks += u64::from(leaf.len);
        for nogood in &self.nogoods[leaf.range()] {
            if nogood.fits(query.layout) {
                query.consider(nogood);
            }
        }
    }

    /// Adds a nogood that `tree` does not have.
    #[inline(never)]
    pub(super) fn insert(
        &mut self,
        tree: usize,
        nogood: Nogood<W>,
        start: Layout<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if self.roots[tree] == NO_BRANCH {
            self.roots[tree] = self.plant(&[nogood], meter)?;
            return Ok(());
        }
        let mut index = self.roots[tree] as usize;
        let mut leaf = loop {
            let branch = &mut self.branches[index];
            branch.common = branch.common & nogood;
            match branch.below {
                Below::Leaf(leaf) => break leaf,
                Below::Fork { first, demand } => {
                    index = first as usize + usize::from(demand.is_made_by(&nogood));
                }
            }
        };
        if usize::from(leaf.len) < ROOMS[usize::from(leaf.size)] {
            self.nogoods[leaf.range().end] = nogood;
            leaf.len += 1;
            self.branches[index].below = Below::Leaf(leaf);
            return Ok(());
        }
        let mut all = [nogood; LEAF + 1];
        let all = &mut all[..=usize::from(leaf.len)];
        all[..usize::from(leaf.len)].copy_from_slice(&self.nogoods[leaf.range()]);
        self.vacant[usize::from(leaf.size)].push(leaf.start, meter)?;
        self.branches[index].below = if all.len() <= LEAF {
            Below::Leaf(self.new_leaf(all, meter)?)
        } else {
            self.split(all, start, meter)?
        };
        Ok(())
    }

    fn split(
        &mut self,
        nogoods: &mut [Nogood<W>],
        start: Layout<W>,
        meter: &mut Meter<'_>,
    ) -> Result<Below, Limit> {
        let demand = best_split(nogoods, start);
        nogoods.sort_by_key(|nogood| demand.is_made_by(nogood));
        let (others, makers) =
            nogoods.split_at(nogoods.partition_point(|nogood| !demand.is_made_by(nogood)));
        let first = self.plant(others, meter)?;
        self.plant(makers, meter)?;
        Ok(Below::Fork { first, demand })
    }

    /// Adds a branch that holds `nogoods`, and returns its index.
    fn plant(&mut self, nogoods: &[Nogood<W>], meter: &mut Meter<'_>) -> Result<u32, Limit> {
        let common = nogoods.iter().fold(nogoods[0], |common, &nogood| common & nogood);
        let below = Below::Leaf(self.new_leaf(nogoods, meter)?);
        self.branches.push(Branch { common, below }, meter)?;
        u32::try_from(self.branches.len() - 1).map_err(|_| Limit::Memory)
    }

    fn new_leaf(&mut self, nogoods: &[Nogood<W>], meter: &mut Meter<'_>) -> Result<Leaf, Limit> {
        let size = ROOMS.partition_point(|&room| room < nogoods.len());
        let start = match self.vacant[size].pop() {
            Some(start) => start,
            None => {
                let start = self.nogoods.len();
                self.nogoods.reserve(ROOMS[size], meter)?;
                self.nogoods.resize(start + ROOMS[size], Nogood::ALWAYS);
                u32::try_from(start).map_err(|_| Limit::Memory)?
            }
        };
        let leaf = Leaf { start, len: nogoods.len() as u8, size: size as u8 };
        self.nogoods[leaf.range()].copy_from_slice(nogoods);
        Ok(leaf)
    }
}

/// The demand that best divides `nogoods`, which are not all the same.
fn best_split<const W: usize>(nogoods: &[Nogood<W>], start: Layout<W>) -> Demand {
    // A demand that the start does not meet is met by few layouts, so it rules out more.
    const UNUSUAL_WEIGHT: usize = 4;
    let common = nogoods.iter().fold(nogoods[0], |common, &nogood| common & nogood);
    let asked = nogoods.iter().fold(nogoods[0], |asked, &nogood| asked | nogood);
    let bare = (asked.bare & !common.bare).iter().map(|gap| (gap, false));
    let full = (asked.full & !common.full).iter().map(|gap| (gap, true));
    let demands = bare.chain(full).map(|(gap, is_full)| Demand { gap: gap as u16, is_full });
    let worth = |demand: &Demand| {
        let makers = nogoods.iter().filter(|nogood| demand.is_made_by(nogood)).count();
        let weight = if start.has(demand.gap) == demand.is_full { 1 } else { UNUSUAL_WEIGHT };
        weight * makers.min(nogoods.len() - makers)
    };
    demands.max_by_key(worth).expect("no nogood is learnt twice")
}
