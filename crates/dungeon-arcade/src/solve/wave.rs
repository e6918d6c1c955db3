//! Dijkstra's search as a wave that moves one second at a time.
//!
//! A step costs 3 or 5, so the cells first reached at second `t` are the new neighbours of the
//! floors reached at `t − 3` and of the ladders reached at `t − 5`. A cell's time is therefore final
//! when it is first seen. There is no table of distances, and no cell is queued twice: reaching a
//! cell just wipes its footing from a plane of two bits a cell. A ring of buckets holds the seconds.
//!
//! **Corridors.** A stretch of bare floor can only be left at its ends, so the wave wipes it all at
//! once, and books its arrival at the far end:
//!
//! ```text
//!   |.....|      From the left ladder, the right one is tried 6 × 3 seconds later. A wave that
//!   #######      gets there sooner finds the floor gone, but it led only to a cell already reached.
//! ```

use grid_core::{Cost, Dir, Found, Limit, Meter, Pos, Route};

use super::front::{Bucket, Front};
use super::plane::{FLOOR, LADDER, LONGEST_CORRIDOR, Plane, Spot};
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, State};

/// The seconds that are kept of the past, and of the future.
const RECENT: usize = 8;
const RING: usize = 64;
/// The longest that the wave can go without reaching a cell, and not be over.
const LONGEST_LULL: Cost = WALK_SECONDS * (LONGEST_CORRIDOR as Cost + 1);

/// A search from one state. If `TRACE`, it also records the step that reached each cell.
pub(super) struct Wave<const TRACE: bool> {
    start: Pos,
    goal: Spot,
    /// The door that is not the goal, until the wave has been through it.
    door: Option<Spot>,
    unreached: Plane,
    steps: Option<Plane>,
    floors: [Bucket; RECENT],
    ladders: [Bucket; RECENT],
    /// For each coming second, the cells at the ends of corridors: twice the spot, plus 1 if the
    /// corridor led right.
    arrivals: [Vec<Spot>; RING],
}

impl<const TRACE: bool> Wave<TRACE> {
    pub(super) fn new(level: &Level, from: State, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let unreached = Plane::footings(level, meter)?;
        let door = level.doors().into_iter().find(|&door| door != from.goal());
        Ok(Self {
            start: from.at(),
            goal: unreached.spot(from.goal()),
            door: door.map(|door| unreached.spot(door)),
            steps: TRACE.then(|| Plane::blank(level, meter)).transpose()?,
            unreached,
            floors: Default::default(),
            ladders: Default::default(),
            arrivals: [const { Vec::new() }; RING],
        })
    }

    /// The fastest route, if it takes less than `before` seconds.
    pub(super) fn run(mut self, before: Cost, meter: &mut Meter<'_>) -> Found<Route<Dir>> {
        let start = self.unreached.spot(self.start);
        self.extend(0, meter, |front| front.reach(start, Dir::Up, FLOOR | LADDER))?;
        let mut last_news = 0;
        for second in 0..before {
            if self.advance(second, meter)? {
                last_news = second;
            } else if second > last_news + LONGEST_LULL {
                break;
            }
            if let Some(door) = self.door.take_if(|door| self.unreached.pairs().get(*door) == 0) {
                self.leave_door(door, second, meter)?;
            }
            if self.unreached.pairs().get(self.goal) == 0 {
                meter.prove(second);
                return Ok(Some(Route::new(second, self.start, self.trace(meter)?)));
            }
            meter.prove(second + 1);
        }
        Ok(None)
    }

