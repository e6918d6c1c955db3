//! Boards that are left to chance, which tries combinations that no designer would.

use grid_core::{Cost, Dir, Grid, Pos, Size};
use grid_lab::contest::TestMaker;
use grid_lab::{Count, Rng};

use crate::analyze::Reach;
use crate::edit::{is_open, is_vacant, lay_log};
use crate::solve::{self, river::River};
use crate::{Board, Cell, Metric, Options, Style};

type Maker<'m> = TestMaker<'m, Board>;

/// A file has many of these boards, so each must be quick for any sound method.
const MOST_STATES: u64 = 2_000;

pub(super) fn one_line(maker: &mut Maker<'_>) -> Option<Board> {
    let len = maker.rng.between(7, Board::CONTEST_SIZE.cols);
    let size = maker.rng.one_of([Size::new(1, len), Size::new(len, 1)]);
    lively(maker, size, 7, 6)
}

pub(super) fn small(maker: &mut Maker<'_>) -> Option<Board> {
    let size = maker.any_size(3, 8);
    let stumps = maker.rng.between(4, 11);
    lively(maker, size, stumps, 15)
}

pub(super) fn any_size(maker: &mut Maker<'_>) -> Option<Board> {
    let size = maker.any_size(2, Board::CONTEST_SIZE.rows);
    let stumps = maker.rng.between(5, Board::CONTEST_STUMPS);
    lively(maker, size, stumps, 30)
}

pub(super) fn most_stumps(maker: &mut Maker<'_>) -> Option<Board> {
    let size = maker.any_size(9, Board::CONTEST_SIZE.rows);
    let board = lively(maker, size, Board::CONTEST_STUMPS, 200)?;
    (board.stumps().len() == Board::CONTEST_STUMPS).then_some(board)
}

/// A board whose answer would differ if logs could cross.
pub(super) fn crossing_matters(maker: &mut Maker<'_>) -> Option<Board> {
    let size = maker.any_size(4, 9);
    let board = scatter(size, 11, &mut maker.rng)?;
    let has_crossing = |&gap| board.gaps.iter().any(|other| other.crosses(gap));
    if !board.gaps.iter().any(has_crossing) {
        return None;
    }
    let Options { metric, step_across } = maker.options;
    let mut river = River::at_start(&board, step_across);
    river.let_logs_cross();
    let crossing = maker.search(|meter| solve::least_cost(river.clone(), metric, meter)).ok()?;
    (crossing != maker.cost(&board).ok()? && has_states(maker, &board, 8)).then_some(board)
}

pub(super) fn unsolvable(maker: &mut Maker<'_>) -> Option<Board> {
    let board = maker.generate(Style::default(), |request| request.unsolvable())?;
    has_states(maker, &board, 1).then_some(board)
}

/// A board whose logs must be moved many times.
pub(super) fn designed(maker: &mut Maker<'_>) -> Option<Board> {
    let moves = maker.rng.between(15, 35) as Cost;
    let cost = if maker.options.metric == Metric::Moves { moves } else { moves / 5 };
    let board = maker.generate(Style::default(), |request| request.min_cost(cost))?;
    has_states(maker, &board, 1).then_some(board)
}

/// A scattered board with at least `states` states, which is not crossed by walking alone.
fn lively(maker: &mut Maker<'_>, size: Size, stumps: usize, states: u64) -> Option<Board> {
    let board = scatter(size, stumps, &mut maker.rng)?;
    let placements = maker.options.metric(Metric::Placements);
    let river = River::at_start(&board, placements.step_across);
    let needed = maker.search(|meter| solve::least_cost(river.clone(), placements.metric, meter));
    let is_wanted = match needed.ok()? {
        Some(0) => maker.rng.chance(5),
        Some(1) | None => maker.rng.chance(20),
        Some(_) => true,
    };
    (is_wanted && has_states(maker, &board, states)).then_some(board)
}

/// Whether `board` has from `least` to [`MOST_STATES`] states.
fn has_states(maker: &Maker<'_>, board: &Board, least: u64) -> bool {
    let reach = maker.search(|meter| {
        meter.within_states(MOST_STATES, |meter| Reach::new(board, maker.options, meter)).map(Some)
    });
    matches!(reach, Ok(Some(reach)) if reach.states >= Count::Exactly(least))
}

/// At most `stumps` stumps, with logs in some of their gaps.
fn scatter(size: Size, stumps: usize, rng: &mut Rng) -> Option<Board> {
    let mut grid = Grid::filled(size, Cell::Water);
    let places = place_stumps(&mut grid, stumps, rng);
    grid[rng.pick(&places)?] = Cell::End;
    grid[rng.pick(&places)?] = Cell::Begin;
    let bare = Board::new(grid).ok()?;
    let mut gaps = bare.gaps.clone();
    rng.shuffle(&mut gaps);
    let percent = rng.between(25, 65);
    bare.edited(|grid| {
        for gap in gaps {
            if rng.chance(percent) && is_open(grid, gap) {
                lay_log(grid, gap);
            }
        }
    })
}

/// Most stumps are put at one of two distances from another, so that logs fit several gaps.
fn place_stumps(grid: &mut Grid<Cell>, count: usize, rng: &mut Rng) -> Vec<Pos> {
    let size = grid.size();
    let longest = size.rows.max(size.cols) - 2;
    let lengths = [rng.between(1, 3), rng.between(1, longest.div_ceil(2))];
    let mut places = Vec::new();
    for _ in 0..8 * count {
        let length = if rng.chance(80) { rng.one_of(lengths) } else { rng.between(1, longest) };
        let place = match rng.pick(&places) {
            Some(other) if rng.chance(90) => size.ray(other, rng.one_of(Dir::ALL)).nth(length),
            _ => Some(size.pos(rng.below(size.area()))),
        };
        if let Some(place) = place.filter(|&place| places.len() < count && is_vacant(grid, place)) {
            grid[place] = Cell::Stump;
            places.push(place);
        }
    }
    places
}
