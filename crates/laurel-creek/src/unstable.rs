//! The solver's insides, for the benchmarks and the tests. **None of this is a stable API.**

use grid_core::{Budget, Cost, Count, Dir, Report, Route};
use grid_lab::Rng;

use crate::gap::{Extent, Gap};
pub use crate::solve::deepen::alone::Setup;
use crate::solve::deepen::{alone, count};
use crate::solve::graph::{self, FIRST_GAP, Graph, Position};
use crate::solve::race::Schedule;
use crate::solve::river::{Link, River, Stump};
use crate::solve::scout::greedy::{self, Strategy};
use crate::solve::scout::shorten::Shortener;
use crate::solve::sweep::Sweep;
use crate::solve::symbolic::{Disproof, Verdict};
use crate::solve::{self, Wanted, refine, symbolic};
use crate::{Board, Metric, Move, Options, State};

const WORDS: usize = 64 / usize::BITS as usize;

/// A board whose states are 64 bits each.
pub struct Packed(Graph<WORDS>);

/// One such state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedState(Position<WORDS>);

impl Packed {
    /// `board` with all its gaps, if they fit.
    pub fn new(board: &Board) -> Option<Self> {
        let river = River::at_start(board, false);
        let fits = graph::bits_needed(&river) <= 64;
        fits.then(|| Self(Graph::new(&river, Metric::Moves)))
    }

    /// The state before the first move.
    pub fn start(&self) -> PackedState {
        PackedState(self.0.start)
    }

    /// Whether the player is on `E`.
    #[inline]
    pub fn is_goal(&self, state: PackedState) -> bool {
        state.0.stump() == self.0.goal
    }

    /// Where each legal move leads.
    #[inline]
    pub fn moves(&self, state: PackedState) -> impl Iterator<Item = PackedState> {
        self.0.moves(state.0).map(|edge| PackedState(edge.to))
    }
}

/// The states that can be reached from `state`, counted by decision diagrams.
pub fn count_symbolically(board: &Board, options: Options, state: &State) -> Report<Count> {
    let mut river = River::at(board, state, options.step_across);
    river.flood();
    Budget::default().search(|meter| Ok(Some(symbolic::census(&river, meter)?.states)))
}

/// The routes that take `best` moves, which is the fewest, counted with the help of nogoods.
pub fn count_routes_by_nogoods(board: &Board, options: Options, best: Cost) -> Report<Count> {
    let river = River::at_start(board, options.step_across);
    Budget::default().search(|meter| count::routes(&river, best, meter))
}

/// Whether there is a route from `state`, decided by decision diagrams.
pub fn decide_symbolically(board: &Board, options: Options, state: &State) -> Report<bool> {
    let river = River::at(board, state, options.step_across);
    Budget::default().search(|meter| {
        let verdict = Disproof::new(&river, meter)?.advance(u64::MAX, meter)?;
        Ok(Some(verdict == Verdict::Solvable))
    })
}

/// Some route from `state`, found by the greedy search, and then the same after some shortening.
pub fn scout(board: &Board, options: Options, state: &State) -> Report<[Route<Move>; 2]> {
    const SHORTENINGS: usize = 6;
    Budget::default().search(|meter| {
        let mut river = River::at(board, state, options.step_across);
        if !river.simplify() {
            return Ok(None);
        }
        let rng = &mut Rng::new(0, 0);
        let Some(first) = greedy::search(&river, options.metric, Strategy::Wandering, rng, meter)?
        else {
            return Ok(None);
        };
        let mut shortener = Shortener::default();
        let mut last = first.clone();
        for _ in 0..SHORTENINGS {
            last = shortener.step(&river, options.metric, &last, rng, meter)?.unwrap_or(last);
        }
        Ok(Some([first, last].map(|solution| solution.into_route(state.at()))))
    })
}

