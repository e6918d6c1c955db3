//! Runs each of the solver's methods alone, on boards far smaller than it is meant for.

use grid_core::{Budget, Cost, Found, Meter, Pos, Report, Route};

use super::spread;
use crate::gap::Gap;
use crate::solve::astar::AStar;
use crate::solve::beam::Beam;
use crate::solve::bfs::Bfs;
use crate::solve::bounds::Bounds;
use crate::solve::graph::{FIRST_GAP, WideGraph};
use crate::solve::lns::Lns;
use crate::solve::method::{self, Method as _, Status, Turn};
use crate::solve::pdr::{Pdr, count};
use crate::solve::portfolio::{Portfolio, Schedule};
use crate::solve::river::River;
use crate::solve::sat::Sat;
use crate::solve::{Solution, Wanted, saturation, with_graph};
use crate::{Board, Count, Metric, Move, Options, State};

/// The states that can be reached from `state`, counted by decision diagrams.
pub(super) fn count_symbolically(board: &Board, options: Options, state: &State) -> Report<Count> {
    let mut river = River::at(board, state, options.step_across);
    river.flood();
    Budget::default().search(|meter| Ok(Some(saturation::census(&river, meter)?.states)))
}

/// The routes that take `best` moves, which is the fewest, counted with the help of nogoods.
pub(super) fn count_routes_by_nogoods(
    board: &Board,
    options: Options,
    best: Cost,
) -> Report<Count> {
    let river = River::at_start(board, options.step_across);
    Budget::default().search(|meter| count::routes(&river, best, meter))
}

/// Whether there is a route from `state`, decided by decision diagrams.
pub(super) fn decide_symbolically(board: &Board, options: Options, state: &State) -> Report<bool> {
    let river = River::at(board, state, options.step_across);
    Budget::default().search(|meter| saturation::has_route(&river, meter).map(Some))
}

/// Some route from `state`, found by beam search, and then the best after some shortening.
pub(super) fn good_routes(
    board: &Board,
    options: Options,
    state: &State,
) -> Report<[Route<Move>; 2]> {
    const STATES_TO_SHORTEN: u64 = 5000;
    Budget::default().search(|meter| {
        let mut river = River::at(board, state, options.step_across);
        if !river.simplify() {
            return Ok(None);
        }
        let mut bounds = Bounds::new(river.origin);
        let graph = WideGraph::new(&river, options.metric);
        let mut beam = Beam::new(&graph, meter)?;
        while bounds.best().is_none()
            && beam.take_turn(Turn::of(1, meter), &mut bounds, meter)? == Status::Paused
        {}
        let first = bounds.best().cloned();
        let turn = Turn::of(STATES_TO_SHORTEN, meter);
        Lns::new(&river, options.metric, meter)?.take_turn(turn, &mut bounds, meter)?;
        let found = first.zip(bounds.into_best()).map(<[Solution; 2]>::from);
        Ok(found.map(|found| found.map(|solution| solution.into_route(state.at()))))
    })
}

/// A route of the fewest moves from `state`, by breadth-first search alone and on portable code, if the board
/// needs a search and is small enough.
pub(super) fn search_portably(
    board: &Board,
    options: Options,
    state: &State,
) -> Option<Report<Route<Move>>> {
    let mut river = River::at(board, state, options.step_across);
    let mut is_searched = river.start != river.goal && river.simplify();
    let report = Budget::default().search(|meter| {
        let bfs = Bfs::new(&river, meter).filter(|_| is_searched);
        is_searched = bfs.is_some();
        let Some(bfs) = bfs else { return Ok(None) };
        let found = bfs.portable().solve(Wanted::Route, meter)?;
        Ok(found.map(|solution| solution.into_route(state.at())))
    });
    is_searched.then_some(report)
}

/// What searches a board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// A* alone, which first pauses to build a pattern after this many nodes.
    AStar(usize),
    /// Property-directed reachability alone, which counts only moves.
    Pdr(Setup),
    /// Satisfiability alone, which counts only placements.
    Sat,
    /// Every method, in the shortest of turns, on this many threads.
    Portfolio(usize),
}

/// How property-directed reachability begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    /// It pretends where at most this many moves are left.
    pub(super) pretends_within: u16,
    /// The most layouts in its pattern.
    pub(super) layouts: usize,
}

/// A search for large boards, set up to run on a board of any size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forced {
    /// The method.
    pub(super) method: Method,
    /// Whether the board is cut down first.
    pub(super) simplifies: bool,
    /// A width of state to spread the stumps and gaps over: 128, 256 or 512 bits.
    pub(super) spread_over: Option<usize>,
    /// A method that is alone stops, with no route, once it has proven that each costs more than this.
    pub(super) most_cost: Cost,
}

