//! The tests that cover Dungeon Arcade, and how a failing level shrinks.

use grid_core::text::{Diagnostic, Span};
use grid_core::{Budget, Cost, Dir, Grid, Limit, Meter, Pos, Rules, Size, Solve};
use grid_lab::analysis::{self, Space};
use grid_lab::shrink::Cut;
use grid_lab::{Cover, Theme};

use crate::rules::{CLIMB_SECONDS, WALK_SECONDS};
use crate::{Cell, Level, Options, Start, Style, parse};

type Studio<'w> = grid_lab::Studio<'w, Level>;

impl Cover for Level {
    const THEMES: &'static [Theme<Self>] = &[
        Theme { name: "smallest", attempt: |studio| one(scatter(studio, Size::new(1, 2))) },
        Theme { name: "one-row", attempt: |studio| one(solvable(studio, (1, 1), (3, 12))) },
        Theme { name: "one-column", attempt: |studio| one(solvable(studio, (3, 12), (1, 1))) },
        Theme { name: "small", attempt: |studio| one(solvable(studio, (2, 5), (2, 5))) },
        Theme {
            name: "small-unsolvable",
            attempt: |studio| one(small(studio).filter(|level| studio.cost(level).is_none())),
        },
        Theme {
            name: "door-above-door",
            attempt: |studio| exposing(studio, Misreading::DoorsClimb),
        },
        Theme {
            name: "edge-is-no-floor",
            attempt: |studio| exposing(studio, Misreading::EdgeIsFloor),
        },
        Theme {
            name: "ladder-top-is-no-floor",
            attempt: |studio| exposing(studio, Misreading::LadderIsFloor),
        },
        Theme {
            name: "ladder-on-a-floor",
            attempt: |studio| exposing(studio, Misreading::LaddersAreSlow),
        },
        Theme { name: "fewest-steps-is-slower", attempt: |studio| one(detour(studio)) },
        Theme { name: "scattered", attempt: |studio| one(solvable(studio, (6, 14), (6, 14))) },
        Theme { name: "wide", attempt: |studio| designed(studio, Size::new(6, 50), false) },
        Theme { name: "tall", attempt: |studio| designed(studio, Size::new(50, 6), false) },
        Theme { name: "unsolvable", attempt: |studio| designed(studio, Size::new(20, 30), true) },
        Theme { name: "largest", attempt: |studio| designed(studio, Level::CONTEST_SIZE, false) },
        Theme {
            name: "largest-unsolvable",
            attempt: |studio| designed(studio, Level::CONTEST_SIZE, true),
        },
        Theme { name: "largest-open", attempt: |_| one(all_ladders()) },
        Theme {
            name: "longest",
            attempt: |studio| {
                one(studio.forge(style(studio, Level::CONTEST_SIZE), 1, |wish| wish.min_cost(2500)))
            },
        },
    ];

    fn breaches(
        &self,
        style: &Style,
        text: &[u8],
        span: Span,
        _: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        Ok(if style.no_walls { parse::walls(text, span) } else { Vec::new() })
    }

    /// The statement names no start, and does not say what a climb from a floor costs.
    fn is_fair(&self, options: Options) -> bool {
        let time =
            |start| self.least_cost(options.start(start), &Budget::default()).outcome.solved();
        let ends = if options.start == Start::Either {
            vec![Start::First, Start::Second]
        } else {
            vec![options.start]
        };
        let best = time(options.start);
        ends.into_iter().all(|end| {
            time(end) == best
                && Misreading::ClimbsFromFloorsAreQuick.time(self, options.start(end)) == best
        })
    }

    fn reductions(&self) -> Vec<Self> {
        let grid = self.to_grid();
        let pieces = grid.iter().filter(|(_, cell)| matches!(cell, Cell::Wall | Cell::Ladder));
        let cleared = pieces.map(|(pos, _)| {
            let mut grid = grid.clone();
            grid[pos] = Cell::Air;
            grid
        });
        let cut = Cut::all(grid.size()).map(|cut| cut.apply(&grid));
        cut.chain(cleared).filter_map(|grid| Level::new(&grid).ok()).collect()
    }
}

/// A contest's file holds one level.
fn one(level: Option<Level>) -> Option<Vec<Level>> {
    level.map(|level| vec![level])
}

