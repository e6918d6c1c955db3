//! A board that is being designed, and the changes that are tried on it.

use grid_core::{Dir, Grid, Meter, Pos};
use grid_lab::Rng;

use super::plan::Plan;
use crate::board::notation::Notation;
use crate::edit::{clear, is_open, is_vacant, lay_log};
use crate::gap::Gap;
use crate::solve::bfs::Bfs;
use crate::solve::river::River;
use crate::{Board, Cell};

/// Tries at finding a place for a stump by chance, before all places are listed.
const QUICK_TRIES: usize = 8;

/// A board that is being designed.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) board: Board,
    plan: Plan,
}

impl Draft {
    /// A random board, each of whose stumps is in line with an earlier one.
    pub(super) fn new(plan: Plan, rng: &mut Rng) -> Option<Self> {
        let draft = Self { board: scatter_stumps(&plan, rng)?, plan };
        let logs = match plan.logs {
            Some(logs) => logs,
            None => rng.between(plan.stumps / 3 + 1, plan.stumps * 3 / 4),
        };
        draft.with_logs(logs, rng).checked()
    }

    /// The same board with a stump or a log moved, a log added or taken, or two stumps' roles traded.
    pub(super) fn altered(&self, rng: &mut Rng) -> Option<Self> {
        let stump = rng.pick(self.board.stumps())?;
        // A change that lifts logs lays as many again, so that a log is moved and not lost.
        let logs = self.board.logs().count();
        let draft = match rng.below(10) {
            0..5 => self.with_stump_moved(stump, rng)?.with_logs(logs, rng),
            5 => self.with_role_traded(stump, rng)?,
            6 => self.with_log(rng)?,
            7 => self.without_log(rng)?,
            _ => self.without_log(rng)?.with_logs(logs, rng),
        };
        draft.checked()
    }

    /// The same stumps and logs in the position that is farthest from `E`, if the board is small.
    pub(super) fn hardened(&self, meter: &mut Meter<'_>) -> Option<Self> {
        let mut river = River::at_start(&self.board, false);
        if self.plan.is_toy || !river.simplify() {
            return None;
        }
        let bfs = Bfs::new(&river, meter)?;
        let Ok(Some(start)) = bfs.hardest_start(meter) else { return None };
        self.edited(|grid| {
            // Gaps cross, so every log is lifted before any is laid.
            for link in river.movable().filter(|link| link.has_log) {
                clear(grid, link.gap);
            }
            for (link, has_log) in river.movable().zip(start.has_log) {
                if has_log {
                    lay_log(grid, link.gap);
                }
            }
            grid[self.board.begin()] = Cell::Stump;
            grid[self.board.stumps()[usize::from(start.stump)]] = Cell::Begin;
        })
    }

    /// The same board with `stump` somewhere else, and without the logs that touched it.
    fn with_stump_moved(&self, stump: Pos, rng: &mut Rng) -> Option<Self> {
        let board = &self.board;
        self.edited(|grid| {
            board.erase_stump(grid, stump);
            let pos = if self.plan.is_toy && board.grid()[stump] != Cell::Stump {
                Some(Pos::new(stump.row, 2 * rng.below(self.plan.size.cols.div_ceil(2))))
            } else {
                vacancy(&self.plan, grid, board.stumps(), Spacing::Loose, rng)
            };
            grid[pos.unwrap_or(stump)] = board.grid()[stump];
        })
    }

    /// The same board, on which `stump` has traded roles with `E` or, less often, with `B`.
    fn with_role_traded(&self, stump: Pos, rng: &mut Rng) -> Option<Self> {
        let board = &self.board;
        let other = rng.one_of([board.end(), board.end(), board.begin()]);
        self.edited(|grid| {
            grid[stump] = board.grid()[other];
            grid[other] = board.grid()[stump];
        })
    }

    /// The same board with one log fewer.
    fn without_log(&self, rng: &mut Rng) -> Option<Self> {
        let logs: Vec<Gap> = self.board.logs().collect();
        let log = rng.pick(&logs)?;
        self.edited(|grid| clear(grid, log))
    }

    /// The same board with logs added until it has `count`, or no more fit.
    fn with_logs(mut self, count: usize, rng: &mut Rng) -> Self {
        while self.board.logs().count() < count {
            let Some(more) = self.with_log(rng) else { break };
            self = more;
        }
        self
    }

