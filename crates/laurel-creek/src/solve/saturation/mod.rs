//! Every reachable state, without visiting any: saturation of decision diagrams (Ciardo, Lüttgen
//! and Siminiceanu, 2001). It counts the states, or proves that there is no route.
//!
//! A board with many equal logs has billions of layouts, but they have a short description: "any
//! five of these twenty gaps". So for each stump, and each load that the player may hold there, the
//! layouts are kept as one [`diagram`], and a move is made on all of them at once.
//!
//! **Why it is sound.** A set only ever grows by the legal moves from another, so it holds only
//! reachable states. A stump is worked on whenever one of its sets has grown, and the search ends
//! only when no stump is waiting and every gap is in play, so no move leads to anything new.
//!
//! **The order.** Gaps come into play one at a time, from the diagrams' last level to their first,
//! and each time the sets grow as far as they can. They then stay near their final, regular form,
//! where sets of "all within ten moves" would be ragged and large.

mod diagram;
mod order;

use grid_core::{Limit, Meter, Metered};
use grid_lab::Count;

use super::bounds::Bounds;
use super::graph::{Load, Slot, WideGraph};
use super::method::{Method, Status, Turn};
use super::river::{River, Stump};
use crate::Metric;
use diagram::{Action, Diagram, Level, Set};

/// What a player can get to.
pub(crate) struct Census {
    pub(crate) states: Count,
    pub(crate) stumps: Vec<Stump>,
}

/// Counts all the states of a game, which ends at the goal.
pub(crate) fn census(river: &River, meter: &mut Meter<'_>) -> Result<Census, Limit> {
    let mut search = Saturation::new(river, meter)?;
    while search.step(meter)? {}
    Ok(Census {
        states: search.diagram.count(&search.sets, meter)?,
        stumps: search.graph.each_stump().filter(|&stump| search.has_reached(stump)).collect(),
    })
}

pub(crate) fn has_route(river: &River, meter: &mut Meter<'_>) -> Result<bool, Limit> {
    let mut bounds = Bounds::new(river.origin);
    Saturation::new(river, meter)?.take_turn(Turn::ENDLESS, &mut bounds, meter)?;
    Ok(!bounds.is_settled())
}

pub(crate) struct Saturation {
    /// A gap's number in this is its level in the diagrams.
    graph: Metered<WideGraph>,
    diagram: Diagram,
    /// The layouts that have been reached, for each stump and load.
    sets: Vec<Set>,
    /// For each stump, whether there may be a new move from it.
    is_waiting: Vec<bool>,
    /// Logs are handled at this gap and later ones. The others lie still.
    first_in_play: usize,
    /// The stumps in the order of the present sweep, and how many of them it has passed.
    sweep: Vec<Stump>,
    swept: usize,
}

impl Method for Saturation {
    /// It finishes when it reaches the goal, though it cannot say how.
    fn take_turn(
        &mut self,
        turn: Turn,
        bounds: &mut Bounds,
        meter: &mut Meter<'_>,
    ) -> Result<Status, Limit> {
        while !self.has_reached(self.graph.goal) {
            if turn.is_over(meter) {
                return Ok(Status::Paused);
            }
            if !self.step(meter)? {
                bounds.close();
                break;
            }
        }
        Ok(Status::Finished)
    }
}

impl Saturation {
    pub(crate) fn new(river: &River, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let graph = WideGraph::metered(&order::reordered(river), Metric::Moves, meter)?;
        let start = graph.start;
        let load = graph.load_in(start.layout());
        let mut diagram = Diagram::new(meter)?;
        let mut layouts = Set::NO_LOGS;
        for gap in graph.gaps().rev().filter(|&gap| start.layout().has(gap)) {
            layouts = diagram.apply(Action::Lay, gap as Level, layouts, meter)?;
        }
        let mut search = Self {
            diagram,
            sets: vec![Set::EMPTY; graph.stumps() * graph.loads().len()],
            is_waiting: vec![false; graph.stumps()],
            first_in_play: graph.gaps().end,
            sweep: graph.each_stump().collect(),
            swept: 0,
            graph,
        };
        search.add(start.stump(), load, layouts, meter)?;
        Ok(search)
    }

