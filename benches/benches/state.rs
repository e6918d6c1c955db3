//! Laurel Creek's packed state beside the plain grid of cells that the rules use.

mod common;

use std::hash::Hash;
use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use laurel_creek::unstable::{Packed, PackedState};
use laurel_creek::{Board, Budget, Cell, Cost, Options, Parse, Report, Rules, Solve, State};
use rustc_hash::FxHashSet;

/// What a breadth-first search finds.
struct Searched<S> {
    fewest_moves: Option<Cost>,
    /// Every state that is no farther than the goal.
    states: Vec<S>,
}

fn search<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Searched<S> {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut states = vec![start];
    let mut layer = 0..1;
    let mut depth = 0;
    while !layer.is_empty() {
        if states[layer.clone()].iter().any(&is_goal) {
            return Searched { fewest_moves: Some(depth), states };
        }
        for index in layer.clone() {
            for next in moves(&states[index]) {
                if seen.insert(next.clone()) {
                    states.push(next);
                }
            }
        }
        layer = layer.end..states.len();
        depth += 1;
    }
    Searched { fewest_moves: None, states }
}

fn plain_moves(board: &Board, state: &State) -> impl Iterator<Item = State> {
    board.successors(Options::default(), state).map(|(next, _)| next)
}

fn plain_search(board: &Board) -> Searched<State> {
    let start = board.starts(Options::default()).remove(0);
    let moves = |state: &State| Vec::from_iter(plain_moves(board, state));
    search(start, moves, |state| board.is_goal(state))
}

fn packed_search(packed: &Packed) -> Searched<PackedState> {
    search(packed.start(), |&state| packed.moves(state), |&state| packed.is_goal(state))
}

fn solver_search(board: &Board) -> Report<Cost> {
    board.least_cost(Options::default(), &Budget::default())
}

/// One board in both forms, with the states that a search of it finds.
struct Workload {
    board: Board,
    packed: Packed,
    plain_states: Vec<State>,
    packed_states: Vec<PackedState>,
}

impl Workload {
    /// Loads the board, and checks that all three searches get its answer.
    fn checked() -> Self {
        let common::Workload { input, answer } = common::fixture("laurel-creek", "hardest");
        let answer = Some(answer.trim().parse().unwrap());
        let board = Board::parse_one(input).unwrap();
        let packed = Packed::new(&board).expect("a contest's board fits");
        let by_plain = plain_search(&board);
        let by_packed = packed_search(&packed);
        assert_eq!(by_plain.fewest_moves, answer);
        assert_eq!(by_packed.fewest_moves, answer);
        assert_eq!(solver_search(&board).outcome.solved(), answer);
        assert_eq!(by_plain.states.len(), by_packed.states.len());
        Self { board, packed, plain_states: by_plain.states, packed_states: by_packed.states }
    }

    /// A group of benchmarks that reports states a second.
    fn group<'c>(&self, name: &str, criterion: &'c mut Criterion) -> BenchmarkGroup<'c, WallTime> {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(self.plain_states.len() as u64));
        group
    }

    fn print_sizes(&self) {
        let plain = size_of::<State>() + self.board.size().area() * size_of::<Cell>();
        println!("bytes a state, plain: {plain}");
        println!("bytes a state, packed: {}", size_of::<PackedState>());
    }

    fn time_moves(&self, criterion: &mut Criterion) {
        let plain = || self.plain_states.iter().flat_map(|state| plain_moves(&self.board, state));
        let packed = || self.packed_states.iter().flat_map(|&state| self.packed.moves(state));
        let mut group = self.group("state-moves", criterion);
        group.bench_function("plain", |bencher| bencher.iter(|| plain().map(black_box).count()));
        group.bench_function("packed", |bencher| bencher.iter(|| packed().map(black_box).count()));
    }

    fn time_hashing(&self, criterion: &mut Criterion) {
        let plain = || FxHashSet::from_iter(black_box(&self.plain_states)).len();
        let packed = || FxHashSet::from_iter(black_box(&self.packed_states).iter().copied()).len();
        let mut group = self.group("state-hashing", criterion);
        group.bench_function("plain", |bencher| bencher.iter(plain));
        group.bench_function("packed", |bencher| bencher.iter(packed));
    }

    fn time_search(&self, criterion: &mut Criterion) {
        let mut group = self.group("state-search", criterion);
        group.bench_function("plain", |bencher| bencher.iter(|| plain_search(&self.board)));
        group.bench_function("packed", |bencher| bencher.iter(|| packed_search(&self.packed)));
        group.bench_function("solver", |bencher| bencher.iter(|| solver_search(&self.board)));
    }
}

fn state(criterion: &mut Criterion) {
    let workload = Workload::checked();
    workload.print_sizes();
    workload.time_moves(criterion);
    workload.time_hashing(criterion);
    workload.time_search(criterion);
}

criterion_group!(name = all; config = common::criterion(); targets = state);
criterion_main!(all);
