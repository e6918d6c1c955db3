//! A river as bit masks: the packed state, and the moves on it.

mod build;
mod exit;
mod position;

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
}

/// The gaps and the logs of one length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Length<const W: usize> {
    pub(crate) gaps: Layout<W>,
    /// How many logs there are, the one in hand included.
    pub(crate) logs: usize,
}

/// What the player holds.
#[derive(Clone, Copy)]
pub(crate) enum Hand<const W: usize> {
    Empty,
    Log { fits: Layout<W> },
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

impl<const W: usize> Graph<W> {
    pub(crate) fn stumps(&self) -> usize {
        self.exits.len()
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

    /// What the player holds: the log that `layout` lacks, if any.
    #[inline]
    pub(crate) fn hand(&self, layout: Layout<W>) -> Hand<W> {
        self.tracked_hand(layout, !Bits::EMPTY)
    }

    /// Like [`hand`](Self::hand), for a layout that shows only the lengths of the gaps `tracked`.
    #[inline]
    pub(crate) fn tracked_hand(&self, layout: Layout<W>, tracked: Layout<W>) -> Hand<W> {
        for length in &self.lengths {
            if length.gaps.meets(tracked) && (layout & length.gaps).len() < length.logs {
                return Hand::Log { fits: length.gaps };
            }
        }
        Hand::Empty
    }

    /// The layout once a log has been picked up from `exit` or put down there, if that is legal.
    #[inline]
    pub(crate) fn handled(
        &self,
        exit: Exit,
        layout: Layout<W>,
        hand: Hand<W>,
    ) -> Option<Layout<W>> {
        let is_legal = match hand {
            Hand::Empty => exit.is_among(layout),
            Hand::Log { fits } => {
                exit.is_among(fits) && !self.slot(exit.gap?).blockers.meets(layout)
            }
        };
        if is_legal { Some(layout ^ Bits::only(exit.gap?)) } else { None }
    }

    /// Each legal move from `from`: side by side, the walk and then the pick-up or put-down.
    #[inline]
    pub(crate) fn moves(&self, from: Position<W>) -> impl Iterator<Item = Edge<W>> {
        let layout = from.layout();
        let hand = self.hand(layout);
        self.exits(from.stump()).iter().flat_map(move |&exit| {
            let walk = Edge { action: Move::Walk(exit.dir), to: Position::new(layout, exit.to) };
            let action = match hand {
                Hand::Empty => Move::PickUp(exit.dir),
                Hand::Log { .. } => Move::PutDown(exit.dir),
            };
            let handling = self
                .handled(exit, layout, hand)
                .map(|after| Edge { action, to: Position::new(after, from.stump()) });
            exit.is_open(layout).then_some(walk).into_iter().chain(handling)
        })
    }
}
