//! Laurel Creek as a contest: its problem, and the tests that cover it.

mod judge;
mod listed;
mod problem;
mod random;
mod shrink;

use grid_core::{Limit, Meter};
use grid_lab::contest::{Group, Problem, Task, TestKind, TestMaker, collection};
use grid_lab::{Contest, Count, Margins};

use crate::analyze::Reach;
use crate::{Board, Cell, Options};

/// The most states that a test may have. Accepted solutions size their tables for the contest's own
/// data, and one crashes at a million.
const FAIR_STATES: u64 = 900_000;

#[doc(hidden)]
impl Contest for Board {
    const PROBLEM: &'static Problem = &problem::PROBLEM;
    const REGROUPED: &'static [(Group, &'static [&'static str])] = &[
        (
            Group::EdgeCases,
            &[
                "edges",
                "after-another-board",
                "every-length",
                "every-cell",
                "every-gap",
                "one-line",
            ],
        ),
        (Group::Largest, &["longest-route"]),
    ];

    fn kinds(_: Option<Task>) -> Vec<TestKind<Self>> {
        let rules = collection::groups(include_str!("rules.txt"));
        let hard = |name| collection::group(include_str!("hard.txt"), name);
        let mut kinds =
            Vec::from_iter(rules.map(|(name, boards)| TestKind::together(name, &boards)));
        kinds.extend([
            TestKind::together("every-length", &listed::every_length()),
            TestKind::together("every-cell", &listed::every_cell()),
            TestKind::together("every-gap", &listed::every_gap()),
            TestKind::together("every-move", &listed::every_move()),
            TestKind::random("one-line", 40, random::one_line),
            TestKind::random("small", 300, random::small).files(4),
            TestKind::random("crossing-logs", 100, random::crossing_matters),
            TestKind::random("any-size", 150, random::any_size).files(4),
            TestKind::random("most-stumps", 40, random::most_stumps).files(4),
            TestKind::random("unsolvable", 10, random::unsolvable),
            TestKind::random("designed", 20, random::designed).files(2),
            TestKind::together("longest-route", &hard("longest-route")),
            TestKind::hard("many-states", &hard("many-states")).files(2),
            TestKind::hard("most-states", &hard("most-states")),
            TestKind::hard("most-states-unsolvable", &hard("most-states-unsolvable")).files(2),
        ]);
        kinds
    }

    /// The same stumps and logs, somewhere in a wider river.
    fn varied(&self, maker: &mut TestMaker<'_, Self>) -> Option<Self> {
        let margins = Margins::any(self.size(), Board::CONTEST_SIZE, &mut maker.rng);
        Board::new(margins.grid(self.grid(), Cell::Water)).ok()
    }

    /// Validation already keeps out loose wood and touching stumps.
    fn is_fair(&self, options: Options, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        Ok(Reach::new(self, options, meter)?.states <= Count::Exactly(FAIR_STATES))
    }

    fn left_out(_: Options, _: Option<Task>) -> Vec<&'static str> {
        vec![
            "boards with loose wood or touching stumps, on which published solutions disagree",
            "boards of over 900,000 states, which overflow the tables of accepted solutions",
        ]
    }

    fn reductions(&self) -> Vec<Self> {
        shrink::reductions(self)
    }

    fn rearrangements(&self) -> Vec<Self> {
        shrink::rearrangements(self)
    }
}
