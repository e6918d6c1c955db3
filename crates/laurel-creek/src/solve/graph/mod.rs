//! A river as bit masks: the packed state, and the moves on it. Every method of the portfolio
//! works on this one model.

mod build;
mod exit;
mod position;
mod trace;

use std::ops::Range;

use grid_core::Dir;

use super::bits::Bits;
use super::river::Stump;
use crate::{Metric, Move};
pub(crate) use build::bits_needed;
pub(crate) use exit::Exit;
use exit::Exits;
pub(crate) use position::{FIRST_GAP, GapId, Layout, Position};

/// What each kind of move costs: 0 or 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prices {
    pub(crate) walk: u32,
    pub(crate) pick_up: u32,
}

impl Prices {
    /// Every metric counts putting a log down.
    pub(crate) const PUT_DOWN: u32 = 1;

    pub(crate) fn of(metric: Metric) -> Self {
        match metric {
            Metric::Moves => Self { walk: 1, pick_up: 1 },
            Metric::Placements => Self { walk: 0, pick_up: 0 },
        }
    }

    pub(crate) fn of_move(self, action: Move) -> u32 {
        match action {
            Move::Walk(_) => self.walk,
            Move::PickUp(_) => self.pick_up,
            Move::PutDown(_) => Self::PUT_DOWN,
        }
    }

    /// The cost of picking a log up and putting it down.
    #[inline]
    pub(crate) fn handling(self) -> u32 {
        self.pick_up + Self::PUT_DOWN
    }
}

/// A gap whose contents can change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<const W: usize> {
    pub(crate) ends: [Stump; 2],
    /// The gaps that must be empty for a log to go here: this one, and those that cross it.
    pub(crate) blockers: Layout<W>,
    /// The gaps of the same length.
    pub(crate) peers: Layout<W>,
    /// The log that fits it.
    pub(crate) load: Load,
}

/// The gaps and the logs of one length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Length<const W: usize> {
    pub(crate) gaps: Layout<W>,
    /// How many logs there are, the one in hand included.
    pub(crate) logs: usize,
}

/// What the player holds: nothing, or a log of one of a graph's lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Load(u8);

impl Load {
    pub(crate) const EMPTY: Self = Self(0);

    /// A log of the length that has this index.
    fn log(length: usize) -> Self {
        Self(1 + length as u8)
    }

    /// What can be done to a log on the side `dir` with this load: picking it up or putting it down.
    #[inline]
    pub(crate) fn handling(self, dir: Dir) -> Move {
        if self == Self::EMPTY { Move::PickUp(dir) } else { Move::PutDown(dir) }
    }

    /// Its place in [`Graph::loads`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A move, and where it leads.
#[derive(Clone, Copy)]
pub(crate) struct Edge<const W: usize> {
    pub(crate) action: Move,
    pub(crate) to: Position<W>,
}

/// A river whose sets of gaps and of stumps are `W` words each.
pub(crate) struct Graph<const W: usize> {
    exits: Vec<Exits>,
    slots: Vec<Slot<W>>,
    /// For each stump, the stumps across its gaps.
    pub(crate) neighbours: Vec<Bits<W>>,
    /// For each stump, its movable gaps.
    sides: Vec<Layout<W>>,
    pub(crate) lengths: Vec<Length<W>>,
    pub(crate) start: Position<W>,
    pub(crate) goal: Stump,
    pub(crate) prices: Prices,
}

const WIDEST: usize = 512 / usize::BITS as usize;

/// A graph that holds any river, for the methods that spend little of their time in it.
pub(crate) type WideGraph = Graph<WIDEST>;
pub(crate) type WideLayout = Layout<WIDEST>;

impl<const W: usize> Graph<W> {
    pub(crate) fn stumps(&self) -> usize {
        self.exits.len()
    }

    pub(crate) fn each_stump(&self) -> impl Iterator<Item = Stump> + use<W> {
        (0..self.stumps()).map(|stump| stump as Stump)
    }

    /// The numbers of the movable gaps.
    pub(crate) fn gaps(&self) -> Range<usize> {
        FIRST_GAP..FIRST_GAP + self.slots.len()
    }

