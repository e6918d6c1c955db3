//! A river as bit masks: the packed state, and the moves on it.

use grid_core::Dir;

use super::bits::Bits;
use super::river::{River, Span, Stump};
use crate::{Metric, Move};

/// The gaps that hold a log. It implies the carried log, which is the one that is missing.
///
/// Gaps are numbered from [`FIRST_GAP`], which leaves the low byte for a [`Position`]'s stump.
pub(crate) type Layout<const W: usize> = Bits<W>;
pub(crate) const FIRST_GAP: usize = 8;

/// A layout and the player's stump, in one set of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<const W: usize>(Bits<W>);

impl<const W: usize> Position<W> {
    #[inline]
    pub(crate) fn new(layout: Layout<W>, stump: Stump) -> Self {
        Self(layout.with_low_byte(stump))
    }

    #[inline]
    pub(crate) fn layout(self) -> Layout<W> {
        self.0.with_low_byte(0)
    }

    #[inline]
    pub(crate) fn stump(self) -> Stump {
        self.0.low_byte()
    }
}

/// What a walk and a pick-up cost. Putting a log down always costs 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prices {
    pub(crate) walk: u32,
    pub(crate) pick_up: u32,
}

impl Prices {
    pub(crate) fn of(metric: Metric) -> Self {
        let price = u32::from(metric == Metric::Moves);
        Self { walk: price, pick_up: price }
    }

    /// The cost of picking a log up and putting it down.
    pub(crate) fn handling(self) -> u32 {
        self.pick_up + 1
    }
}

/// One side of a stump.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    /// The gap's number. It is 0, which no layout holds, for a bridge.
    pub(crate) gap: u16,
    pub(crate) to: Stump,
    pub(crate) dir: Dir,
}

impl Exit {
    #[inline]
    pub(crate) fn is_bridge(self) -> bool {
        self.gap == 0
    }

    #[inline]
    pub(crate) fn is_open<const W: usize>(self, layout: Layout<W>) -> bool {
        self.is_bridge() | layout.has(self.gap)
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

pub(crate) struct Graph<const W: usize> {
    exits: Vec<([Exit; 4], u8)>,
    slots: Vec<Slot<W>>,
    /// For each stump, the stumps across its gaps.
    pub(crate) neighbours: Vec<Bits<W>>,
    /// For each stump, its movable gaps.
    sides: Vec<Layout<W>>,
    /// For each length, its gaps and its number of logs.
    pub(crate) lengths: Vec<(Layout<W>, usize)>,
    pub(crate) start: Position<W>,
    pub(crate) goal: Stump,
    pub(crate) prices: Prices,
}

impl<const W: usize> Graph<W> {
    /// Whether `W` words hold both a position on `river` and a set of its stumps.
    pub(crate) fn fits(river: &River) -> bool {
        (FIRST_GAP + river.movable().count()).max(river.stumps) <= Bits::<W>::CAPACITY
    }

    pub(crate) fn new(river: &River, metric: Metric) -> Self {
        let gaps_where = |test: &dyn Fn(&Span) -> bool| -> Layout<W> {
            (FIRST_GAP..)
                .zip(river.movable())
                .filter(|(_, span)| test(span))
                .map(|(gap, _)| gap)
                .collect()
        };
        let layout = gaps_where(&|span| span.has_log);
        let mut exits = vec![([Exit { gap: 0, to: 0, dir: Dir::Up }; 4], 0); river.stumps];
        let (mut slots, mut lengths) = (Vec::new(), Vec::new());
        for span in &river.spans {
            let gap = if span.is_bridge { 0 } else { FIRST_GAP + slots.len() };
            for (from, dir, to) in span.sides() {
                let (sides, count) = &mut exits[usize::from(from)];
                sides[usize::from(*count)] = Exit { gap: gap as u16, to, dir };
                *count += 1;
            }
            if !span.is_bridge {
                let blockers = Bits::only(gap) | gaps_where(&|other| other.gap.crosses(span.gap));
                let peers = gaps_where(&|other| other.gap.len == span.gap.len);
                slots.push(Slot { ends: span.gap.ends, blockers, peers });
                if peers.iter().next() == Some(gap) {
                    let in_hand = usize::from(river.carried == Some(span.gap.len));
                    lengths.push((peers, (layout & peers).len() + in_hand));
                }
            }
        }
        let start = Position::new(layout, river.start);
        let each_stump = |member: fn(&Exit) -> usize| {
            exits
                .iter()
                .map(|(sides, count)| sides[..usize::from(*count)].iter().map(member).collect())
                .collect()
        };
        let (neighbours, sides) =
            (each_stump(|exit| exit.to.into()), each_stump(|exit| exit.gap.into()));
        Self {
            exits,
            slots,
            neighbours,
            sides,
            lengths,
            start,
            goal: river.goal,
            prices: Prices::of(metric),
        }
    }

    pub(crate) fn stumps(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    pub(crate) fn exits(&self, stump: Stump) -> &[Exit] {
        let (sides, count) = &self.exits[usize::from(stump)];
        &sides[..usize::from(*count)]
    }

    #[inline]
    pub(crate) fn slot(&self, gap: impl Into<usize>) -> &Slot<W> {
        &self.slots[gap.into() - FIRST_GAP]
    }

    /// The gaps beside any of `stumps`, with 0 for a bridge.
    #[inline]
    pub(crate) fn gaps_beside(&self, stumps: Bits<W>) -> Layout<W> {
        stumps.iter().fold(Bits::EMPTY, |gaps, stump| gaps | self.sides[stump])
    }

    /// The gaps that the carried log would fit, if one of the `tracked` logs is carried.
    #[inline]
    pub(crate) fn in_hand(&self, layout: Layout<W>, tracked: Layout<W>) -> Option<Layout<W>> {
        let is_short = |&&(gaps, logs): &&(Layout<W>, usize)| {
            gaps.meets(tracked) && (layout & gaps).len() < logs
        };
        self.lengths.iter().find(is_short).map(|&(gaps, _)| gaps)
    }

    /// Whether a log can be picked up from `exit`, or the one `in_hand` be put down there.
    #[inline]
    pub(crate) fn can_handle(
        &self,
        exit: Exit,
        layout: Layout<W>,
        in_hand: Option<Layout<W>>,
    ) -> bool {
        match in_hand {
            None => layout.has(exit.gap),
            Some(fits) => fits.has(exit.gap) && !self.slot(exit.gap).blockers.meets(layout),
        }
    }

    /// Each legal move from `from`, and where it leads.
    #[inline]
    pub(crate) fn moves(&self, from: Position<W>) -> impl Iterator<Item = (Move, Position<W>)> {
        let (layout, stump) = (from.layout(), from.stump());
        let in_hand = self.in_hand(layout, !Bits::EMPTY);
        self.exits(stump).iter().flat_map(move |&exit| {
            let walk = exit
                .is_open(layout)
                .then(|| (Move::Walk(exit.dir), Position::new(layout, exit.to)));
            let handle = self.can_handle(exit, layout, in_hand).then(|| {
                let action = if in_hand.is_some() { Move::PutDown } else { Move::PickUp };
                (action(exit.dir), Position::new(layout ^ Bits::only(exit.gap), stump))
            });
            walk.into_iter().chain(handle)
        })
    }
}