impl Forced {
    /// `method` on a board that is cut down, and no wider than it need be.
    pub(super) const fn new(method: Method) -> Self {
        Self { method, simplifies: true, spread_over: None, most_cost: Cost::MAX }
    }

    /// The route that the method finds from `state`.
    pub(super) fn solve(
        self,
        board: &Board,
        options: Options,
        state: &State,
    ) -> Report<Route<Move>> {
        self.solve_within(Budget::default(), board, options, state)
    }

    /// The same, under limits.
    pub(super) fn solve_within(
        self,
        budget: Budget,
        board: &Board,
        options: Options,
        state: &State,
    ) -> Report<Route<Move>> {
        let threads = if let Method::Portfolio(threads) = self.method { threads } else { 1 };
        budget.threads(threads).search_for_route(|meter| {
            let mut river = River::at(board, state, options.step_across);
            if self.simplifies && !river.simplify() {
                return Ok(None);
            }
            if let Some(bits) = self.spread_over {
                spread::over(bits, &mut river);
            }
            let found = self.search(&river, options.metric, meter)?;
            Ok(found.map(|solution| solution.into_route(state.at())))
        })
    }

    fn search(self, river: &River, metric: Metric, meter: &mut Meter<'_>) -> Found<Solution> {
        let run = |method: &mut dyn method::Method, meter: &mut Meter<'_>| {
            run_alone(method, river, self.most_cost, meter)
        };
        match self.method {
            Method::AStar(first_pause) => with_graph!(river, metric, |graph| {
                run(&mut AStar::new(&graph, first_pause, meter)?, meter)
            }),
            Method::Pdr(setup) => with_graph!(river, metric, |graph| {
                let mut pdr = Pdr::new(&graph, meter)?;
                pdr.warm_up(setup.pretends_within, setup.layouts, meter)?;
                run(&mut pdr, meter)
            }),
            Method::Sat => run(&mut Sat::new(river, metric, meter)?, meter),
            Method::Portfolio(_) => {
                let (wanted, schedule) = (Wanted::Route, Schedule::EAGER);
                Portfolio { river, metric, wanted, schedule, replay: &|_| {} }.solve(meter)
            }
        }
    }
}

fn run_alone(
    method: &mut dyn method::Method,
    river: &River,
    most_cost: Cost,
    meter: &mut Meter<'_>,
) -> Found<Solution> {
    /// Turns are this short, so that the method is often cut short and begun again.
    const TURN: u64 = 20;
    let mut bounds = Bounds::new(river.origin);
    let mut status = Status::Paused;
    while status == Status::Paused && !bounds.is_settled() && meter.at_least() <= most_cost {
        status = method.take_turn(Turn::of(TURN, meter), &mut bounds, meter)?;
    }
    Ok(if bounds.is_settled() { bounds.into_best() } else { None })
}

/// A claim that there is no route of at most `moves` that ends with empty hands.
#[derive(Debug)]
pub(super) struct Nogood {
    /// Where the player is.
    pub(super) at: Pos,
    /// The length of the log in hand.
    pub(super) carried: Option<usize>,
    /// The moves that are too few.
    pub(super) moves: Cost,
    bare: Vec<Gap>,
    full: Vec<Gap>,
}

impl Nogood {
    /// Whether the logs of `state` lie as it asks.
    pub(super) fn fits(&self, state: &State) -> bool {
        let has_log = |gap: &Gap| gap.has_log(state.grid());
        self.full.iter().all(has_log) && !self.bare.iter().any(has_log)
    }
}

/// Every nogood that is learnt from the start, in proving a bound of up to `most_moves`.
pub(super) fn nogoods(
    board: &Board,
    step_across: bool,
    setup: Setup,
    most_moves: Cost,
) -> Vec<Nogood> {
    let river = River::at_start(board, step_across);
    let graph = WideGraph::new(&river, Metric::Moves);
    let links = Vec::from_iter(river.movable());
    let gap_of = |gap: usize| links[gap - FIRST_GAP].gap;
    let report = Budget::default().search(|meter| {
        let mut pdr = Pdr::new(&graph, meter)?;
        pdr.warm_up(setup.pretends_within, setup.layouts, meter)?;
        run_alone(&mut pdr, &river, most_moves, meter)?;
        let nogoods = pdr.record().iter().map(|(situation, nogood)| {
            let fitting = graph.length_of(situation.load).and_then(|length| length.gaps.first());
            Nogood {
                at: board.stumps()[usize::from(situation.stump)],
                carried: fitting.map(|gap| gap_of(gap).len.into()),
                moves: situation.moves.into(),
                bare: nogood.bare.iter().map(gap_of).collect(),
                full: nogood.full.iter().map(gap_of).collect(),
            }
        });
        Ok(Some(nogoods.collect()))
    });
    report.outcome.solved().expect("a small board is within the limits")
}