/// A route of the fewest moves from `state`, by the sweep alone and on portable code, if the board
/// needs a sweep and is small enough.
pub fn sweep_portably(
    board: &Board,
    options: Options,
    state: &State,
) -> Option<Report<Route<Move>>> {
    let mut river = River::at(board, state, options.step_across);
    let mut is_swept = river.start != river.goal && river.simplify();
    let report = Budget::default().search(|meter| {
        let sweep = Sweep::new(&river, meter).filter(|_| is_swept);
        is_swept = sweep.is_some();
        let Some(sweep) = sweep else { return Ok(None) };
        let found = sweep.portable().solve(Wanted::Route, meter)?;
        Ok(found.map(|solution| solution.into_route(state.at())))
    });
    is_swept.then_some(report)
}

/// What searches a board.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// A* alone, which first pauses to build a pattern after this many nodes.
    AStar(usize),
    /// Iterative deepening alone, which counts only moves.
    Deepening(Setup),
    /// Every method, in the shortest of turns, on this many threads.
    Race(usize),
}

/// A search for large boards, set up to run on a board of any size.
#[derive(Clone, Copy, Debug)]
pub struct Forced {
    /// The method.
    pub method: Method,
    /// Whether the board is cut down first.
    pub simplifies: bool,
    /// A width of state to spread the stumps and gaps over: 128, 256 or 512 bits.
    pub spread_over: Option<usize>,
}

impl Forced {
    /// An optimal route from `state`.
    pub fn solve(self, board: &Board, options: Options, state: &State) -> Report<Route<Move>> {
        let threads = if let Method::Race(threads) = self.method { threads } else { 1 };
        Budget::default().threads(threads).search(|meter| {
            let mut river = River::at(board, state, options.step_across);
            if self.simplifies && !river.simplify() {
                return Ok(None);
            }
            if let Some(bits) = self.spread_over {
                spread_stumps(&mut river, bits.min(Board::MAX_STUMPS));
                spread_gaps(&mut river, bits - FIRST_GAP);
                let needed = graph::bits_needed(&river);
                assert!(bits / 2 < needed && needed <= bits, "{needed} bits are not about {bits}");
            }
            let metric = options.metric;
            let found = match self.method {
                Method::AStar(first_pause) => refine::solve(&river, metric, first_pause, meter)?,
                Method::Deepening(setup) => alone::solve(&river, setup, meter)?,
                Method::Race(_) => solve::by_race(&river, metric, Schedule::EAGER, meter)?,
            };
            Ok(found.map(|solution| solution.into_route(state.at())))
        })
    }
}

/// Renumbers the stumps evenly over `count` numbers, of which they keep the last.
fn spread_stumps(river: &mut River, count: usize) {
    let before = river.stumps;
    let renumbered = |stump: Stump| ((usize::from(stump) + 1) * count / before - 1) as Stump;
    for link in &mut river.links {
        link.gap.ends = link.gap.ends.map(renumbered);
    }
    river.start = renumbered(river.start);
    river.goal = renumbered(river.goal);
    river.stumps = count;
}

/// Puts fillers before each movable gap, so that there are nearly `count` gaps and a real one is
/// the last.
fn spread_gaps(river: &mut River, count: usize) {
    let movable = river.movable().count();
    let mut fillers = fillers(river);
    fillers.truncate(count - movable);
    let share = fillers.len() / movable.max(1);
    let mut links = fillers.split_off(share * movable);
    for &link in &river.links {
        if !link.is_bridge {
            links.extend(fillers.drain(..share));
        }
        links.push(link);
    }
    river.links = links;
}

/// Gaps that change nothing. Each leads from an unused stump back to itself, crosses no other gap,
/// and is longer than any log.
fn fillers(river: &River) -> Vec<Link> {
    let mut fillers = Vec::new();
    for stump in 0..river.stumps as Stump {
        let has_gap = river.links.iter().any(|link| link.gap.ends.contains(&stump));
        if has_gap || stump == river.start || stump == river.goal {
            continue;
        }
        let gap = Gap {
            ends: [stump; 2],
            extent: Extent::on_diagonal(u8::MAX),
            dir: Dir::Right,
            len: u8::MAX,
            begins_with_log: false,
        };
        // Two of them take up the stump's four sides.
        fillers.extend([Link { gap, has_log: false, is_bridge: false }; 2]);
    }
    fillers
}
