//! Long routes on large boards, with a few logs and as many stumps as help.
//!
//! With only three or four logs, a board of a hundred stumps still has just a few thousand
//! positions. Its [`StateGraph`] lists them all, and so finds the two that lie farthest apart: the
//! best start and the best goal for those stumps. The annealer then only adds and removes stumps.
//!
//! Its worst enemy is open ground, where the logs can wander: each try gets dearer, and new stumps
//! become short cuts. So a draft is charged for its positions, and grows into one long corridor.

use grid_core::{Cost, Dir, Grid, Meter, Pos, Size};
use grid_lab::Rng;
use grid_lab::generate::{Scale, Spec};

use super::state_graph::{MOST_LOGS, StateGraph, WORK_A_POSITION};
use crate::edit::{is_open, lay_log};
use crate::{Board, Cell, Metric};

/// A request for fewer placements than this is met by an ordinary draft.
const LEAST_AMBITION: Cost = 40;
const USUAL_LOGS: usize = 3;
/// On a narrower board the longest log, which spans a peg for each log, could not be turned.
const NARROWEST: usize = 2 * MOST_LOGS + 1;
/// The stumps stand within this many cells, since more pegs would hold too many of them.
const WIDEST: usize = 39;
const FIRST_STUMPS_PERCENT: usize = 30;
const ATTEMPTS: usize = 200;
const MOST_POSITIONS: u64 = 12_000;
/// This many positions cost a draft as much as one placement gains it.
pub(super) const POSITIONS_A_PLACEMENT: usize = 35;

pub(super) const SCALE: Scale = Scale {
    par: LEAST_AMBITION,
    real_search: 0,
    heat: 4,
    try_work: 400,
    most_states: MOST_POSITIONS * WORK_A_POSITION,
};

/// A draft of such a board.
#[derive(Clone, Debug)]
pub struct FewLogs {
    /// The stumps, with the logs in the hardest position.
    pub(super) board: Board,
    /// Its least cost. A first draft has had no search, and so has none.
    pub(super) placements: Option<Cost>,
    /// How many positions that search found.
    pub(super) positions: usize,
    /// The same stumps in some other position. Changes are made here, so that those under the
    /// first position's logs can change too.
    anchor: Board,
}

impl FewLogs {
    /// Whether `spec` is best met by such a draft.
    pub(super) fn suits(spec: &Spec<Board>) -> bool {
        let style = &spec.style;
        let is_roomy =
            |size: Size| !size.fits(Board::CONTEST_SIZE) && size.rows.min(size.cols) >= NARROWEST;
        spec.options.metric == Metric::Placements
            && spec.request.max_cost.is_none()
            && !spec.request.unsolvable
            && spec.ambition() >= LEAST_AMBITION
            && style.size.is_some_and(is_roomy)
            && style.stumps.is_none()
            && style.logs.is_none_or(|logs| (2..=MOST_LOGS).contains(&logs))
    }

    /// Random stumps, with a chain of logs of 1, 2, 3 and 4 pegs from `B`.
    pub(super) fn new(spec: &Spec<Board>, rng: &mut Rng) -> Option<Self> {
        let size = spec.style.size?;
        let logs = spec.style.logs.unwrap_or(USUAL_LOGS);
        let board = (0..ATTEMPTS).find_map(|_| scatter(size, logs, rng))?;
        Some(Self { anchor: board.clone(), board, placements: None, positions: 0 })
    }

    /// The draft with up to three neighbouring pegs filled or emptied, in its hardest position.
    pub(super) fn altered(&self, rng: &mut Rng, meter: &mut Meter<'_>) -> Option<Self> {
        let anchor = &self.anchor;
        let pegs = pegs_of(anchor.size());
        let mut grid = anchor.grid().clone();
        let mut peg = pegs.pos(rng.below(pegs.area()));
        for _ in 0..rng.between(1, 3) {
            let pos = Pos::new(2 * peg.row, 2 * peg.col);
            let bears_a_log = anchor.logs().any(|log| anchor.ends(log).contains(&pos));
            grid[pos] = match grid[pos] {
                Cell::Water => Cell::Stump,
                Cell::Stump if !bears_a_log => Cell::Water,
                _ => return None,
            };
            let Some(near) = pegs.ray(peg, rng.one_of(Dir::ALL)).nth(rng.below(3)) else { break };
            peg = near;
        }
        let changed = Board::new(grid).ok()?;
        let graph = StateGraph::of(&changed, meter).ok()?;
        let (board, placements) = graph.hardest()?;
        let anchor = graph.any_position(rng)?;
        Some(Self { board, placements: Some(placements), positions: graph.len(), anchor })
    }
}

fn pegs_of(size: Size) -> Size {
    Size::new(size.rows.min(WIDEST).div_ceil(2), size.cols.min(WIDEST).div_ceil(2))
}

fn scatter(size: Size, logs: usize, rng: &mut Rng) -> Option<Board> {
    let mut grid = Grid::filled(size, Cell::Water);
    let mut stumps = Vec::new();
    for peg in pegs_of(size).positions().filter(|_| rng.chance(FIRST_STUMPS_PERCENT)) {
        stumps.push(Pos::new(2 * peg.row, 2 * peg.col));
    }
    stumps.iter().for_each(|&stump| grid[stump] = Cell::Stump);
    grid[rng.pick(&stumps)?] = Cell::End;
    grid[rng.pick(&stumps)?] = Cell::Begin;
    let bare = Board::new(grid.clone()).ok()?;
    let mut chain = vec![bare.begin()];
    for pegs in 1..=logs {
        let mut gaps = bare.gaps.clone();
        gaps.retain(|&gap| {
            usize::from(gap.len) == 2 * pegs - 1
                && bare.ends(gap).iter().any(|end| chain.contains(end))
                && is_open(&grid, gap)
        });
        let gap = rng.pick(&gaps)?;
        lay_log(&mut grid, gap);
        chain.extend(bare.ends(gap));
    }
    Board::new(grid).ok()
}
