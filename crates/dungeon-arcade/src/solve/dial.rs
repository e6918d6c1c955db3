//! Dial's algorithm: Dijkstra's search with a bucket for each second, and no priority queue.
//!
//! A step out of a door is free, and any other costs 3 or 5. So the cells first reached at second `t`
//! are the new neighbours of the floors reached at `t − 3` and of the ladders reached at `t − 5`.
//! Each step is taken in the second when it ends, so a cell's first time is its least. There is no
//! table of distances, and no cell is queued twice. A cell's *footing* is two bits, for a floor under
//! it and a ladder in it, and reaching the cell wipes them. A ring of buckets holds the seconds.
//!
//! There is one search from each door. A [`Pace`] keeps the second from going further than the first.
//!
//! **Corridors.** A stretch of bare floor can only be left at its ends, so the search wipes up to
//! [`LONGEST_CORRIDOR`] of its cells at once, and books its arrival at the far end:
//!
//! ```text
//!   |.....|      From the left ladder, the right one is tried 6 × 3 seconds later. If the search
//!   #######      gets there sooner, it cannot walk left, but the left ladder is already reached.
//! ```

use grid_core::{Cost, Dir, Found, Limit, Meter, Metered, Pos, Route};

use super::corridor::{self, Arrival, LONGEST_CORRIDOR};
use super::front::{Bucket, Front};
use super::pace::Pace;
use super::plane::{self, FLOOR, LADDER, Plane, Spot};
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, State};

/// The seconds that are kept of the past.
const PAST: usize = 8;
/// The seconds that can be booked ahead.
const FUTURE: usize = 64;
/// The longest that the search can go without reaching a cell, and not be over.
const LONGEST_LULL: Cost = WALK_SECONDS * (LONGEST_CORRIDOR as Cost + 1);

/// The bound that follows if no route from the search's start takes less than `seconds`.
#[inline]
fn bound(pace: Pace<'_>, seconds: Cost) -> Cost {
    match pace {
        // The second search never passes the first, so what it proves is true of both.
        Pace::Alone | Pace::Following(_) => seconds,
        // Either way a route pays for the cells between its doors, and one that costs 5 this way
        // costs at least 3 the other.
        Pace::Leading(_) => seconds * WALK_SECONDS / CLIMB_SECONDS,
    }
}

/// A search from one state. If `TRACE`, it also records the step that reached each cell.
pub(super) struct Search<const TRACE: bool> {
    start: Pos,
    goal: Spot,
    /// The door that is not the goal, until the search has been through it.
    door: Option<Spot>,
    /// The footing of each cell that has not been reached.
    unreached: Plane,
    /// The direction of the step that reached each cell.
    steps: Option<Plane>,
    /// For each recent second, the cells that were reached in it.
    floors: [Bucket; PAST],
    ladders: [Bucket; PAST],
    /// For each coming second, the steps out of corridors that end in it.
    arrivals: [Metered<Vec<Arrival>>; FUTURE],
}

/// The bucket of the second that is `seconds` before `now`. Before the start it is an empty one.
#[inline]
fn ago(seconds: Cost, now: Cost) -> usize {
    now.wrapping_sub(seconds) as usize % PAST
}

impl<const TRACE: bool> Search<TRACE> {
    #[inline(always)]
    pub(super) fn new(level: &Level, from: State, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let unreached = Plane::footings(level, meter)?;
        let steps = if TRACE { Some(Plane::blank(level, meter)?) } else { None };
        let [first, second] = level.doors();
        let door = if from.goal() == first { second } else { first };
        Ok(Self {
            start: from.at(),
            goal: unreached.spot(from.goal()),
            door: Some(unreached.spot(door)),
            unreached,
            steps,
            floors: Default::default(),
            ladders: Default::default(),
            arrivals: [const { Metered::EMPTY }; FUTURE],
        })
    }

    /// The fastest route, if `pace` lets the search get so far.
    #[inline(never)]
    pub(super) fn run(&mut self, pace: Pace<'_>, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        self.begin(meter)?;
        let mut last_progress = 0;
        let mut allowed = 0;
        for now in 0.. {
            if now == allowed {
                allowed = pace.allowed_until(now);
                if allowed <= now {
                    break;
                }
            }
            self.walk(now, meter)?;
            if self.advance(now, meter)? {
                last_progress = now;
            } else if now > last_progress + LONGEST_LULL {
                break;
            }
            if let Some(door) = self.door
                && self.has_reached(door)
            {
                self.leave_door(door, now, meter)?;
            }
            if self.has_reached(self.goal) {
                meter.prove(bound(pace, now));
                return Ok(Some(Route::new(now, self.start, self.trace(meter)?)));
            }
            meter.prove(bound(pace, now + 1));
        }
        Ok(None)
    }