    fn index(&self, stump: Stump, load: Load) -> usize {
        usize::from(stump) * self.graph.loads().len() + load.index()
    }

    fn set(&self, stump: Stump, load: Load) -> Set {
        self.sets[self.index(stump, load)]
    }

    fn has_reached(&self, stump: Stump) -> bool {
        self.graph.loads().any(|load| self.set(stump, load) != Set::EMPTY)
    }

    /// Adds `layouts` to a set, and says whether any was new.
    fn add(
        &mut self,
        stump: Stump,
        load: Load,
        layouts: Set,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let index = self.index(stump, load);
        let before = self.sets[index];
        let after = self.diagram.union(before, layouts, meter)?;
        self.sets[index] = after;
        self.is_waiting[usize::from(stump)] |= after != before;
        Ok(after != before)
    }

    /// Works on the next stump of the sweep. Returns false once no move leads to anything new.
    fn step(&mut self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        if self.swept == self.sweep.len() {
            if !self.is_waiting.contains(&true) && !self.bring_gap_into_play() {
                return Ok(false);
            }
            // Sweeping to and fro carries news across the board in either direction.
            self.sweep.reverse();
            self.swept = 0;
        }
        let stump = self.sweep[self.swept];
        if self.is_waiting[usize::from(stump)] && stump != self.graph.goal {
            while self.handle_logs(stump, meter)? {}
            self.walk(stump, meter)?;
            self.diagram.tidy(&mut self.sets, meter)?;
        }
        self.is_waiting[usize::from(stump)] = false;
        self.swept += 1;
        Ok(true)
    }

    /// Returns false if every gap is in play already.
    fn bring_gap_into_play(&mut self) -> bool {
        if self.first_in_play == self.graph.gaps().start {
            return false;
        }
        self.first_in_play -= 1;
        for end in self.graph.slot(self.first_in_play).ends {
            self.is_waiting[usize::from(end)] = true;
        }
        true
    }

    /// Picks up and puts down on each side of `stump`, and says whether that led to anything new.
    fn handle_logs(&mut self, stump: Stump, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let mut has_grown = false;
        for side in 0..self.graph.exits(stump).len() {
            let gap = self.graph.exits(stump)[side].gap.map(usize::from);
            let Some(gap) = gap.filter(|&gap| gap >= self.first_in_play) else { continue };
            let Slot { load, blockers, .. } = *self.graph.slot(gap);
            let empty_handed = self.set(stump, Load::EMPTY);
            let lifted = self.diagram.apply(Action::Lift, gap as Level, empty_handed, meter)?;
            has_grown |= self.add(stump, load, lifted, meter)?;

            let mut clear = self.set(stump, load);
            for across in blockers.without(gap).iter() {
                clear = self.diagram.apply(Action::RequireBare, across as Level, clear, meter)?;
            }
            let laid = self.diagram.apply(Action::Lay, gap as Level, clear, meter)?;
            has_grown |= self.add(stump, Load::EMPTY, laid, meter)?;
        }
        Ok(has_grown)
    }

    /// Walks off each side of `stump`, with each load.
    fn walk(&mut self, stump: Stump, meter: &mut Meter<'_>) -> Result<(), Limit> {
        for side in 0..self.graph.exits(stump).len() {
            let exit = self.graph.exits(stump)[side];
            for load in self.graph.loads() {
                let mut layouts = self.set(stump, load);
                if let Some(gap) = exit.gap.map(usize::from) {
                    layouts =
                        self.diagram.apply(Action::RequireLog, gap as Level, layouts, meter)?;
                }
                self.add(exit.to, load, layouts, meter)?;
            }
        }
        Ok(())
    }
}
