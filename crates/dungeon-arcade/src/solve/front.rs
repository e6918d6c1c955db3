//! The wave's inner loop: stepping from cells to their unreached neighbours.

use grid_core::{Dir, Limit, Meter};

use super::plane::{FLOOR, LADDER, Pairs, Plane, Spot};

/// The cells reached in one second that have one kind of footing. The first `len` count.
#[derive(Default)]
pub(super) struct Bucket {
    pub(super) spots: Vec<Spot>,
    pub(super) len: usize,
}

impl Bucket {
    #[inline]
    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots[..self.len]
    }

    #[inline]
    pub(super) fn make_room(&mut self, len: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if let Some(more @ 1..) = len.checked_sub(self.spots.len()) {
            meter.reserve(&mut self.spots, more)?;
            self.spots.resize(self.spots.capacity(), 0);
        }
        Ok(())
    }
}

/// Fills the buckets of one second.
pub(super) struct Front<'w, const TRACE: bool> {
    stride: Spot,
    unreached: Pairs<'w>,
    steps: Pairs<'w>,
    floors: &'w mut [Spot],
    ladders: &'w mut [Spot],
    pub(super) lens: [usize; 2],
}

impl<'w, const TRACE: bool> Front<'w, TRACE> {
    #[inline]
    pub(super) fn new(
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
    pub(super) fn neighbour(&self, spot: Spot, dir: Dir) -> Spot {
        spot.wrapping_add(dir.offset(self.stride as usize) as Spot)
    }

    #[inline]
    pub(super) fn sideways(&mut self, from: Spot) {
        let [left, right] = self.unreached.take_beside(from);
        self.record(from - 1, Dir::Left, left);
        self.record(from + 1, Dir::Right, right);
    }

    #[inline]
    pub(super) fn climb(&mut self, from: Spot, dir: Dir) {
        self.reach(self.neighbour(from, dir), dir, LADDER);
    }

    /// Reaches `spot`, if it is new and has one of the `needed` footings.
    #[inline]
    pub(super) fn reach(&mut self, spot: Spot, dir: Dir, needed: u8) {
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
