//! From a river to its masks. This runs once for a search, and is kept out of line.

use grid_core::{Limit, Meter, Metered};

use super::exit::Exits;
use super::{FIRST_GAP, Graph, Layout, Length, Load, Position, Prices, Slot};
use crate::Metric;
use crate::solve::bits::Bits;
use crate::solve::river::{Link, River};

/// The bits that hold both a position on `river` and a set of its stumps.
pub(crate) fn bits_needed(river: &River) -> usize {
    let for_position = FIRST_GAP + river.movable().count();
    for_position.max(river.stumps)
}

impl<const W: usize> Graph<W> {
    /// The graph of a river for which `W` words are enough: see [`bits_needed`].
    #[inline(never)]
    pub(crate) fn new(river: &River, metric: Metric) -> Self {
        let movable: Vec<Link> = river.movable().copied().collect();
        let layout = gaps_where(&movable, &|link| link.has_log);
        let mut graph = Self {
            exits: Exits::of_each_stump(river),
            slots: Vec::with_capacity(movable.len()),
            neighbours: vec![Bits::EMPTY; river.stumps],
            sides: vec![Bits::EMPTY; river.stumps],
            lengths: Vec::new(),
            start: Position::new(layout, river.start),
            goal: river.goal,
            prices: Prices::of(metric),
        };
        graph.add_slots(&movable, river.carried);
        graph.mark_sides();
        graph
    }

    /// The same, with its memory counted.
    pub(crate) fn metered(
        river: &River,
        metric: Metric,
        meter: &mut Meter<'_>,
    ) -> Result<Metered<Self>, Limit> {
        let graph = Self::new(river, metric);
        let reservation = meter.hold(graph.bytes())?;
        Ok(Metered::new(graph, reservation))
    }

    /// Fills in `slots` and `lengths`.
    fn add_slots(&mut self, movable: &[Link], carried: Option<u8>) {
        for (index, &Link { gap, .. }) in movable.iter().enumerate() {
            let mut blockers = gaps_where(movable, &|other| other.gap.crosses(gap));
            blockers.insert(FIRST_GAP + index);
            let earlier_peer = movable[..index].iter().position(|other| other.gap.len == gap.len);
            let (load, peers) = match earlier_peer {
                Some(peer) => (self.slots[peer].load, self.slots[peer].peers),
                None => self.add_length(gap.len, movable, carried),
            };
            self.slots.push(Slot { ends: gap.ends, blockers, peers, load });
        }
        // The log in hand may fit nowhere.
        if let Some(len) = carried.filter(|&len| movable.iter().all(|link| link.gap.len != len)) {
            self.add_length(len, movable, carried);
        }
    }

    /// Returns the log of `len` cells, and the gaps that it fits.
    fn add_length(&mut self, len: u8, movable: &[Link], carried: Option<u8>) -> (Load, Layout<W>) {
        let gaps = gaps_where(movable, &|link| link.gap.len == len);
        let lying = (self.start.layout() & gaps).len();
        let in_hand = usize::from(carried == Some(len));
        let load = Load::log(self.lengths.len());
        self.lengths.push(Length { gaps, logs: lying + in_hand });
        (load, gaps)
    }

    /// Fills in `neighbours` and `sides`.
    fn mark_sides(&mut self) {
        for (stump, exits) in self.exits.iter().enumerate() {
            for exit in exits.as_slice() {
                self.neighbours[stump].insert(exit.to);
                if let Some(gap) = exit.gap {
                    self.sides[stump].insert(gap);
                }
            }
        }
    }

    /// The memory that it holds on the heap.
    pub(crate) fn bytes(&self) -> usize {
        self.stumps() * (size_of::<Exits>() + 2 * size_of::<Bits<W>>())
            + self.slots.capacity() * size_of::<Slot<W>>()
            + self.lengths.capacity() * size_of::<Length<W>>()
    }
}

#[inline(never)]
fn gaps_where<const W: usize>(movable: &[Link], test: &dyn Fn(&Link) -> bool) -> Layout<W> {
    let mut gaps = Bits::EMPTY;
    for (index, link) in movable.iter().enumerate() {
        if test(link) {
            gaps.insert(FIRST_GAP + index);
        }
    }
    gaps
}
