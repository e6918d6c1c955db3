//! How the effort is shared among the methods. Each counts its work so that a state takes about a
//! microsecond, but for A*, whose states are its nodes.

use grid_core::Cost;

use crate::Metric;
use crate::solve::astar;
use crate::solve::bounds::Bounds;

/// On a board of this many stumps, a node of A* takes about as long as a state of the other methods.
const NODE_STUMPS: u64 = 20;
/// A round is a quarter as long as all before it, up to this. A longer one would delay the news of a route.
const LONGEST_ROUND: u64 = 1 << 14;
/// Shares of a round are given in sixteenths.
const WHOLE: u64 = 16;
/// The share of all but the leader, in a proof. It is less than the whole, so that the leader seldom waits for them.
const TRAILING: u64 = 13;

/// A method of the portfolio.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A* with pattern databases.
    AStar,
    /// Satisfiability.
    Sat,
    /// Property-directed reachability.
    Pdr,
    /// Property-directed reachability, guided by pattern databases.
    GuidedPdr,
    /// Saturation of decision diagrams.
    Saturation,
    /// Beam search.
    Beam,
    /// Large neighbourhood search.
    Lns,
}

impl Kind {
    /// The methods, in the order of their turns. The first that takes part begins as the leader.
    pub const ALL: [Self; 7] = [
        Self::Pdr,
        Self::Sat,
        Self::Saturation,
        Self::GuidedPdr,
        Self::AStar,
        Self::Beam,
        Self::Lns,
    ];

    /// Whether its memory grows until it has decided the board. The others might go on for ever.
    pub(super) fn must_end(self) -> bool {
        matches!(self, Self::AStar | Self::Pdr | Self::GuidedPdr)
    }

    /// The method's share in each [`Stage`]. `docs/performance.md` says what each method is worth.
    fn shares(self, metric: Metric) -> [u64; 3] {
        match (metric, self) {
            (Metric::Moves, Self::Pdr) => [16, 9, 8],
            (Metric::Moves, Self::GuidedPdr) => [0, 1, 8],
            (Metric::Moves, Self::Sat) => [0, 3, 0],
            (Metric::Moves, Self::Saturation) => [0, 10, 0],
            (Metric::Moves, Self::AStar) => [3, 8, 1],
            (Metric::Moves, Self::Beam) => [0, 4, 3],
            (Metric::Moves, Self::Lns) => [0, 0, 6],
            (Metric::Placements, Self::Pdr | Self::GuidedPdr) => [0, 0, 0],
            (Metric::Placements, Self::Sat) => [12, 9, 16],
            (Metric::Placements, Self::Saturation) => [0, 10, 0],
            (Metric::Placements, Self::AStar) => [12, 10, 8],
            (Metric::Placements, Self::Beam) => [0, 5, 4],
            (Metric::Placements, Self::Lns) => [0, 0, 6],
        }
    }

    /// Whether it has a share in `stage` or in a later one.
    pub(super) fn is_needed(self, metric: Metric, stage: Stage) -> bool {
        self.shares(metric)[stage as usize..].iter().any(|&share| share > 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Most boards end here, before the methods that are dear to set up have begun.
    Opening,
    /// No route is known, and there may be none.
    Doubt,
    /// A route is known, and what is left is to prove a bound.
    Proof,
}

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The nodes that A* searches before it first pauses for a pattern.
    pub(super) first_pause: usize,
    /// A* begins alone, for this many nodes over the square of the stumps. It is at its best on a
    /// small board.
    head_start: u64,
    shortest_round: u64,
    /// The length of the rounds of the [`Stage::Opening`] together, when moves are counted.
    opening: u64,
    /// The least effort of a method's last turn, once those that must end are out of memory.
    last_turn: u64,
    /// A method that takes no part, so that its worth can be measured.
    pub(super) left_out: Option<Kind>,
}

impl Schedule {
    pub(crate) const USUAL: Self = Self {
        first_pause: astar::FIRST_PAUSE,
        head_start: 1 << 21,
        shortest_round: 1 << 11,
        opening: 1 << 17,
        last_turn: 1 << 17,
        left_out: None,
    };

    /// Every method from the first state on, for the tests.
    #[cfg(test)]
    pub(crate) const EAGER: Self = Self {
        first_pause: 1,
        head_start: 0,
        shortest_round: 2,
        opening: 0,
        last_turn: 0,
        left_out: None,
    };

    pub(crate) fn without(self, left_out: Option<Kind>) -> Self {
        Self { left_out, ..self }
    }

    pub(super) fn head_start(&self, stumps: usize) -> u64 {
        let nodes = if self.left_out == Some(Kind::AStar) { 0 } else { self.head_start };
        nodes / (stumps * stumps) as u64
    }

    /// The round that follows others of the length `spent` in all.
    pub(super) fn round(&self, spent: u64, metric: Metric, bounds: &Bounds) -> Round {
        // A bound that soon rises this high is a sign that there is no route.
        let (opening, doubtful_bound): (u64, Cost) = match metric {
            Metric::Moves => (self.opening, 64),
            Metric::Placements => (self.opening / 8, 16),
        };
        let stage = match bounds.best() {
            Some(_) => Stage::Proof,
            None if spent < opening && bounds.at_least() < doubtful_bound => Stage::Opening,
            None => Stage::Doubt,
        };
        Round { stage, length: (spent / 4).clamp(self.shortest_round, LONGEST_ROUND) }
    }

    pub(super) fn last_turn(&self, spent: u64) -> u64 {
        self.last_turn.max(2 * spent)
    }
}

pub(super) struct Round {
    pub(super) stage: Stage,
    /// The effort for one thread.
    pub(super) length: u64,
}

impl Round {
    /// The states that each of `kinds` has in this round. The first is the leader, which last raised
    /// the bound. After the opening, their shares are scaled to keep two threads busy.
    pub(super) fn efforts(&self, kinds: &[Kind], metric: Metric, stumps: usize) -> Vec<u64> {
        let share_of = |kind: &Kind| kind.shares(metric)[self.stage as usize];
        let total: u64 = kinds.iter().map(share_of).sum();
        let trailing = total - share_of(&kinds[0]);
        let effort_of = |(index, kind): (usize, &Kind)| {
            let scaled = self.length * share_of(kind);
            let effort = match self.stage {
                Stage::Opening => scaled.div_ceil(WHOLE),
                Stage::Doubt => self.length.min((2 * scaled).div_ceil(total)),
                Stage::Proof if index == 0 => self.length,
                Stage::Proof => (scaled * TRAILING).div_ceil(WHOLE * trailing),
            };
            match kind {
                Kind::AStar => (effort * NODE_STUMPS).div_ceil(stumps as u64),
                _ => effort,
            }
        };
        kinds.iter().enumerate().map(effort_of).collect()
    }
}