    #[inline(never)]
    pub(crate) fn gaps_where(&self, test: &dyn Fn(usize) -> bool) -> Layout<W> {
        self.gaps().fold(Bits::EMPTY, |gaps, gap| gaps | Bits::only_if(test(gap), gap))
    }

    /// Empty hands, and a log of each length.
    pub(crate) fn loads(&self) -> impl ExactSizeIterator<Item = Load> + use<W> {
        (0..self.lengths.len() + 1).map(|index| Load(index as u8))
    }

    /// The length of the log in hand, if there is one.
    #[inline]
    pub(crate) fn length_of(&self, load: Load) -> Option<&Length<W>> {
        self.lengths.get(load.index().wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn exits(&self, stump: Stump) -> &[Exit] {
        self.exits[usize::from(stump)].as_slice()
    }

    #[inline]
    pub(crate) fn slot(&self, gap: impl Into<usize>) -> &Slot<W> {
        &self.slots[gap.into() - FIRST_GAP]
    }

    /// The movable gaps beside any of `stumps`.
    #[inline]
    pub(crate) fn gaps_beside(&self, stumps: Bits<W>) -> Layout<W> {
        let mut gaps = Bits::EMPTY;
        for stump in stumps.iter() {
            gaps |= self.sides[stump];
        }
        gaps
    }

    /// Those of `gaps` that none of `logs` lies in or across.
    #[inline]
    pub(crate) fn unblocked(&self, gaps: Layout<W>, logs: Layout<W>) -> Layout<W> {
        let mut unblocked = gaps;
        for gap in gaps.iter() {
            let is_blocked = self.slot(gap).blockers.meets(logs);
            unblocked ^= Bits::only_if(is_blocked, gap);
        }
        unblocked
    }

    /// The stumps that `layout` and the bridges join to any of `stumps`, even beyond the goal.
    pub(crate) fn island(
        &self,
        stumps: impl IntoIterator<Item = Stump>,
        layout: Layout<W>,
    ) -> Bits<W> {
        let mut island = Bits::EMPTY;
        let mut pending = Vec::from_iter(stumps);
        while let Some(stump) = pending.pop() {
            if !island.has(stump) {
                island = island.with(stump);
                let open = self.exits(stump).iter().filter(|exit| exit.is_open(layout));
                pending.extend(open.map(|exit| exit.to));
            }
        }
        island
    }

    /// What the player holds: the log that `layout` lacks, if any.
    #[inline]
    pub(crate) fn load_in(&self, layout: Layout<W>) -> Load {
        self.tracked_load_in(layout, !Bits::EMPTY)
    }

    /// The same, for a layout that shows only the lengths of the gaps `tracked`.
    #[inline]
    pub(crate) fn tracked_load_in(&self, layout: Layout<W>, tracked: Layout<W>) -> Load {
        for (index, length) in self.lengths.iter().enumerate() {
            if !length.gaps.meets(!tracked) && (layout & length.gaps).len() < length.logs {
                return Load::log(index);
            }
        }
        Load::EMPTY
    }

    /// The layout once a log has been picked up from `exit` or put down there, if that is legal.
    #[inline]
    pub(crate) fn handled(&self, exit: Exit, layout: Layout<W>, load: Load) -> Option<Layout<W>> {
        let is_legal = if load == Load::EMPTY {
            exit.is_among(layout)
        } else {
            let slot = self.slot(exit.gap?);
            slot.load == load && !slot.blockers.meets(layout)
        };
        if is_legal { Some(layout ^ Bits::only(exit.gap?)) } else { None }
    }

    /// Each legal move from `from`: side by side, the walk and then the pick-up or put-down.
    #[inline]
    pub(crate) fn moves(&self, from: Position<W>) -> impl Iterator<Item = Edge<W>> {
        let layout = from.layout();
        let load = self.load_in(layout);
        self.exits(from.stump()).iter().flat_map(move |&exit| {
            let walk = Edge { action: Move::Walk(exit.dir), to: Position::new(layout, exit.to) };
            let action = load.handling(exit.dir);
            let handling = self
                .handled(exit, layout, load)
                .map(|after| Edge { action, to: Position::new(after, from.stump()) });
            exit.is_open(layout).then_some(walk).into_iter().chain(handling)
        })
    }
}
