//! Mazes that are left to chance, which tries combinations that no designer would.

use grid_core::Size;
use grid_lab::contest::TestMaker;
use grid_lab::{Analyze, Count};

use crate::generate::scatter;
use crate::{Maze, Square, Style};

type Maker<'m> = TestMaker<'m, Maze>;

pub(super) fn one_line(maker: &mut Maker<'_>) -> Option<Maze> {
    let len = maker.rng.between(1, Maze::CONTEST_SIZE.cols);
    let size = maker.rng.one_of([Size::new(1, len), Size::new(len, 1)]);
    starry(maker, size)
}

pub(super) fn small(maker: &mut Maker<'_>) -> Option<Maze> {
    let size = maker.any_size(2, 5);
    lively(maker, size)
}

pub(super) fn any_size(maker: &mut Maker<'_>) -> Option<Maze> {
    let size = maker.any_size(2, Maze::CONTEST_SIZE.rows);
    lively(maker, size)
}

pub(super) fn unsolvable(maker: &mut Maker<'_>) -> Option<Maze> {
    maker.generate(Style::default(), |request| request.unsolvable())
}

pub(super) fn designed(maker: &mut Maker<'_>) -> Option<Maze> {
    let size = maker.any_size(3, Maze::CONTEST_SIZE.rows);
    maker.generate(Style::default().size(size), |request| request)
}

/// A maze with several shortest routes.
pub(super) fn tied(maker: &mut Maker<'_>) -> Option<Maze> {
    let size = maker.any_size(2, 7);
    let maze = lively(maker, size)?;
    let best = maker.cost(&maze).ok()??;
    let routes = maker.search(|meter| maze.count_routes(maker.options, best, meter).map(Some));
    (routes.ok()?? > Count::Exactly(1)).then_some(maze)
}

/// A scattered maze. Most have no route or one of two rolls, so most of those are passed over.
fn lively(maker: &mut Maker<'_>, size: Size) -> Option<Maze> {
    let maze = starry(maker, size)?;
    let is_plain = matches!(maker.cost(&maze).ok()?, None | Some(2));
    (!is_plain || maker.rng.below(200) == 0).then_some(maze)
}

/// A scattered maze, with enough stars for the die to get about.
fn starry(maker: &mut Maker<'_>, size: Size) -> Option<Maze> {
    let mut maze = scatter(size, &mut maker.rng)?;
    for _ in 0..maker.rng.between(0, size.area() / 3) {
        maze.squares[size.pos(maker.rng.below(size.area()))] = Square::Star;
    }
    Some(maze)
}
