//! A position as a graph of stumps and gaps, without the parts that cannot matter.
//!
//! Two rules shrink it, and each can feed the other.
//!
//! **The flood.** Spread from the player, and pretend that a log, once touched, can be copied for
//! ever. Cross a gap if it holds a log, or if a log of its length has been touched and so has every
//! log that lies across it. Stop at `E`, where the game ends. No real game does anything that the
//! flood does not, so a gap that it never crosses is dropped, and if it misses `E` there is no route.
//!
//! **Fixed logs.** If every usable gap of some length is full, a log of that length can only go
//! back where it came from, and while it is carried nothing else can be moved. Lifting it gains
//! nothing. It becomes a permanent bridge, and the gaps that it crosses are closed.

use grid_core::{Dir, Grid, Pos};

use crate::gap::Gap;
use crate::{Board, Cell, State};

/// A stump's number.
pub(crate) type Stump = u8;

/// A gap that may matter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) gap: Gap,
    pub(crate) has_log: bool,
    /// It can always be crossed, and nothing is lifted from it.
    pub(crate) is_bridge: bool,
}

/// What the searches start from. Stumps are numbered as on the board.
#[derive(Clone, Debug)]
pub(crate) struct River {
    pub(crate) spans: Vec<Span>,
    pub(crate) start: Stump,
    pub(crate) goal: Stump,
    pub(crate) stumps: usize,
    /// The length of the log that the player holds.
    pub(crate) carried: Option<u8>,
}

impl River {
    /// The board before the first move.
    pub(crate) fn at_start(board: &Board, step_across: bool) -> Self {
        Self::new(board, board.begin(), None, step_across)
    }

    /// The board in the middle of a game.
    pub(crate) fn at(board: &Board, state: &State, step_across: bool) -> Self {
        let carried = state.carried().map(|len| len as u8);
        Self { carried, ..Self::new(board, state.at(), Some(state.grid()), step_across) }
    }

    fn new(board: &Board, at: Pos, now: Option<&Grid<Cell>>, step_across: bool) -> Self {
        let number = |pos| board.stumps().partition_point(|&stump| stump < pos) as Stump;
        let mut spans = Vec::with_capacity(board.gaps.len());
        let is_open = |gap: &&Gap| (gap.len > 0 || step_across) && !board.flaws.blocks(**gap);
        spans.extend(board.gaps.iter().filter(is_open).map(|&gap| Span {
            gap,
            has_log: now.map_or(gap.begins_with_log, |grid| gap.has_log(grid)),
            is_bridge: gap.len == 0,
        }));
        let (start, goal) = (number(at), number(board.end()));
        Self { spans, start, goal, stumps: board.stumps().len(), carried: None }
    }

    /// Applies both rules until neither does anything. Returns whether `E` is still in reach.
    pub(crate) fn simplify(&mut self) -> bool {
        while self.flood()[usize::from(self.goal)] {
            if self
                .carried
                .is_some_and(|len| !self.movable().any(|span| span.gap.len == len && !span.has_log))
            {
                // The carried log fits nowhere on this side of `E`, so no log will move again.
                self.carried = None;
                self.spans.retain(|span| span.has_log || span.is_bridge);
            } else if !self.fix_logs() {
                return true;
            }
        }
        false
    }

    /// Drops the gaps that the flood does not cross, and returns the stumps that it reaches.
    pub(crate) fn flood(&mut self) -> [bool; 256] {
        let (mut reached, mut lengths) = ([false; 256], [false; 256]);
        reached[usize::from(self.start)] = true;
        lengths[usize::from(self.carried.unwrap_or(0))] = true;
        // The spans before `crossed` are the ones that have been crossed.
        let mut crossed = 0;
        loop {
            let before = crossed;
            for index in before..self.spans.len() {
                let Span { gap, has_log, is_bridge } = self.spans[index];
                let is_footing = |end: Stump| reached[usize::from(end)] & (end != self.goal);
                let is_barred =
                    || self.spans[crossed..].iter().any(|log| log.has_log & log.gap.crosses(gap));
                if (is_footing(gap.ends[0]) | is_footing(gap.ends[1]))
                    & (has_log | is_bridge | lengths[usize::from(gap.len)])
                    && (has_log || !is_barred())
                {
                    gap.ends.iter().for_each(|&end| reached[usize::from(end)] = true);
                    lengths[usize::from(gap.len)] |= !is_bridge;
                    self.spans.swap(crossed, index);
                    crossed += 1;
                }
            }
            if crossed == before {
                self.spans.truncate(crossed);
                return reached;
            }
        }
    }

    /// Makes bridges of the logs that have nowhere to go. Returns whether that closed any gap.
    fn fix_logs(&mut self) -> bool {
        let mut can_move = [false; 256];
        for span in &self.spans {
            can_move[usize::from(span.gap.len)] |= !span.has_log;
        }
        let before = self.spans.len();
        while let Some(span) = self
            .spans
            .iter_mut()
            .find(|span| !span.is_bridge & !can_move[usize::from(span.gap.len)])
        {
            span.is_bridge = true;
            let bridge = span.gap;
            self.spans.retain(|other| !other.gap.crosses(bridge));
        }
        self.spans.len() < before
    }

    /// The gaps whose contents can change.
    pub(crate) fn movable(&self) -> impl Iterator<Item = &Span> + Clone {
        self.spans.iter().filter(|span| !span.is_bridge)
    }
}

impl Span {
    /// The span as seen from each end: the stump, the way to look, and the stump across the gap.
    pub(crate) fn sides(&self) -> [(Stump, Dir, Stump); 2] {
        let Gap { ends: [first, second], dir, .. } = self.gap;
        [(first, dir, second), (second, dir.opposite(), first)]
    }
}
