//! Levels that are left to chance, which tries combinations that no designer would.

use grid_core::{Cost, Grid, Size};
use grid_lab::contest::TestMaker;

use super::WITHOUT_WALLS;
use crate::{Cell, Level, Style};

type Maker<'m> = TestMaker<'m, Level>;

pub(super) fn one_line(maker: &mut Maker<'_>) -> Option<Level> {
    let len = maker.rng.between(6, 30);
    let size = maker.rng.one_of([Size::new(1, len), Size::new(len, 1)]);
    far_apart(maker, size)
}

pub(super) fn scattered(maker: &mut Maker<'_>) -> Option<Level> {
    let size = maker.any_size(4, 16);
    far_apart(maker, size)
}

pub(super) fn largest_scattered(maker: &mut Maker<'_>) -> Option<Level> {
    far_apart(maker, Level::CONTEST_SIZE)
}

pub(super) fn wide(maker: &mut Maker<'_>) -> Option<Level> {
    maker.generate(style(maker, Size::new(6, 50)), |request| request)
}

pub(super) fn tall(maker: &mut Maker<'_>) -> Option<Level> {
    maker.generate(style(maker, Size::new(50, 6)), |request| request)
}

pub(super) fn largest(maker: &mut Maker<'_>) -> Option<Level> {
    maker.generate(style(maker, Level::CONTEST_SIZE), |request| request)
}

pub(super) fn largest_unsolvable(maker: &mut Maker<'_>) -> Option<Level> {
    maker.generate(style(maker, Level::CONTEST_SIZE), |request| request.unsolvable())
}

/// A ladder, or a wall if the task has them.
pub(super) fn scenery(maker: &mut Maker<'_>) -> Cell {
    if maker.task != Some(WITHOUT_WALLS) && maker.rng.chance(50) {
        Cell::Wall
    } else {
        Cell::Ladder
    }
}

fn style(maker: &Maker<'_>, size: Size) -> Style {
    Style { size: Some(size), no_walls: maker.task == Some(WITHOUT_WALLS), hangs_ladders: true }
}

/// A scattered level whose route is long for its size.
fn far_apart(maker: &mut Maker<'_>, size: Size) -> Option<Level> {
    let level = scatter(maker, size)?;
    let time = maker.cost(&level).ok()??;
    (time >= 3 * (size.rows + size.cols) as Cost).then_some(level)
}

fn scatter(maker: &mut Maker<'_>, size: Size) -> Option<Level> {
    let rng = &mut maker.rng;
    let ladders = rng.between(35, 90);
    let walls = if maker.task != Some(WITHOUT_WALLS) { rng.between(30, 90) } else { 0 };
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
