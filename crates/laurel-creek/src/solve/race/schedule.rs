//! How the effort is shared among the methods. It is counted in each method's own states.

use grid_core::Cost;

use crate::solve::refine;

/// On a board of this many stumps, a node of A* takes about as long as a state of the other methods.
const NODE_STUMPS: u64 = 20;
/// The scout has nearly always found a route by a round of this effort, if there is one.
const DOUBT_FROM: u64 = 1 << 16;

/// When each method joins in. A cheaper method often ends before a dearer one would pay.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The nodes that A* searches before it first pauses for a pattern.
    pub(super) first_pause: usize,
    /// The effort that A* has before any other method.
    pub(super) head_start: u64,
    pub(super) first_round: u64,
    /// The scout has a turn in each round of at least this effort.
    pub(super) scout_from: u64,
    /// From a turn of this effort on, the scout also tries to improve its route.
    pub(super) improve_from: u64,
    /// From a round of this effort on, diagrams try to prove that there is no route.
    pub(super) disprove_from: u64,
    /// The effort of the scout and of the diagrams, once the other methods are out of memory.
    pub(super) last_turn: u64,
}

impl Schedule {
    pub(in crate::solve) const USUAL: Self = Self {
        first_pause: refine::FIRST_PAUSE,
        head_start: 1 << 10,
        first_round: 1 << 12,
        scout_from: 1 << 15,
        improve_from: 1 << 16,
        disprove_from: 1 << 15,
        last_turn: 1 << 17,
    };

    /// Every method from the first state on, for the tests.
    pub(crate) const EAGER: Self = Self {
        first_pause: 1,
        head_start: 0,
        first_round: 2,
        scout_from: 0,
        improve_from: 0,
        disprove_from: 0,
        last_turn: 0,
    };

    /// The effort of the round after one of `effort`.
    pub(super) fn after(effort: u64) -> u64 {
        effort.saturating_add(effort.div_ceil(2))
    }
}

/// How the methods stand before a round.
pub(super) struct Field {
    /// The effort of the round.
    pub(super) effort: u64,
    /// The bound that A* has proven, unless it has dropped out.
    pub(super) astar: Option<Cost>,
    /// The same, for iterative deepening.
    pub(super) deepening: Option<Cost>,
    pub(super) has_route: bool,
    pub(super) stumps: usize,
}

impl Field {
    /// With no route after so much effort there may well be none, which deepening cannot prove.
    fn is_doubtful(&self) -> bool {
        !self.has_route && self.effort >= DOUBT_FROM
    }

    /// A* starts ahead on most boards, and is overtaken. Only on a narrow one, where it is the
    /// better method, does it stay half as far again ahead.
    pub(super) fn deepening_leads(&self) -> bool {
        match (self.astar, self.deepening) {
            (Some(_), Some(0)) => true,
            (Some(astar), Some(deepening)) => 2 * astar < 3 * deepening && !self.is_doubtful(),
            (_, deepening) => deepening.is_some(),
        }
    }

    /// The leader's turn takes about as long as all the others together, so that two threads are
    /// both kept busy.
    pub(super) fn shares(&self) -> Shares {
        let effort = self.effort;
        let astar = if self.deepening_leads() { effort / 6 } else { effort };
        // A greedy search is quick or else lost, so its share falls while it finds nothing.
        let scout =
            if self.is_doubtful() { effort.saturating_mul(DOUBT_FROM).isqrt() } else { effort };
        Shares {
            astar: 1 + astar.saturating_mul(NODE_STUMPS) / self.stumps as u64,
            deepening: if self.deepening_leads() { effort } else { effort / 4 },
            scout: if self.has_route { scout / 2 } else { scout },
            disproof: if self.is_doubtful() { effort } else { effort / 2 },
        }
    }
}

/// The efforts for one round.
pub(super) struct Shares {
    pub(super) astar: u64,
    pub(super) deepening: u64,
    pub(super) scout: u64,
    pub(super) disproof: u64,
}
