//! Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959), within the
//! limits of a `Meter`. This module is unstable: a release may change it.
//!
//! The search takes states in the order of their least cost from a start, so the first goal that it takes
//! is a cheapest one. A move may be free. Of the cheapest ways to a state it keeps the one that it
//! found first, so the result depends only on the order of the starts and of the moves.
//!
//! ```
//! use grid_core::{Budget, dijkstra};
//!
//! // From 1 to 10, when adding one costs 1 and doubling costs 2.
//! let moves = |&number: &u32| [('+', number + 1, 1), ('×', 2 * number, 2)];
//! let report = Budget::default()
//!     .search(|meter| dijkstra::search([1], moves, |&number| number == 10, meter));
//!
//! let path = report.outcome.solved().unwrap();
//! assert_eq!(path.cost, 6);
//! assert_eq!(path.moves, ['+', '×', '+', '×']);
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::{Cost, Found, Limit, Meter, Metered, Rules};

/// A cheapest way from a start to a goal.
#[derive(Debug)]
pub struct Path<S, M> {
    /// The sum of its moves' costs.
    pub cost: Cost,
    /// The state that it begins in.
    pub start: S,
    /// Its moves, in order.
    pub moves: Vec<M>,
}

/// A cheapest path from any of `starts` to a state that `is_goal`. `successors` gives each move that
/// can be made in a state, with the state that it leads to and its cost.
///
/// A state counts when it is first reached. Against the memory limit it counts by its own size,
/// without anything that it points to.
pub fn search<S, M, I>(
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
    meter: &mut Meter<'_>,
) -> Found<Path<S, M>>
where
    S: Clone + Eq + Hash,
    M: Copy,
    I: IntoIterator<Item = (M, S, Cost)>,
{
    let mut tree =
        Tree { nodes: Metered::default(), numbers: Metered::default(), queue: Metered::default() };
    for start in starts {
        tree.reach(start, 0, None, meter)?;
    }
    while let Some(Reverse((cost, number))) = tree.queue.pop() {
        let node = &tree.nodes[number];
        if cost > node.cost {
            // A cheaper way to it was found after this one had been queued.
            continue;
        }
        meter.prove(cost);
        if is_goal(&node.state) {
            return Ok(Some(tree.path_to(number)));
        }
        for (action, next, step) in successors(&node.state) {
            tree.reach(next, cost + step, Some((number, action)), meter)?;
        }
    }
    Ok(None)
}

/// The legal moves in `state`, in the form that [`search`] takes.
pub fn moves_by_rules<'p, P: Rules>(
    puzzle: &'p P,
    options: P::Options,
    state: &P::State,
) -> impl Iterator<Item = (P::Move, P::State, Cost)> + use<'p, P> {
    let state = state.clone();
    P::MOVES.iter().filter_map(move |&action| {
        let (next, cost) = puzzle.apply(options, &state, action).ok()?;
        Some((action, next, cost))
    })
}

/// A state, and the cheapest way to it so far.
struct Node<S, M> {
    state: S,
    cost: Cost,
    /// The number of the node before it, and the move from there. A start has none.
    parent: Option<(usize, M)>,
}

/// The states that have been reached, numbered in that order.
struct Tree<S, M> {
    nodes: Metered<Vec<Node<S, M>>>,
    numbers: Metered<FxHashMap<S, usize>>,
    /// The cost and the number of each node that is to be taken.
    queue: Metered<BinaryHeap<Reverse<(Cost, usize)>>>,
}

impl<S: Clone + Eq + Hash, M: Copy> Tree<S, M> {
    /// Queues `state`, unless a way to it is known that costs no more.
    fn reach(
        &mut self,
        state: S,
        cost: Cost,
        parent: Option<(usize, M)>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let number = match self.numbers.get(&state) {
            Some(&number) if self.nodes[number].cost <= cost => return Ok(()),
            Some(&number) => {
                self.nodes[number] = Node { state, cost, parent };
                number
            }
            None => {
                meter.count(1)?;
                self.numbers.insert(state.clone(), self.nodes.len(), meter)?;
                self.nodes.push(Node { state, cost, parent }, meter)?;
                self.nodes.len() - 1
            }
        };
        self.queue.push(Reverse((cost, number)), meter)
    }

    fn path_to(&self, goal: usize) -> Path<S, M> {
        let mut node = &self.nodes[goal];
        let mut moves = Vec::new();
        while let Some((parent, action)) = node.parent {
            moves.push(action);
            node = &self.nodes[parent];
        }
        moves.reverse();
        Path { cost: self.nodes[goal].cost, start: node.state.clone(), moves }
    }
}
