//! One placement, as variables and clauses.
//!
//! **One island a step.** A log can be lifted from either of its ends, so it can be carried to any
//! stump of the island that it lay in. A placement is therefore any log on the player's island and
//! any clear gap of its length beside that island. The new island is the one round the new log.
//!
//! **Only what can change.** A variable that could not be true so early is the constant false, and
//! a gap that could not yet have changed keeps its literal from the step before.

use batsat::Lit;

use super::formula::Formula;
use crate::solve::graph::{Load, WideGraph, WideLayout};
use crate::solve::river::Stump;

/// What is so after some number of placements. Each vector is indexed by gap or by stump.
pub(super) struct Step {
    /// The gap that the last placement emptied, and the one that it filled.
    lifted: Vec<Lit>,
    pub(super) laid: Vec<Lit>,
    pub(super) full: Vec<Lit>,
    /// The stump is on the player's island.
    pub(super) on: Vec<Lit>,
    /// For each side of a stump, in the order of its exits: that side is why it is on the island.
    pub(super) entered_by: Vec<Vec<Lit>>,
}

impl Step {
    /// The step before any placement, in which the player is on `island`.
    pub(super) fn first(graph: &WideGraph, island: WideLayout, formula: &Formula) -> Self {
        let gaps = 0..graph.gaps().end;
        let stumps = graph.each_stump();
        Self {
            lifted: vec![formula.never; gaps.len()],
            laid: vec![formula.never; gaps.len()],
            full: gaps.map(|gap| formula.constant(graph.start.layout().has(gap))).collect(),
            on: stumps.map(|stump| formula.constant(island.has(stump))).collect(),
            entered_by: Vec::new(),
        }
    }

    /// The step after this one, in which the player has `load` in hand.
    pub(super) fn next(&self, load: Load, graph: &WideGraph, formula: &mut Formula) -> Self {
        let next = self.next_variables(load, graph, formula);
        next.move_one_log(load, graph, formula);
        next.follow(self, graph, formula);
        next.join_island(graph, formula);
        next
    }

    pub(super) fn is_on(&self, stump: Stump) -> Lit {
        self.on[usize::from(stump)]
    }

    fn next_variables(&self, load: Load, graph: &WideGraph, formula: &mut Formula) -> Self {
        let Formula { always, never, .. } = *formula;
        let may_stand_by = |gap: usize| graph.slot(gap).ends.map(|end| self.is_on(end) != never);
        let surely_full = graph.gaps_where(&|gap| self.full[gap] == always);
        let in_reach = graph.gaps_where(&|gap| may_stand_by(gap).contains(&true));
        let liftable = graph.gaps_where(&|gap| {
            load == Load::EMPTY && self.full[gap] != never && may_stand_by(gap) == [true; 2]
        });
        let layable = graph.gaps_where(&|gap| {
            let slot = graph.slot(gap);
            let logs = (liftable & slot.peers).without(gap);
            let has_log = slot.load == load || !logs.is_empty();
            has_log && in_reach.has(gap) && !slot.blockers.meets(surely_full & !logs)
        });
        let liftable = liftable & graph.gaps_where(&|gap| graph.slot(gap).peers.meets(layable));

        let mut variables = |gaps: WideLayout| {
            Vec::from_iter((0..self.full.len()).map(|gap| formula.variable_if(gaps.has(gap))))
        };
        let laid = variables(layable);
        let lifted = variables(liftable);
        let mut full = self.full.clone();
        for gap in (layable | liftable).iter() {
            full[gap] = formula.variable();
        }

        let may_be_full = graph.gaps_where(&|gap| full[gap] != never);
        let ends = layable.iter().flat_map(|gap| graph.slot(gap).ends);
        let may_be_on = graph.island(ends, may_be_full);
        let on =
            graph.each_stump().map(|stump| formula.variable_if(may_be_on.has(stump))).collect();
        let sides_of = |stump: Stump| {
            let may_be_on = may_be_on.has(stump);
            let exits = graph.exits(stump).iter();
            exits.map(|exit| formula.variable_if(may_be_on && exit.is_open(may_be_full))).collect()
        };
        let entered_by = graph.each_stump().map(sides_of).collect();
        Self { lifted, laid, full, on, entered_by }
    }

