//! A board that is being designed, and the changes that are tried on it.

use grid_core::{Dir, Grid, Meter, Pos};
use grid_lab::Rng;

use super::plan::Plan;
use crate::edit::{fill, is_vacant};
use crate::gap::Gap;
use crate::solve::river::River;
use crate::solve::sweep::Sweep;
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
        let (mut grid, mut stumps) = (Grid::filled(plan.size, Cell::Water), Vec::new());
        let is_crowded = plan.logs >= Some(plan.stumps) || rng.chance(25);
        while stumps.len() < plan.stumps {
            let pos = vacancy(&plan, &grid, &stumps, is_crowded, rng)?;
            grid[pos] = Cell::Stump;
            stumps.push(pos);
        }
        if plan.is_toy {
            stumps.sort_unstable_by(|a, b| b.cmp(a));
        }
        (grid[stumps[0]], grid[stumps[plan.stumps - 1]]) = (Cell::Begin, Cell::End);
        let mut draft = Self { board: Board::new(grid).ok()?, plan };
        let logs =
            plan.logs.unwrap_or_else(|| rng.between(plan.stumps / 3 + 1, plan.stumps * 3 / 4));
        for _ in 0..logs {
            let Some(next) = draft.with_log(rng) else { break };
            draft = next;
        }
        draft.checked()
    }

    /// The same board with a stump or a log moved, a log added or taken, or two stumps' roles traded.
    pub(super) fn altered(&self, rng: &mut Rng) -> Option<Self> {
        let (board, stump) = (&self.board, rng.pick(self.board.stumps())?);
        let mut draft = match rng.below(10) {
            0..5 => self.edited(|grid| {
                board.erase_stump(grid, stump);
                let pos = vacancy(&self.plan, grid, board.stumps(), false, rng).unwrap_or(stump);
                grid[pos] = board.grid()[stump];
            })?,
            5 => self.edited(|grid| {
                let other = rng.one_of([board.end(), board.end(), board.begin()]);
                (grid[stump], grid[other]) = (grid[other], grid[stump]);
            })?,
            6 => return self.with_log(rng)?.checked(),
            choice => {
                let log = rng.pick(&Vec::from_iter(board.logs()))?;
                let fewer = self.edited(|grid| fill(grid, log, false))?;
                if choice == 7 { return fewer.checked() } else { fewer }
            }
        };
        while draft.board.logs().count() < board.logs().count() {
            let Some(more) = draft.with_log(rng) else { break };
            draft = more;
        }
        draft.checked()
    }

    /// The same stumps and logs in the position that is farthest from `E`, if the board is small.
    pub(super) fn hardened(&self, meter: &mut Meter<'_>) -> Option<Self> {
        let mut river = River::at_start(&self.board, false);
        if self.plan.is_toy || !river.simplify() {
            return None;
        }
        let (stump, has_log) = Sweep::new(&river, meter)?.hardest_start(meter).ok()??;
        self.edited(|grid| {
            river
                .movable()
                .filter(|span| span.has_log)
                .for_each(|span| fill(grid, span.gap, false));
            river
                .movable()
                .zip(has_log)
                .filter(|&(_, has_log)| has_log)
                .for_each(|(span, _)| fill(grid, span.gap, true));
            grid[self.board.begin()] = Cell::Stump;
            grid[self.board.stumps()[usize::from(stump)]] = Cell::Begin;
        })
    }

    /// The same board with one more log. It is likelier beside `B` or another log than out of reach.
    fn with_log(&self, rng: &mut Rng) -> Option<Self> {
        let board = &self.board;
        let is_free = |gap: &Gap| {
            self.plan.has_log_for(board, gap.len)
                && gap.cells().all(|pos| board.grid()[pos] == Cell::Water)
        };
        let mut free: Vec<_> = board.gaps.iter().copied().filter(is_free).collect();
        let is_near = |gap: &Gap| {
            board.ends(*gap).contains(&board.begin())
                || board.logs().any(|log| gap.ends.iter().any(|end| log.ends.contains(end)))
        };
        if rng.chance(60) && free.iter().any(is_near) {
            free.retain(is_near);
        }
        let gap = rng.pick(&free)?;
        self.edited(|grid| fill(grid, gap, true))
    }

    fn edited(&self, edit: impl FnOnce(&mut Grid<Cell>)) -> Option<Self> {
        Some(Self { board: self.board.edited(edit)?, plan: self.plan })
    }

    fn checked(self) -> Option<Self> {
        self.plan.is_met_by(&self.board).then_some(self)
    }
}

/// A place for a stump: in line with one of `stumps` if that is easily found, and as near to it as
/// can be if the board `is_crowded`.
fn vacancy(
    plan: &Plan,
    grid: &Grid<Cell>,
    stumps: &[Pos],
    is_crowded: bool,
    rng: &mut Rng,
) -> Option<Pos> {
    let is_free = |&pos: &Pos| plan.is_peg(pos) && is_vacant(grid, pos);
    let in_line = (0..QUICK_TRIES).find_map(|_| {
        let from = rng.pick(stumps)?;
        let mut pegs =
            plan.size.ray(from, rng.one_of(Dir::ALL)).skip(1).filter(|&pos| plan.is_peg(pos));
        let beyond = if is_crowded { 0 } else { rng.one_of([0, 0, 0, 1, 1, 2, 2, 3, 4, 5]) };
        pegs.nth(beyond).filter(is_free)
    });
    in_line.or_else(|| rng.pick(&Vec::from_iter(plan.size.positions().filter(is_free))))
}