    /// The same board with one more log. It is likelier beside `B` or another log than out of reach.
    fn with_log(&self, rng: &mut Rng) -> Option<Self> {
        let board = &self.board;
        let is_free =
            |gap: &Gap| self.plan.has_log_for(board, gap.len) && is_open(board.grid(), *gap);
        let mut free: Vec<_> = board.gaps.iter().copied().filter(is_free).collect();
        let is_near = |gap: &Gap| {
            let touches = |log: Gap| gap.ends.iter().any(|end| log.ends.contains(end));
            board.ends(*gap).contains(&board.begin()) || board.logs().any(touches)
        };
        if rng.chance(60) && free.iter().any(is_near) {
            free.retain(is_near);
        }
        let gap = rng.pick(&free)?;
        self.edited(|grid| lay_log(grid, gap))
    }

    fn edited(&self, edit: impl FnOnce(&mut Grid<Cell>)) -> Option<Self> {
        Some(Self { board: self.board.edited(edit)?, plan: self.plan })
    }

    /// The draft, if it is all that the plan asks.
    fn checked(self) -> Option<Self> {
        self.plan.is_met_by(&self.board).then_some(self)
    }
}

/// How far a new stump stands from the one that it is in line with.
#[derive(Clone, Copy)]
enum Spacing {
    /// On the next peg.
    Crowded,
    /// Up to five pegs beyond that.
    Loose,
}

/// A board with the plan's stumps and no logs.
fn scatter_stumps(plan: &Plan, rng: &mut Rng) -> Option<Board> {
    let needs_many_gaps = plan.logs.is_some_and(|logs| logs >= plan.stumps);
    let spacing = if needs_many_gaps || rng.chance(25) { Spacing::Crowded } else { Spacing::Loose };
    let mut grid = Grid::filled(plan.size, Cell::Water);
    let mut stumps = Vec::new();
    let on_banks = if plan.is_toy { 2 } else { 0 };
    while stumps.len() + on_banks < plan.stumps {
        let pos = vacancy(plan, &grid, &stumps, spacing, rng)?;
        grid[pos] = Cell::Stump;
        stumps.push(pos);
    }
    if plan.is_toy {
        // The toy is crossed from the bottom to the top.
        let lowest = stumps.iter().max().map_or(0, |stump| stump.col);
        let highest = stumps.iter().min().map_or(0, |stump| stump.col);
        stumps = vec![Pos::new(plan.size.rows - 1, lowest), Pos::new(0, highest)];
    }
    grid[*stumps.first()?] = Cell::Begin;
    grid[*stumps.last()?] = Cell::End;
    let notation = if plan.is_card { Notation::Card { title: None } } else { Notation::Cells };
    Some(Board::new(grid).ok()?.written_in(notation))
}

/// A place for a stump: in line with one of `stumps` if that is easily found, and else anywhere.
fn vacancy(
    plan: &Plan,
    grid: &Grid<Cell>,
    stumps: &[Pos],
    spacing: Spacing,
    rng: &mut Rng,
) -> Option<Pos> {
    for _ in 0..QUICK_TRIES {
        if let Some(pos) = peg_in_line(plan, stumps, spacing, rng)
            && is_vacant(grid, pos)
        {
            return Some(pos);
        }
    }
    let is_free = |&pos: &Pos| plan.is_peg(pos) && is_vacant(grid, pos);
    let free: Vec<Pos> = plan.size.positions().filter(is_free).collect();
    rng.pick(&free)
}

/// A random peg in line with one of `stumps`, unless the choice falls off the board.
fn peg_in_line(plan: &Plan, stumps: &[Pos], spacing: Spacing, rng: &mut Rng) -> Option<Pos> {
    let from = rng.pick(stumps)?;
    let dir = rng.one_of(Dir::ALL);
    let skipped = match spacing {
        Spacing::Crowded => 0,
        Spacing::Loose => rng.one_of([0, 0, 0, 1, 1, 2, 2, 3, 4, 5]),
    };
    // The first cell of the ray would touch the stump.
    plan.size.ray(from, dir).skip(1).filter(|&pos| plan.is_peg(pos)).nth(skipped)
}
