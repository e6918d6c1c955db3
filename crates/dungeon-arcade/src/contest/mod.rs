//! Dungeon Arcade as a contest: its problem, and the tests that cover it. A contest's file holds one level.

mod judge;
mod problem;
mod quick_climbs;
mod random;
mod shrink;

use grid_core::text::{Diagnostic, Span};
use grid_core::{Grid, Limit, Meter, Rules, Solve};
use grid_lab::contest::{Group, Problem, Task, TestKind, TestMaker, collection};
use grid_lab::{Contest, Margins};

use crate::analyze::Reach;
use crate::{Cell, Level, Options, Start};

const WITHOUT_WALLS: Task = Task {
    flag: "no-walls",
    help: "The contest's task that has no walls",
    wants_exact_route: false,
};

/// How many cells a variation tries to change.
const CHANGES: usize = 24;

#[doc(hidden)]
impl Contest for Level {
    const PROBLEM: &'static Problem = &problem::PROBLEM;
    const HAS_ONE_CASE_A_FILE: bool = true;
    const OTHER_TASK: Option<Task> = Some(WITHOUT_WALLS);
    const REGROUPED: &'static [(Group, &'static [&'static str])] = &[
        (Group::EdgeCases, &["edges", "one-line", "wide", "tall", "all-walls", "round-the-edge"]),
        (Group::Largest, &["largest", "largest-scattered", "largest-unsolvable"]),
    ];

    fn breaches(
        &self,
        _: Options,
        task: Option<Task>,
        file: &[u8],
        span: Span,
        _: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        Ok(match task {
            None => Vec::new(),
            Some(_) => walls(file, span),
        })
    }

    fn kinds(task: Option<Task>) -> Vec<TestKind<Self>> {
        let rules = collection::groups::<Level>(include_str!("rules.txt"));
        let hard = collection::groups::<Level>(include_str!("hard.txt"));
        let for_task = |levels: &[Level]| {
            let has_wall = |level: &Level| level.to_grid().cells().contains(&Cell::Wall);
            let fit = levels.iter().filter(|level| task != Some(WITHOUT_WALLS) || !has_wall(level));
            Vec::from_iter(fit.cloned())
        };
        let mut kinds = Vec::new();
        for (name, levels) in rules {
            let kind = TestKind::apart(name, &for_task(&levels));
            match (name, task) {
                // These are many, and take steps both ways, so they go without their images.
                ("every-step", None) | ("every-step-without-walls", Some(_)) => {
                    kinds.push(kind.files(levels.len()));
                }
                ("every-step" | "every-step-without-walls", _) => {}
                _ => kinds.push(kind),
            }
        }
        kinds.extend([
            TestKind::random("one-line", 1, random::one_line).files(4),
            TestKind::random("scattered", 1, random::scattered).files(16),
            TestKind::random("wide", 1, random::wide).files(2),
            TestKind::random("tall", 1, random::tall).files(2),
            TestKind::random("largest", 1, random::largest).files(2),
            TestKind::random("largest-scattered", 1, random::largest_scattered).files(6),
            TestKind::random("largest-unsolvable", 1, random::largest_unsolvable).files(2),
        ]);
        kinds.extend(hard.map(|(name, levels)| TestKind::hard(name, &for_task(&levels))));
        kinds.retain(|kind| kind.files > 0);
        kinds
    }

    /// The same level somewhere in a larger one, with other scenery where the player cannot go.
    fn varied(&self, maker: &mut TestMaker<'_, Self>) -> Option<Self> {
        let margins = Margins::any(self.size(), Level::CONTEST_SIZE, &mut maker.rng);
        let mut grid = margins.grid(&self.to_grid(), Cell::Air);
        let places = places_of(&grid, maker)?;
        for _ in 0..CHANGES {
            let mut changed = grid.clone();
            let pos = margins.size.pos(maker.rng.below(margins.size.area()));
            changed[pos] = random::scenery(maker);
            if grid[pos] == Cell::Air && places_of(&changed, maker).as_ref() == Some(&places) {
                grid = changed;
            }
        }
        Level::new(&grid).ok()
    }

    /// The statement names no start, and does not say what a climb from a floor costs.
    fn is_fair(&self, options: Options, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let best = self.find_cost(options, meter)?;
        let starts = match options.start {
            Start::Either => vec![Start::First, Start::Second],
            fixed => vec![fixed],
        };
        for options in starts.into_iter().map(|start| options.start(start)) {
            if self.find_cost(options, meter)? != best
                || quick_climbs::least_time(self, options, meter)? != best
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn left_out(options: Options, task: Option<Task>) -> Vec<&'static str> {
        let mut left_out = Vec::new();
        if task != Some(WITHOUT_WALLS) && options.start == Start::Either {
            left_out.push("levels whose direction matters, some of which --from sends");
        }
        left_out.push(match task {
            None => "levels on which it matters what a climb from a floor costs",
            Some(_) => "levels with walls",
        });
        left_out
    }

    fn reductions(&self) -> Vec<Self> {
        shrink::reductions(self)
    }

    fn rearrangements(&self) -> Vec<Self> {
        shrink::rearrangements(self)
    }
}

/// What the player can tell of one cell.
#[derive(PartialEq, Eq)]
enum Footing {
    Unreached,
    Hanging(Cell),
    OnFloor(Cell),
}

/// The footing in each cell of the level that `grid` shows. Levels that agree on it play the same.
fn places_of(grid: &Grid<Cell>, maker: &TestMaker<'_, Level>) -> Option<Grid<Footing>> {
    let level = Level::new(grid).ok()?;
    let either = Options::default();
    let starts = level.starts(either);
    let reach =
        maker.search(|meter| Reach::new(&level, either, &starts, meter).map(Some)).ok()??;
    Some(Grid::from_fn(level.size(), |pos| match (reach.contains(pos), level.has_floor(pos)) {
        (false, _) => Footing::Unreached,
        (true, false) => Footing::Hanging(grid[pos]),
        (true, true) => Footing::OnFloor(grid[pos]),
    }))
}

/// The first wall of each row in `span`, which the task without walls does not allow.
fn walls(text: &[u8], span: Span) -> Vec<Diagnostic> {
    let mut walls = Vec::new();
    let mut at = span.start;
    for row in text[span].split(|byte| matches!(byte, b'\n' | b'\r')) {
        if let Some(col) = memchr::memchr(b'#', row) {
            walls
                .push(Diagnostic::new(at + col..at + col + 1, "a wall, in the task that has none"));
        }
        at += row.len() + 1;
    }
    walls
}
