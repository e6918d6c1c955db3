//! Dijkstra's search as a wave that moves one second at a time.
//!
//! A step costs 3 or 5, so the cells first reached at second `t` are exactly the new neighbours of
//! two earlier buckets: sideways from the floors reached at `t − 3`, and in any direction from the
//! ladders reached at `t − 5`. A cell's time is therefore final when it is first seen. There is no
//! table of distances, and no cell is queued twice: reaching a cell just wipes its footing from a
//! plane of two bits a cell. A ring of eight buckets holds the last seconds.

use grid_core::{Cost, Dir, Found, Limit, Meter, Pos, Route};

use super::plane::{FLOOR, LADDER, Pairs, Plane, Spot};
use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Level, State};

const RING: usize = 8;

/// The cells reached in one second that have one kind of footing. The first `len` count.
#[derive(Default)]
struct Bucket {
    spots: Vec<Spot>,
    len: usize,
}

impl Bucket {
    #[inline]
    fn spots(&self) -> &[Spot] {
        &self.spots[..self.len]
    }

    #[inline]
    fn make_room(&mut self, len: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if let Some(more @ 1..) = len.checked_sub(self.spots.len()) {
            meter.reserve(&mut self.spots, more)?;
            self.spots.resize(self.spots.capacity(), 0);
        }
        Ok(())
    }
}

/// A search from one state. If `TRACE`, it also records the step that reached each cell.
pub(super) struct Wave<const TRACE: bool> {
    start: Pos,
    goal: Spot,
    /// The door that is not the goal, until the wave has been through it.
    door: Option<Spot>,
    unreached: Plane,
    steps: Option<Plane>,
    floors: [Bucket; RING],
    ladders: [Bucket; RING],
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
            } else if second > last_news + CLIMB_SECONDS {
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
        let ago = |seconds| second.wrapping_sub(seconds) as usize % RING;
        let (now, walked, climbed) = (ago(0), ago(WALK_SECONDS), ago(CLIMB_SECONDS));
        let sources = self.floors[walked].len + self.ladders[climbed].len;
        if sources == 0 {
            return Ok(false);
        }
        let (Ok([floors, walkers]), Ok([ladders, climbers])) = (
            self.floors.get_disjoint_mut([now, walked]),
            self.ladders.get_disjoint_mut([now, climbed]),
        ) else {
            unreachable!("a step takes between 1 and {RING} seconds")
        };
        floors.make_room(4 * sources + 1, meter)?;
        ladders.make_room(4 * sources + 1, meter)?;
        let mut front = Front::<TRACE>::new(&mut self.unreached, &mut self.steps, floors, ladders);
        for &spot in walkers.spots() {
            front.sideways(spot);
        }
        for &spot in climbers.spots() {
            front.sideways(spot);
            front.climb(spot, Dir::Up);
            front.climb(spot, Dir::Down);
        }
        [floors.len, ladders.len] = front.lens;
        (walkers.len, climbers.len) = (0, 0);
        meter.count(sources as u64)?;
        Ok(floors.len + ladders.len > 0)
    }

    /// A step out of a door is free, and may not climb straight to the other door.
    #[cold]
    fn leave_door(&mut self, door: Spot, second: Cost, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let ladders = &mut self.ladders[second as usize % RING];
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
        let now = second as usize % RING;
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

/// Fills the buckets of one second.
struct Front<'w, const TRACE: bool> {
    stride: Spot,
    unreached: Pairs<'w>,
    steps: Pairs<'w>,
    floors: &'w mut [Spot],
    ladders: &'w mut [Spot],
    lens: [usize; 2],
}

impl<'w, const TRACE: bool> Front<'w, TRACE> {
    #[inline]
    fn new(
        unreached: &'w mut Plane,
        steps: &'w mut Option<Plane>,
        floors: &'w mut Bucket,
        ladders: &'w mut Bucket,
    ) -> Self {
        Self {
            stride: unreached.stride(),
            unreached: unreached.pairs(),
            steps: steps.as_mut().map(Plane::pairs).unwrap_or_default(),
            lens: [floors.len, ladders.len],
            floors: &mut floors.spots,
            ladders: &mut ladders.spots,
        }
    }

    #[inline]
    fn neighbour(&self, spot: Spot, dir: Dir) -> Spot {
        spot.wrapping_add(dir.offset(self.stride as usize) as Spot)
    }

    #[inline]
    fn sideways(&mut self, from: Spot) {
        let [left, right] = self.unreached.take_beside(from);
        self.record(from - 1, Dir::Left, left);
        self.record(from + 1, Dir::Right, right);
    }

    #[inline]
    fn climb(&mut self, from: Spot, dir: Dir) {
        self.reach(self.neighbour(from, dir), dir, LADDER);
    }

    /// Reaches `spot`, if it is new and has one of the `needed` footings.
    #[inline]
    fn reach(&mut self, spot: Spot, dir: Dir, needed: u8) {
        let footing = self.unreached.get(spot);
        let gained = std::hint::select_unpredictable(footing & needed != 0, footing, 0);
        self.unreached.remove(spot, gained);
        self.record(spot, dir, gained);
    }

    /// Queues `spot` under each footing that it has `gained`. Whether there is any cannot be
    /// predicted, so nothing here branches: the spot is always written, and counted only if new.
    #[inline]
    fn record(&mut self, spot: Spot, dir: Dir, gained: u8) {
        if TRACE {
            self.steps.add(spot, dir as u8 * u8::from(gained != 0));
        }
        self.floors[self.lens[0]] = spot;
        self.lens[0] += usize::from(gained & FLOOR);
        self.ladders[self.lens[1]] = spot;
        self.lens[1] += usize::from(gained >> 1);
    }
}
