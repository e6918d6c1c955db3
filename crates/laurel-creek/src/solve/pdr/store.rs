//! The nogoods that have been learnt: a [`Forest`] for each number of moves.

use grid_core::{Limit, Meter, Metered};

use super::Moves;
use super::nogood::{Nogood, Situation};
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
            loads: graph.loads().len(),
            start: graph.start.layout(),
        }
    }

    /// Lets `query` consider the nogoods for `situation`.
    #[inline]
    pub(super) fn search<'q>(&'q self, situation: Situation, query: &mut Query<'q, W>) {
        if let Some(forest) = self.forests.get(usize::from(situation.moves)) {
            forest.search(self.tree_of(situation), query);
        }
    }

    #[inline]
    pub(super) fn insert(
        &mut self,
        situation: Situation,
        nogood: Nogood<W>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        while self.forests.len() <= usize::from(situation.moves) {
            let forest = Forest::new(self.stumps * self.loads, meter)?;
            self.forests.push(forest, meter)?;
        }
        let tree = self.tree_of(situation);
        self.forests[usize::from(situation.moves)].insert(tree, nogood, self.start, meter)
    }

    /// Drops the nogoods for more than `moves`.
    pub(super) fn keep_up_to(&mut self, moves: Moves) {
        self.forests.truncate(usize::from(moves) + 1);
    }

    #[inline]
    fn tree_of(&self, situation: Situation) -> usize {
        usize::from(situation.stump) * self.loads + situation.load.index()
    }
}