    /// Whether the search has been to a cell that has a footing.
    #[inline]
    fn has_reached(&mut self, spot: Spot) -> bool {
        self.unreached.pairs().get(spot) == 0
    }

    /// Reaches the start.
    fn begin(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let start = self.unreached.spot(self.start);
        let mut front = self.front_for_one_cell(0, meter)?;
        // No step leads to the start, so the direction is never read.
        front.reach(start, Dir::Up, FLOOR | LADDER);
        front.finish();
        Ok(())
    }

    /// Takes the corridors beside the floors whose first step ends `now`, and books their arrivals.
    #[inline]
    fn walk(&mut self, now: Cost, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let walkers = &mut self.floors[ago(WALK_SECONDS, now)];
        let mut unreached = self.unreached.pairs();
        for &spot in walkers.spots() {
            let corridors = corridor::take(&mut unreached, spot);
            if TRACE && let Some(steps) = &mut self.steps {
                corridor::record_steps(&mut steps.pairs(), spot, corridors);
            }
            for (dir, corridor) in [(Dir::Left, corridors.left), (Dir::Right, corridors.right)] {
                let steps = corridor.len + 1;
                let end = if dir == Dir::Left { spot - steps } else { spot + steps };
                let due = now + WALK_SECONDS * Cost::from(corridor.len);
                let arrivals = &mut self.arrivals[due as usize % FUTURE];
                // Booking every arrival, and taking it back if it leads nowhere, spares a branch.
                let kept = arrivals.len() + usize::from(corridor.leads_on);
                arrivals.push(Arrival::new(end, dir), meter)?;
                arrivals.truncate(kept);
            }
        }
        walkers.clear();
        Ok(())
    }

    /// Makes the steps that end `now`. Returns whether they reached any new cell.
    #[inline]
    fn advance(&mut self, now: Cost, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let arrivals = &mut self.arrivals[now as usize % FUTURE];
        let sources = arrivals.len() + self.ladders[ago(CLIMB_SECONDS, now)].len();
        if sources == 0 {
            return Ok(false);
        }
        let floors = &mut self.floors[ago(0, now)];
        let [ladders, climbers] = self
            .ladders
            .get_disjoint_mut([ago(0, now), ago(CLIMB_SECONDS, now)])
            .expect("a climb takes time");
        let mut front = Front::<TRACE>::new(
            &mut self.unreached,
            &mut self.steps,
            floors,
            ladders,
            sources,
            meter,
        )?;
        for arrival in arrivals.iter() {
            front.reach(arrival.spot(), arrival.dir(), FLOOR | LADDER);
        }
        for &spot in climbers.spots() {
            front.sideways(spot);
            front.climb(spot, Dir::Up);
            front.climb(spot, Dir::Down);
        }
        front.finish();
        arrivals.clear();
        climbers.clear();
        meter.count(sources as u64)?;
        Ok(floors.len() + ladders.len() > 0)
    }

    /// A step out of a door is free, and may not climb straight to the other door.
    #[cold]
    fn leave_door(&mut self, door: Spot, now: Cost, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.door = None;
        // It was queued as a ladder, from which the other door could be climbed to.
        self.ladders[ago(0, now)].remove(door);
        let goal = self.goal;
        let mut front = self.front_for_one_cell(now, meter)?;
        front.sideways(door);
        for dir in [Dir::Up, Dir::Down] {
            if front.neighbour(door, dir) != goal {
                front.climb(door, dir);
            }
        }
        front.finish();
        Ok(())
    }

    /// A front that can add the neighbours of one cell to the buckets of `now`.
    fn front_for_one_cell(
        &mut self,
        now: Cost,
        meter: &mut Meter<'_>,
    ) -> Result<Front<'_, TRACE>, Limit> {
        let floors = &mut self.floors[ago(0, now)];
        let ladders = &mut self.ladders[ago(0, now)];
        Front::new(&mut self.unreached, &mut self.steps, floors, ladders, 1, meter)
    }

    /// The moves to the goal, read backward from the recorded steps.
    fn trace(&self, meter: &mut Meter<'_>) -> Result<Vec<Dir>, Limit> {
        let Some(steps) = &self.steps else { return Ok(Vec::new()) };
        let mut moves = Metered::EMPTY;
        let start = steps.spot(self.start);
        let mut spot = self.goal;
        while spot != start {
            let dir = Dir::ALL[usize::from(steps.get(spot))];
            moves.push(dir, meter)?;
            spot = plane::neighbour(spot, dir.opposite(), steps.stride());
        }
        moves.reverse();
        Ok(moves.into_inner())
    }
}