    /// One gap is filled and, unless there is a log in hand, one of the same length is emptied.
    fn move_one_log(&self, load: Load, graph: &WideGraph, formula: &mut Formula) {
        let choices =
            if load == Load::EMPTY { &[&self.laid, &self.lifted][..] } else { &[&self.laid] };
        let mut lengths = Vec::new();
        for length in &graph.lengths {
            let may_move = length.gaps.iter().any(|gap| self.laid[gap] != formula.never);
            let moves = formula.variable_if(may_move);
            for choice in choices {
                let gaps = || length.gaps.iter().map(|gap| choice[gap]);
                formula.implies([moves], gaps());
                gaps().for_each(|is_chosen| formula.implies([is_chosen], [moves]));
                formula.at_most_one(gaps());
            }
            lengths.push(moves);
        }
        formula.implies([], lengths.iter().copied());
        formula.at_most_one(lengths);
    }

    /// The placement is legal in the step `before`, and changes nothing but its two gaps.
    fn follow(&self, before: &Self, graph: &WideGraph, formula: &mut Formula) {
        let changing = graph.gaps_where(&|gap| self.full[gap] != before.full[gap]);
        for gap in changing.iter() {
            let slot = graph.slot(gap);
            let by_ends = slot.ends.map(|end| before.is_on(end));
            let was_full = before.full[gap];
            let is_full = self.full[gap];

            let lifted = self.lifted[gap];
            for needed in [was_full, !is_full, by_ends[0], by_ends[1]] {
                formula.implies([lifted], [needed]);
            }
            formula.implies([was_full, !is_full], [lifted]);

            let laid = self.laid[gap];
            formula.implies([laid], [!was_full]);
            formula.implies([laid], [is_full]);
            formula.implies([laid], by_ends);
            formula.implies([!was_full, is_full], [laid]);

            for across in slot.blockers.iter().filter(|&other| other < gap || !changing.has(other))
            {
                formula.not_all([is_full, self.full[across]]);
            }
        }
    }

    /// The island is the stumps that logs join to the new log. Each is entered from another, and
    /// only the new log is entered from both ends. A ring of stumps that enter each other is not
    /// ruled out here: see [`ring`](Self::ring).
    fn join_island(&self, graph: &WideGraph, formula: &mut Formula) {
        for stump in graph.each_stump() {
            let sides = &self.entered_by[usize::from(stump)];
            formula.implies([self.is_on(stump)], sides.iter().copied());
            for (exit, &entered) in graph.exits(stump).iter().zip(sides) {
                let is_open = exit.gap.map_or(formula.always, |gap| self.full[usize::from(gap)]);
                let is_new = exit.gap.map_or(formula.never, |gap| self.laid[usize::from(gap)]);
                formula.implies([entered], [is_open]);
                formula.implies([entered], [self.is_on(exit.to)]);
                formula.implies([self.is_on(exit.to), is_open], [self.is_on(stump)]);
                formula.implies([is_new], [entered]);
                if stump < exit.to {
                    formula.implies([entered, self.entered_from(exit.to, stump, graph)], [is_new]);
                }
            }
        }
    }

    /// That `stump` is on the island because its neighbour `from` is.
    pub(super) fn entered_from(&self, stump: Stump, from: Stump, graph: &WideGraph) -> Lit {
        let side = graph.exits(stump).iter().position(|exit| exit.to == from);
        self.entered_by[usize::from(stump)][side.expect("they are neighbours")]
    }

    /// Stumps that the model has on the island only because each is entered from the next.
    pub(super) fn ring(&self, graph: &WideGraph, formula: &Formula) -> Option<Vec<Stump>> {
        let new_log = graph.gaps().find(|&gap| formula.holds(self.laid[gap]))?;
        let island = graph.island(graph.slot(new_log).ends, self.layout(graph, formula));
        let is_stray = |&stump: &Stump| formula.holds(self.is_on(stump)) && !island.has(stump);
        let mut path = vec![graph.each_stump().find(is_stray)?];
        loop {
            let last = *path.last()?;
            let sides = &self.entered_by[usize::from(last)];
            let from = graph.exits(last)[sides.iter().position(|&side| formula.holds(side))?].to;
            if let Some(first) = path.iter().position(|&stump| stump == from) {
                return Some(path.split_off(first));
            }
            path.push(from);
        }
    }

    /// The layout in the model.
    pub(super) fn layout(&self, graph: &WideGraph, formula: &Formula) -> WideLayout {
        graph.gaps_where(&|gap| formula.holds(self.full[gap]))
    }

    /// A best route never takes a log, in two placements running, to where one would have put it.
    pub(super) fn forbid_detour(steps: [&Self; 3], graph: &WideGraph, formula: &mut Formula) {
        let [before, first, second] = steps;
        let is_same_log = formula.variable();
        for gap in graph.gaps() {
            formula.implies([first.laid[gap], second.lifted[gap]], [is_same_log]);
            for end in graph.slot(gap).ends {
                formula.not_all([is_same_log, second.laid[gap], before.is_on(end)]);
            }
        }
    }
}