    /// Finds the cells that are first reached at `second`. Returns whether there are any.
    #[inline]
    fn advance(&mut self, second: Cost, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let ago = |seconds| second.wrapping_sub(seconds) as usize % RECENT;
        let (now, climbed) = (ago(0), ago(CLIMB_SECONDS));
        self.walk(second, meter)?;
        let arrivals = &mut self.arrivals[second as usize % RING];
        let sources = arrivals.len() + self.ladders[climbed].len;
        if sources == 0 {
            return Ok(false);
        }
        let floors = &mut self.floors[now];
        let [ladders, climbers] =
            self.ladders.get_disjoint_mut([now, climbed]).expect("a climb takes time");
        floors.make_room(4 * sources + 1, meter)?;
        ladders.make_room(4 * sources + 1, meter)?;
        let mut front = Front::<TRACE>::new(&mut self.unreached, &mut self.steps, floors, ladders);
        for arrival in arrivals.drain(..) {
            front.reach(arrival / 2, [Dir::Left, Dir::Right][arrival as usize % 2], FLOOR | LADDER);
        }
        for &spot in climbers.spots() {
            front.sideways(spot);
            front.climb(spot, Dir::Up);
            front.climb(spot, Dir::Down);
        }
        [floors.len, ladders.len] = front.lens;
        climbers.len = 0;
        meter.count(sources as u64)?;
        Ok(floors.len + ladders.len > 0)
    }

    /// Takes the corridors beside the floors whose first step ends at `second`.
    #[inline]
    fn walk(&mut self, second: Cost, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let walkers = &mut self.floors[second.wrapping_sub(WALK_SECONDS) as usize % RECENT];
        let mut unreached = self.unreached.pairs();
        for &spot in walkers.spots() {
            for (dir, (len, leads_on)) in
                [Dir::Left, Dir::Right].into_iter().zip(unreached.take_corridors(spot))
            {
                let ahead = |cells| if dir == Dir::Left { spot - cells } else { spot + cells };
                if TRACE && let Some(steps) = &mut self.steps {
                    (1..=len).for_each(|cells| steps.pairs().add(ahead(cells), dir as u8));
                }
                let due =
                    &mut self.arrivals[(second + WALK_SECONDS * Cost::from(len)) as usize % RING];
                meter.push(due, 2 * ahead(len + 1) + Spot::from(dir == Dir::Right))?;
                due.truncate(due.len() - usize::from(!leads_on));
            }
        }
        walkers.len = 0;
        Ok(())
    }

    /// A step out of a door is free, and may not climb straight to the other door.
    #[cold]
    fn leave_door(&mut self, door: Spot, second: Cost, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let ladders = &mut self.ladders[second as usize % RECENT];
        if let Some(index) = ladders.spots().iter().position(|&spot| spot == door) {
            ladders.len -= 1;
            ladders.spots.swap(index, ladders.len);
        }
        let goal = self.goal;
        self.extend(second, meter, |front| {
            front.sideways(door);
            for dir in [Dir::Up, Dir::Down] {
                if front.neighbour(door, dir) != goal {
                    front.climb(door, dir);
                }
            }
        })
    }

    /// Lets `add` put up to four more cells into the buckets of `second`.
    fn extend(
        &mut self,
        second: Cost,
        meter: &mut Meter<'_>,
        add: impl FnOnce(&mut Front<'_, TRACE>),
    ) -> Result<(), Limit> {
        let now = second as usize % RECENT;
        let (floors, ladders) = (&mut self.floors[now], &mut self.ladders[now]);
        floors.make_room(floors.len + 5, meter)?;
        ladders.make_room(ladders.len + 5, meter)?;
        let mut front = Front::new(&mut self.unreached, &mut self.steps, floors, ladders);
        add(&mut front);
        [floors.len, ladders.len] = front.lens;
        Ok(())
    }

    /// The moves to the goal, read backward from the recorded steps.
    fn trace(&mut self, meter: &mut Meter<'_>) -> Result<Vec<Dir>, Limit> {
        let mut moves = Vec::new();
        let Some(steps) = &mut self.steps else { return Ok(moves) };
        let (start, mut spot) = (steps.spot(self.start), self.goal);
        while spot != start {
            let dir = Dir::ALL[usize::from(steps.pairs().get(spot))];
            meter.push(&mut moves, dir)?;
            spot = spot.wrapping_add(dir.opposite().offset(steps.stride() as usize) as Spot);
        }
        moves.reverse();
        Ok(moves)
    }
}
