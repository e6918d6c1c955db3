//! The tests that cover Dungeon Arcade. A contest's file holds one level.

mod misreading;

use std::ops::RangeInclusive;

use grid_core::{Cost, Grid, Limit, Meter, Pos, Size, Solve};
use grid_lab::Suite;
use grid_lab::suite::{TestKind, TestMaker};

use crate::validate::Task;
use crate::{Cell, Level, Options, Start, Style};
use misreading::Misreading;

type Maker<'m> = TestMaker<'m, Level>;

#[doc(hidden)]
impl Suite for Level {
    const KINDS: &'static [TestKind<Self>] = &[
        TestKind::one("smallest", |maker| scatter(maker, Size::new(1, 2))),
        TestKind::one("one-row", |maker| solvable(maker, 1..=1, 3..=12)),
        TestKind::one("one-column", |maker| solvable(maker, 3..=12, 1..=1)),
        TestKind::one("small", |maker| solvable(maker, 2..=5, 2..=5)),
        TestKind::one("small-unsolvable", small_unsolvable),
        TestKind::one("door-above-door", |maker| exposing(maker, Misreading::DoorsClimb)),
        TestKind::one("edge-is-no-floor", |maker| exposing(maker, Misreading::EdgeIsFloor)),
        TestKind::one("ladder-top-is-no-floor", |maker| exposing(maker, Misreading::LadderIsFloor)),
        TestKind::one("ladder-on-a-floor", |maker| exposing(maker, Misreading::LaddersAreSlow)),
        TestKind::one("fewest-steps-is-slower", detour),
        TestKind::one("scattered", |maker| solvable(maker, 6..=14, 6..=14)),
        TestKind::one("wide", |maker| designed(maker, Size::new(6, 50))),
        TestKind::one("tall", |maker| designed(maker, Size::new(50, 6))),
        TestKind::one("unsolvable", |maker| unsolvable(maker, Size::new(20, 30))),
        TestKind::one("largest", |maker| designed(maker, Level::CONTEST_SIZE)),
        TestKind::one("largest-unsolvable", |maker| unsolvable(maker, Level::CONTEST_SIZE)),
        TestKind::one("largest-open", |_| all_ladders()),
        TestKind::one("longest", longest),
    ];

    /// The statement names no start, and does not say what a climb from a floor costs.
    fn is_fair(&self, options: Options, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let best = self.find_cost(options, meter)?;
        let starts = match options.start {
            Start::Either => vec![Start::First, Start::Second],
            fixed => vec![fixed],
        };
        for options in starts.into_iter().map(|start| options.start(start)) {
            if self.find_cost(options, meter)? != best
                || Misreading::ClimbsFromFloorsAreQuick.time(self, options, meter)? != best
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Cells at random, which try combinations that no designer would.
fn scatter(maker: &mut Maker<'_>, size: Size) -> Option<Level> {
    let rng = &mut maker.rng;
    let ladders = rng.between(20, 80);
    let walls = if maker.task == Task::WithWalls { rng.between(30, 90) } else { 0 };
    let mut grid = Grid::from_fn(size, |_| match (rng.chance(ladders), rng.chance(walls)) {
        (true, _) => Cell::Ladder,
        (false, true) => Cell::Wall,
        (false, false) => Cell::Air,
    });
    for _ in 0..2 {
        grid[size.pos(rng.below(size.area()))] = Cell::Door;
    }
    Level::new(&grid).ok()
}

fn scatter_within(
    maker: &mut Maker<'_>,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> Option<Level> {
    let rows = maker.rng.between(*rows.start(), *rows.end());
    let cols = maker.rng.between(*cols.start(), *cols.end());
    scatter(maker, Size::new(rows, cols))
}

fn small(maker: &mut Maker<'_>) -> Option<Level> {
    scatter_within(maker, 2..=7, 2..=8)
}

fn small_unsolvable(maker: &mut Maker<'_>) -> Option<Level> {
    small(maker).filter(|level| maker.cost(level) == Ok(None))
}

/// A scattered level whose route is not trivial for its size.
fn solvable(
    maker: &mut Maker<'_>,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> Option<Level> {
    let level = scatter_within(maker, rows, cols)?;
    let longer_side = level.size().rows.max(level.size().cols);
    let time = maker.cost(&level).ok()??;
    (time >= longer_side as Cost).then_some(level)
}

/// A level on which `misreading` gives another answer. Without walls, one about floors cannot.
fn exposing(maker: &mut Maker<'_>, misreading: Misreading) -> Option<Level> {
    let level = small(maker)?;
    if maker.task == Task::WithoutWalls && misreading == Misreading::LaddersAreSlow {
        return Some(level);
    }
    let misread = maker.search(|meter| misreading.time(&level, maker.options, meter)).ok()?;
    (misread != maker.cost(&level).ok()?).then_some(level)
}

fn style(maker: &Maker<'_>, size: Size) -> Style {
    Style { size: Some(size), no_walls: maker.task == Task::WithoutWalls, hangs_ladders: true }
}

fn designed(maker: &mut Maker<'_>, size: Size) -> Option<Level> {
    maker.generate(style(maker, size), 0, |request| request)
}

fn unsolvable(maker: &mut Maker<'_>, size: Size) -> Option<Level> {
    maker.generate(style(maker, size), 0, |request| request.unsolvable())
}

fn longest(maker: &mut Maker<'_>) -> Option<Level> {
    maker.generate(style(maker, Level::CONTEST_SIZE), 1, |request| request.min_cost(2500))
}

/// Rungs lead straight from door to door, but the floor below them is quicker.
fn detour(maker: &mut Maker<'_>) -> Option<Level> {
    let size = Size::new(4, maker.rng.between(24, 50));
    let cell = |Pos { row, col }| {
        let is_at_side = col == 0 || col + 1 == size.cols;
        match (row, is_at_side) {
            (0, true) => Cell::Door,
            (0, false) | (1 | 2, true) => Cell::Ladder,
            (3, false) if maker.task == Task::WithWalls => Cell::Wall,
            _ => Cell::Air,
        }
    };
    Level::new(&Grid::from_fn(size, cell)).ok()
}

fn all_ladders() -> Option<Level> {
    let size = Level::CONTEST_SIZE;
    let mut grid = Grid::filled(size, Cell::Ladder);
    grid[size.pos(0)] = Cell::Door;
    grid[size.pos(size.area() - 1)] = Cell::Door;
    Level::new(&grid).ok()
}
