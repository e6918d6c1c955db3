//! Dice Maze as a contest: its problem, and the tests that cover it.

mod problem;
mod random;
mod shrink;

use grid_core::text::{Diagnostic, Span};
use grid_core::{Limit, Meter};
use grid_lab::contest::{Group, Problem, Task, TestKind, TestMaker, collection};
use grid_lab::{Contest, Margins};

use crate::generate::any_die;
use crate::{Die, Maze, Options, Square};

/// A maze may have many routes, where the contest promises one or none.
const EXACT_ROUTE: Task = Task {
    flag: "exact-route",
    help: "For a judge whose mazes may have many routes, and that wants the first of the shortest \
           in the order up, down, left, right",
    wants_exact_route: true,
};

#[doc(hidden)]
impl Contest for Maze {
    const PROBLEM: &'static Problem = &problem::PROBLEM;
    const OTHER_TASK: Option<Task> = Some(EXACT_ROUTE);
    const REGROUPED: &'static [(Group, &'static [&'static str])] = &[
        (Group::EdgeCases, &["edges", "names", "after-another-maze", "line-breaks", "one-line"]),
        (Group::Largest, &["longest-route"]),
    ];

    fn breaches(
        &self,
        options: Options,
        task: Option<Task>,
        _: &[u8],
        span: Span,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Diagnostic>, Limit> {
        if task == Some(EXACT_ROUTE) {
            return Ok(Vec::new());
        }
        let Some(fork) = self.second_route(options, meter)? else { return Ok(Vec::new()) };
        let message = format!(
            "a second route leaves the shortest at {fork}; the contest promises one or none"
        );
        Ok(vec![Diagnostic::new(span, message)])
    }

    fn kinds(task: Option<Task>) -> Vec<TestKind<Self>> {
        let rules = include_str!("rules.txt");
        let hard = |name| collection::group(include_str!("hard.txt"), name);
        let is_wanted = |name| name != "ties" || task == Some(EXACT_ROUTE);
        let groups = collection::groups(rules).filter(|&(name, _)| is_wanted(name));
        let mut kinds =
            Vec::from_iter(groups.map(|(name, mazes)| TestKind::together(name, &mazes)));
        let turning = collection::group(rules, "how-the-die-turns");
        if task == Some(EXACT_ROUTE) {
            kinds.push(TestKind::random("random-ties", 200, random::tied));
        }
        kinds.extend([
            TestKind::together("every-die", &with_every_die(&turning)),
            TestKind::together("line-breaks", &hard("line-breaks")),
            TestKind::random("one-line", 40, random::one_line),
            TestKind::random("small", 500, random::small).files(3),
            TestKind::random("any-size", 300, random::any_size).files(3),
            TestKind::random("unsolvable", 30, random::unsolvable),
            TestKind::random("designed", 100, random::designed).files(3),
            TestKind::together("longest-route", &hard("longest-route")),
            TestKind::hard("most-states", &hard("most-states")),
            TestKind::hard("most-states-unsolvable", &hard("most-states-unsolvable")),
        ]);
        kinds
    }

    /// The same squares for another die, somewhere among holes.
    fn varied(&self, maker: &mut TestMaker<'_, Self>) -> Option<Self> {
        let maze = self.relabelled(any_die(&mut maker.rng)?);
        let margins = Margins::any(self.size(), Maze::CONTEST_SIZE, &mut maker.rng);
        let squares = margins.grid(&maze.squares, Square::Hole);
        Some(Maze { squares, start: margins.pos(self.start), ..maze })
    }

    fn left_out(_: Options, task: Option<Task>) -> Vec<&'static str> {
        let mut left_out = vec!["mazes that start on a hole"];
        if task != Some(EXACT_ROUTE) {
            left_out.push("mazes with several routes, which --exact-route sends");
        }
        left_out
    }

    fn reductions(&self) -> Vec<Self> {
        shrink::reductions(self)
    }

    fn rearrangements(&self) -> Vec<Self> {
        shrink::rearrangements(self)
    }
}

/// Each of `mazes` for each of the 24 ways in which its die could lie. A wrong entry in any table
/// of faces or rolls then decides an answer.
fn with_every_die(mazes: &[Maze]) -> Vec<Maze> {
    mazes.iter().flat_map(|maze| Die::all().map(|die| maze.relabelled(die))).collect()
}
