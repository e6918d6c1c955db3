//! The search's inner loop: stepping from cells to their unreached neighbours.

use std::hint::select_unpredictable;

use grid_core::{Dir, Limit, Meter, Metered};

use super::plane::{self, FLOOR, LADDER, Pairs, Plane, Spot};

/// A bucket grows by at least this many cells, so that on a small level it grows only once.
const LEAST_GROWTH: usize = 32;

/// The cells reached in one second that have one kind of footing.
#[derive(Default)]
pub(super) struct Bucket {
    /// The first `len` count. The rest is room to write in.
    spots: Metered<Vec<Spot>>,
    len: usize,
}

impl Bucket {
    #[inline]
    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots[..self.len]
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Takes `spot` out, if it is there.
    pub(super) fn remove(&mut self, spot: Spot) {
        if let Some(index) = self.spots().iter().position(|&other| other == spot) {
            self.len -= 1;
            self.spots.swap(index, self.len);
        }
    }
}

/// A bucket that is being filled. It counts apart from the bucket, so as to count in a register.
struct Filling<'w> {
    room: &'w mut [Spot],
    added: usize,
    bucket_len: &'w mut usize,
}

impl<'w> Filling<'w> {
    /// Makes room in `bucket` for `room` more cells.
    #[inline]
    fn new(bucket: &'w mut Bucket, room: usize, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let Bucket { spots, len } = bucket;
        if *len + room > spots.len() {
            let more = *len + room - spots.len();
            spots.reserve(more.max(LEAST_GROWTH), meter)?;
            let capacity = spots.capacity();
            spots.resize(capacity, 0);
        }
        Ok(Self { room: &mut spots[*len..][..room], added: 0, bucket_len: len })
    }

    /// Whether a cell belongs cannot be predicted, so this does not branch: the spot is always
    /// written, and counted only if it belongs.
    #[inline]
    fn push_if(&mut self, belongs: bool, spot: Spot) {
        self.room[self.added] = spot;
        self.added += usize::from(belongs);
    }

    #[inline]
    fn finish(self) {
        *self.bucket_len += self.added;
    }
}

/// Fills the buckets of one second. It ends with [`finish`](Self::finish).
///
/// The methods of a front are always inlined: a single call would move its fields from registers to memory.
pub(super) struct Front<'w, const TRACE: bool> {
    stride: Spot,
    unreached: Pairs<'w>,
    /// The step that reached each cell, or nothing unless `TRACE`.
    steps: Pairs<'w>,
    floors: Filling<'w>,
    ladders: Filling<'w>,
}

impl<'w, const TRACE: bool> Front<'w, TRACE> {
    /// A front with room for the neighbours of `sources` cells.
    #[inline(always)]
    pub(super) fn new(
        unreached: &'w mut Plane,
        steps: &'w mut Option<Plane>,
        floors: &'w mut Bucket,
        ladders: &'w mut Bucket,
        sources: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        // One more is for a write that does not count.
        let room = 4 * sources + 1;
        Ok(Self {
            stride: unreached.stride(),
            unreached: unreached.pairs(),
            steps: steps.as_mut().map(Plane::pairs).unwrap_or_default(),
            floors: Filling::new(floors, room, meter)?,
            ladders: Filling::new(ladders, room, meter)?,
        })
    }

    /// Tells the buckets how many cells they now hold.
    #[inline]
    pub(super) fn finish(self) {
        self.floors.finish();
        self.ladders.finish();
    }

    #[inline]
    pub(super) fn neighbour(&self, spot: Spot, dir: Dir) -> Spot {
        plane::neighbour(spot, dir, self.stride)
    }

    /// Steps left and right.
    #[inline(always)]
    pub(super) fn sideways(&mut self, from: Spot) {
        let gained = self.unreached.take_beside(from);
        self.record(from - 1, Dir::Left, gained.left);
        self.record(from + 1, Dir::Right, gained.right);
    }

    /// Steps up or down.
    #[inline(always)]
    pub(super) fn climb(&mut self, from: Spot, dir: Dir) {
        self.reach(self.neighbour(from, dir), dir, LADDER);
    }

    /// Reaches `spot`, if it is new and has one of the `needed` footings.
    #[inline(always)]
    pub(super) fn reach(&mut self, spot: Spot, dir: Dir, needed: u8) {
        let footing = self.unreached.get(spot);
        let gained = select_unpredictable(footing & needed != 0, footing, 0);
        self.unreached.remove(spot, gained);
        self.record(spot, dir, gained);
    }

    /// Queues `spot` under each footing that it has `gained`, which may be none, without a branch.
    #[inline(always)]
    fn record(&mut self, spot: Spot, dir: Dir, gained: u8) {
        if TRACE {
            self.steps.add(spot, dir as u8 * u8::from(gained != 0));
        }
        self.floors.push_if(gained & FLOOR != 0, spot);
        self.ladders.push_if(gained & LADDER != 0, spot);
    }
}
