//! Which of the board's first islands the player has visited.
//!
//! These clauses rule out no route. They are here because the visited islands only grow, and by at
//! most one a step, so they let the solver learn "too far away" once, however the logs are shuffled.

use batsat::Lit;

use super::formula::Formula;
use super::step::Step;
use crate::solve::graph::WideGraph;
use crate::solve::river::Stump;

pub(super) struct Visits {
    /// The islands before any log has moved.
    islands: Vec<Vec<Stump>>,
    /// For each stump, whether its island has been visited by the latest step.
    visited: Vec<Lit>,
}

impl Visits {
    pub(super) fn new(first: &Step, graph: &WideGraph) -> Self {
        let mut islands: Vec<Vec<Stump>> = Vec::new();
        for stump in graph.each_stump() {
            if !islands.iter().any(|island| island.contains(&stump)) {
                let island = graph.island([stump], graph.start.layout());
                islands.push(island.iter().map(|stump| stump as Stump).collect());
            }
        }
        Self { islands, visited: first.on.clone() }
    }

    pub(super) fn of(&self, stump: Stump) -> Lit {
        self.visited[usize::from(stump)]
    }

    /// Moves on to `step`.
    pub(super) fn extend(&mut self, step: &Step, graph: &WideGraph, formula: &mut Formula) {
        let mut visited = self.visited.clone();
        let mut first_visits = Vec::new();
        for island in &self.islands {
            let was_visited = self.of(island[0]);
            if was_visited == formula.always || step.is_on(island[0]) == formula.never {
                continue;
            }
            let is_visited = formula.variable();
            let is_first_visit = formula.variable();
            formula.implies([was_visited], [is_visited]);
            formula.implies([is_first_visit], [is_visited]);
            formula.implies([is_first_visit], [!was_visited]);
            formula.implies([is_visited], [was_visited, is_first_visit]);
            first_visits.push(is_first_visit);

            // A first visit is by a new log, from an island that has been visited.
            let mut ways_in = Vec::new();
            let mut neighbours = vec![was_visited];
            for &stump in island {
                visited[usize::from(stump)] = is_visited;
                formula.implies([step.is_on(stump)], [is_visited]);
                for exit in graph.exits(stump).iter().filter(|exit| !island.contains(&exit.to)) {
                    ways_in.extend(exit.gap.map(|gap| step.laid[usize::from(gap)]));
                    neighbours.push(self.of(exit.to));
                }
            }
            formula.implies([is_first_visit], ways_in);
            formula.implies([is_visited], neighbours);
        }
        formula.at_most_one(first_visits);

        // Nothing changes but where the player has been.
        for gap in graph.gaps() {
            let [first, second] = graph.slot(gap).ends.map(usize::from);
            if graph.start.layout().has(gap) {
                formula.implies([!step.full[gap]], [self.visited[first]]);
            } else {
                formula.implies([step.full[gap]], [visited[first]]);
                formula.implies([step.full[gap]], [visited[second]]);
            }
        }
        self.visited = visited;
    }
}
