//! The nogoods that have been learnt: a [`Forest`] for each number of moves.

use grid_core::{Limit, Meter, Metered};

use super::Moves;
use super::nogood::Nogood;
use super::sides::Stance;
use super::tree::{Forest, Query};
use crate::solve::graph::{Graph, Layout};

pub(super) struct Store<const W: usize> {
    /// A nogood would hold for fewer moves too, but one that is learnt for them fits more layouts.
    forests: Metered<Vec<Forest<W>>>,
    stumps: usize,
    loads: usize,
    start: Layout<W>,
}

impl<const W: usize> Store<W> {
    pub(super) fn new(graph: &Graph<W>) -> Self {
        Self {
            forests: Metered::default(),
            stumps: graph.stumps(),
            loads: 1 + graph.lengths.len(),
            start: graph.start.layout(),
        }
    }

    /// Of `rival` and the nogoods that fit `layout`, the one that adds least to `known`.
    #[inline]
    pub(super) fn cheapest(
        &self,
        stance: Stance,
        moves: Moves,
        layout: Layout<W>,
        known: &Nogood<W>,
        rival: Option<Nogood<W>>,
    ) -> Option<Nogood<W>> {
        let Some(forest) = self.forests.get(usize::from(moves)) else { return rival };
        let query = Query { layout, known, start: self.start };
        forest.cheapest(self.tree_of(stance), &query, rival)
    }

    #[inline]
    pub(super) fn insert(
        &mut self,
        stance: Stance,
        moves: Moves,
        nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        while self.forests.len() <= usize::from(moves) {
            let forest = Forest::new(self.stumps * self.loads, meter)?;
            self.forests.push(forest, meter)?;
        }
        let tree = self.tree_of(stance);
        self.forests[usize::from(moves)].insert(tree, nogood, self.start, meter)
    }

    /// Drops the nogoods for more than `moves`.
    pub(super) fn keep_up_to(&mut self, moves: Moves) {
        self.forests.truncate(usize::from(moves) + 1);
    }

    #[inline]
    fn tree_of(&self, stance: Stance) -> usize {
        usize::from(stance.stump) * self.loads + usize::from(stance.load)
    }
}
