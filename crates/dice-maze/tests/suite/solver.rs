//! The packed search against the naive one.

use dice_maze::{Budget, Die, Dir, Face, Grid, Maze, Options, Rules, Size, Solve, Square};
use grid_lab::Rng;
use proptest::prelude::*;
use testkit::naive;

/// A maze of random squares, at most `side` by `side`.
pub(crate) fn any_maze(side: usize, rng: &mut Rng) -> Maze {
    let (size, stars) =
        (Size::new(rng.between(1, side), rng.between(1, side)), rng.one_of([10, 30, 50]));
    let mut squares = Grid::from_fn(size, |_| {
        if rng.chance(stars) { Square::Star } else { Square::new(rng.below(7) as i64).unwrap() }
    });
    let start = size.pos(rng.below(size.area()));
    squares[start] = Square::new(rng.between(0, 7) as i64 - 1).unwrap();
    let die = std::iter::repeat_with(|| Die::new(rng.one_of(Face::ALL), rng.one_of(Face::ALL)))
        .flatten()
        .next()
        .unwrap();
    Maze::new(
        rng.one_of(["A", "MAZE-2", "Bludište", "迷路", "7", "end", "ENDLESS"]),
        squares,
        start,
        die,
    )
    .unwrap()
}

proptest! {
    #![proptest_config(testkit::seeded(4000))]

    /// Sizes lie on both sides of the largest maze that is searched without allocating.
    #[test]
    fn agrees_with_the_naive_search(seed: u64) {
        let mut rng = Rng::new(seed, 0);
        let maze = any_maze(rng.one_of([4, 10, 13, 40]), &mut rng);
        naive::assert_solver_agrees(&maze, Options::default(), &mut rng);
    }

    #[test]
    fn ties_go_up_down_left_right_from_the_start(seed: u64) {
        let (maze, options) = (any_maze(6, &mut Rng::new(seed, 0)), Options::default());
        let (mut state, mut first) = (maze.starts(options)[0], Vec::new());
        while let Some(left @ 1..) = naive::cost_from(&maze, options, &state) {
            let rolls = Dir::ALL.into_iter().filter_map(|dir| Some((dir, maze.apply(options, &state, dir).ok()?.0)));
            let (dir, next) = rolls.into_iter().find(|(_, next)| naive::cost_from(&maze, options, next) == Some(left - 1)).unwrap();
            first.push(dir);
            state = next;
        }
        assert_eq!(maze.solve(options, &Budget::default()).outcome.solved().map(|route| route.moves).unwrap_or_default(), first);
    }
}

#[test]
fn the_die_is_right_handed() {
    let die = Die::new(Face::One, Face::Two).unwrap();
    assert_eq!(Dir::ALL.map(|dir| die.rolled(dir).top().pips()), [2, 5, 3, 4]);
}
