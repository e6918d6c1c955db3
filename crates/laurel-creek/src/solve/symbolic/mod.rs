//! Every reachable state, without visiting any.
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
mod disproof;
mod order;

use grid_core::{Count, Limit, Meter};

use super::river::{Link, River, Stump};
use diagram::{Action, Diagram, Level, Set};
pub(crate) use disproof::{Disproof, Verdict};

/// What the player holds: [`EMPTY_HANDS`], or a number for the length of the log.
type Load = usize;
const EMPTY_HANDS: Load = 0;

/// What a player can get to.
pub(crate) struct Census {
    pub(crate) states: Count,
    pub(crate) stumps: Vec<Stump>,
}

/// Counts all the states of a game, which ends at the goal.
pub(crate) fn census(river: &River, meter: &mut Meter<'_>) -> Result<Census, Limit> {
    let mut reach = Reach::new(river, meter)?;
    while reach.step(meter)? {}
    let stumps = (0..river.stumps).map(|stump| stump as Stump);
    Ok(Census {
        states: reach.diagram.count(&reach.sets, meter)?,
        stumps: stumps.filter(|&stump| reach.has_reached(stump)).collect(),
    })
}

/// A gap whose contents can change.
struct Slot {
    ends: [Stump; 2],
    /// The load of a log that fits it.
    load: Load,
    crossed_by: Vec<Level>,
}

/// One side of a stump.
#[derive(Clone, Copy)]
struct Side {
    to: Stump,
    /// Its gap, unless it is a bridge.
    level: Option<Level>,
}

struct Reach {
    diagram: Diagram,
    /// The gaps, by level.
    slots: Vec<Slot>,
    sides: Vec<Vec<Side>>,
    goal: Stump,
    loads: usize,
    /// The layouts that have been reached, for each stump and load.
    sets: Vec<Set>,
    /// For each stump, whether there may be a new move from it.
    is_waiting: Vec<bool>,
    /// Logs are handled at this level and later ones. The others lie still.
    first_in_play: Level,
    /// The stumps in the order of the present sweep, and how many of them it has passed.
    sweep: Vec<Stump>,
    swept: usize,
}

impl Reach {
    fn new(river: &River, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let links = order::of_gaps(river);
        let mut lengths =
            Vec::from_iter(links.iter().map(|link| link.gap.len).chain(river.carried));
        lengths.sort_unstable();
        lengths.dedup();
        let load_of = |len: u8| 1 + lengths.partition_point(|&other| other < len);
        let slot = |link: &Link| {
            let crossing = (0..).zip(&links).filter(|(_, other)| other.gap.crosses(link.gap));
            let crossed_by = crossing.map(|(level, _)| level).collect();
            Slot { ends: link.gap.ends, load: load_of(link.gap.len), crossed_by }
        };
        let loads = 1 + lengths.len();
        let mut reach = Self {
            diagram: Diagram::new(meter)?,
            slots: links.iter().map(slot).collect(),
            sides: sides(river, &links),
            goal: river.goal,
            loads,
            sets: vec![Set::EMPTY; river.stumps * loads],
            is_waiting: vec![false; river.stumps],
            first_in_play: links.len() as Level,
            sweep: (0..river.stumps).map(|stump| stump as Stump).collect(),
            swept: 0,
        };
        let mut start = Set::NO_LOGS;
        for (level, link) in links.iter().enumerate().rev() {
            if link.has_log {
                start = reach.diagram.apply(Action::Lay, level as Level, start, meter)?;
            }
        }
        reach.add(river.start, river.carried.map_or(EMPTY_HANDS, load_of), start, meter)?;
        Ok(reach)
    }

    fn set(&self, stump: Stump, load: Load) -> Set {
        self.sets[usize::from(stump) * self.loads + load]
    }

    fn has_reached(&self, stump: Stump) -> bool {
        (0..self.loads).any(|load| self.set(stump, load) != Set::EMPTY)
    }

    /// Adds `layouts` to a set, and says whether any was new.
    fn add(
        &mut self,
        stump: Stump,
        load: Load,
        layouts: Set,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let before = self.set(stump, load);
        let after = self.diagram.union(before, layouts, meter)?;
        self.sets[usize::from(stump) * self.loads + load] = after;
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
        if self.is_waiting[usize::from(stump)] && stump != self.goal {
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
        let Some(level) = self.first_in_play.checked_sub(1) else { return false };
        self.first_in_play = level;
        for end in self.slots[level as usize].ends {
            self.is_waiting[usize::from(end)] = true;
        }
        true
    }

    /// Picks up and puts down on each side of `stump`, and says whether that led to anything new.
    fn handle_logs(&mut self, stump: Stump, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let mut has_grown = false;
        for index in 0..self.sides[usize::from(stump)].len() {
            let level = self.sides[usize::from(stump)][index].level;
            let Some(level) = level.filter(|&level| level >= self.first_in_play) else { continue };
            let load = self.slots[level as usize].load;
            let empty_handed = self.set(stump, EMPTY_HANDS);
            let lifted = self.diagram.apply(Action::Lift, level, empty_handed, meter)?;
            has_grown |= self.add(stump, load, lifted, meter)?;

            let mut clear = self.set(stump, load);
            for &other in &self.slots[level as usize].crossed_by {
                clear = self.diagram.apply(Action::RequireBare, other, clear, meter)?;
            }
            let laid = self.diagram.apply(Action::Lay, level, clear, meter)?;
            has_grown |= self.add(stump, EMPTY_HANDS, laid, meter)?;
        }
        Ok(has_grown)
    }

    /// Walks off each side of `stump`, with each load.
    fn walk(&mut self, stump: Stump, meter: &mut Meter<'_>) -> Result<(), Limit> {
        for index in 0..self.sides[usize::from(stump)].len() {
            let Side { to, level } = self.sides[usize::from(stump)][index];
            for load in 0..self.loads {
                let mut layouts = self.set(stump, load);
                if let Some(level) = level {
                    layouts = self.diagram.apply(Action::RequireLog, level, layouts, meter)?;
                }
                self.add(to, load, layouts, meter)?;
            }
        }
        Ok(())
    }
}

/// The sides of each stump, given the `movable` links by level.
fn sides(river: &River, movable: &[Link]) -> Vec<Vec<Side>> {
    let gaps = (0..).zip(movable).map(|(level, link)| (Some(level), link));
    let bridges = river.links.iter().filter(|link| link.is_bridge).map(|link| (None, link));
    let mut sides = vec![Vec::new(); river.stumps];
    for (level, link) in gaps.chain(bridges) {
        for approach in link.approaches() {
            sides[usize::from(approach.from)].push(Side { to: approach.to, level });
        }
    }
    sides
}
