//! Laurel Creek's packed state beside the plain grid of cells that the rules use.

use std::hash::Hash;
use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use laurel_creek::unstable::Packed;
use laurel_creek::{Board, Budget, Cell, Options, Parse, Rules, Solve, State};
use rustc_hash::FxHashSet;

/// Breadth-first search: the fewest moves to a goal, and every state found on the way.
fn search<S: Clone + Eq + Hash, I: Iterator<Item = S>>(
    start: S,
    moves: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> (u64, Vec<S>) {
    let (mut seen, mut states, mut layer) =
        (FxHashSet::from_iter([start.clone()]), vec![start], 0..1);
    for depth in 0.. {
        if layer.is_empty() || states[layer.clone()].iter().any(&is_goal) {
            return (if layer.is_empty() { 0 } else { depth }, states);
        }
        for index in layer.clone() {
            let next = moves(&states[index]);
            states.extend(next.filter(|next| seen.insert(next.clone())));
        }
        layer = layer.end..states.len();
    }
    unreachable!("the states run out first")
}

fn state(criterion: &mut Criterion) {
    let [input, answer] = benches::fixture("laurel-creek", "hardest");
    let (board, options) = (Board::parse_one(input).unwrap(), Options::default());
    let packed = Packed::new(&board).expect("a contest's board fits");
    let plain_moves = |state: &State| {
        Vec::from_iter(board.successors(options, state).map(|(next, _)| next)).into_iter()
    };
    let plain_search =
        || search(board.starts(options).remove(0), plain_moves, |state| board.is_goal(state));
    let packed_search =
        || search(packed.start(), |&state| packed.moves(state), |&state| packed.is_goal(state));
    let ((plain_cost, plain_states), (packed_cost, packed_states)) =
        (plain_search(), packed_search());
    let solver_cost = board.least_cost(options, &Budget::default()).outcome.solved().unwrap();
    assert_eq!([plain_cost, packed_cost, solver_cost], [answer.trim().parse::<u64>().unwrap(); 3]);
    assert_eq!(plain_states.len(), packed_states.len());

    println!(
        "bytes a state, plain: {}",
        size_of::<State>() + board.size().area() * size_of::<Cell>()
    );
    println!("bytes a state, packed: {}", size_of_val(&packed.start()));
    let mut compare = |name: &str, kinds: &[(&str, &dyn Fn() -> usize)]| {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(plain_states.len() as u64));
        for &(kind, work) in kinds {
            group.bench_function(kind, |bencher| bencher.iter(work));
        }
    };
    compare(
        "state-moves",
        &[
            ("plain", &|| {
                plain_states
                    .iter()
                    .flat_map(|state| board.successors(options, state))
                    .map(black_box)
                    .count()
            }),
            ("packed", &|| {
                packed_states.iter().flat_map(|&state| packed.moves(state)).map(black_box).count()
            }),
        ],
    );
    compare(
        "state-hashing",
        &[
            ("plain", &|| FxHashSet::from_iter(black_box(&plain_states)).len()),
            ("packed", &|| FxHashSet::from_iter(black_box(&packed_states).iter().copied()).len()),
        ],
    );
    compare(
        "state-search",
        &[
            ("plain", &|| plain_search().1.len()),
            ("packed", &|| packed_search().1.len()),
            ("solver", &|| board.least_cost(options, &Budget::default()).stats.states as usize),
        ],
    );
}

criterion_group!(name = all; config = benches::criterion(); targets = state);
criterion_main!(all);