/// Cells at random, which try combinations that no designer would.
fn scatter(studio: &mut Studio<'_>, size: Size) -> Option<Level> {
    let rng = &mut studio.rng;
    let (ladders, walls) =
        (rng.between(20, 80), if studio.style.no_walls { 0 } else { rng.between(30, 90) });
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

fn small(studio: &mut Studio<'_>) -> Option<Level> {
    let size = Size::new(studio.rng.between(2, 7), studio.rng.between(2, 8));
    scatter(studio, size)
}

fn solvable(studio: &mut Studio<'_>, rows: (usize, usize), cols: (usize, usize)) -> Option<Level> {
    let size = Size::new(studio.rng.between(rows.0, rows.1), studio.rng.between(cols.0, cols.1));
    scatter(studio, size)
        .filter(|level| studio.cost(level) >= Some(size.rows.max(size.cols) as Cost))
}

/// A level on which `misreading` gives another answer. Without walls, one about floors cannot.
fn exposing(studio: &mut Studio<'_>, misreading: Misreading) -> Option<Vec<Level>> {
    let is_moot = studio.style.no_walls && misreading == Misreading::LaddersAreSlow;
    one(small(studio)
        .filter(|level| is_moot || misreading.time(level, studio.options) != studio.cost(level)))
}

fn style(studio: &Studio<'_>, size: Size) -> Style {
    Style { hangs_ladders: true, ..studio.style.clone().size(size) }
}

fn designed(studio: &mut Studio<'_>, size: Size, unsolvable: bool) -> Option<Vec<Level>> {
    one(studio.forge(
        style(studio, size),
        0,
        |wish| if unsolvable { wish.unsolvable() } else { wish },
    ))
}

/// Rungs lead straight from door to door, but the floor below them is quicker.
fn detour(studio: &mut Studio<'_>) -> Option<Level> {
    let (size, has_floor) = (Size::new(4, studio.rng.between(24, 50)), !studio.style.no_walls);
    let cell = |Pos { row, col }| match (row, col == 0 || col + 1 == size.cols) {
        (0, true) => Cell::Door,
        (0, false) | (1 | 2, true) => Cell::Ladder,
        (3, false) if has_floor => Cell::Wall,
        _ => Cell::Air,
    };
    Level::new(&Grid::from_fn(size, cell)).ok()
}

fn all_ladders() -> Option<Level> {
    let size = Level::CONTEST_SIZE;
    let mut grid = Grid::filled(size, Cell::Ladder);
    (grid[size.pos(0)], grid[size.pos(size.area() - 1)]) = (Cell::Door, Cell::Door);
    Level::new(&grid).ok()
}

/// Another way to read the statement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Misreading {
    DoorsClimb,
    EdgeIsFloor,
    LadderIsFloor,
    LaddersAreSlow,
    ClimbsFromFloorsAreQuick,
}

impl Misreading {
    /// The answer under this reading.
    fn time(self, level: &Level, options: Options) -> Option<Cost> {
        let times = level.starts(options).into_iter().filter_map(|start| {
            let mut space = Misread { level, misreading: self, goal: start.goal() };
            Budget::default()
                .search(|meter| analysis::least_cost(&mut space, start.at(), meter))
                .outcome
                .solved()
        });
        times.min()
    }
}

struct Misread<'l> {
    level: &'l Level,
    misreading: Misreading,
    goal: Pos,
}

impl Space for Misread<'_> {
    type Node = Pos;

    fn is_goal(&self, at: Pos) -> bool {
        at == self.goal
    }

    fn successors(&mut self, at: Pos, out: &mut Vec<(Pos, Cost)>) {
        let (level, is) = (self.level, |misreading| self.misreading == misreading);
        let has_floor = |pos| match level.size().step(pos, Dir::Down) {
            None => is(Misreading::EdgeIsFloor),
            Some(below) => {
                level.has_floor(pos)
                    || is(Misreading::LadderIsFloor)
                        && level.cell(pos) == Cell::Air
                        && level.cell(below) == Cell::Ladder
            }
        };
        for (dir, to) in
            Dir::ALL.into_iter().filter_map(|dir| Some((dir, level.size().step(at, dir)?)))
        {
            let (here, there) = (level.cell(at), level.cell(to));
            let is_legal = match (here, there) {
                (_, Cell::Wall) => false,
                _ if dir.is_sideways() => there != Cell::Air || has_floor(to),
                (Cell::Door, Cell::Door) => is(Misreading::DoorsClimb),
                _ => here != Cell::Air && there != Cell::Air,
            };
            let is_quick = has_floor(at)
                && (dir.is_sideways() || is(Misreading::ClimbsFromFloorsAreQuick))
                && !(here == Cell::Ladder && is(Misreading::LaddersAreSlow));
            let seconds = if is_quick { WALK_SECONDS } else { CLIMB_SECONDS }
                * Cost::from(here != Cell::Door);
            out.extend(is_legal.then_some((to, seconds)));
        }
    }
}
