//! The app's puzzles, and the choices of rules that it offers for each. No other file names one.

use dice_maze::Maze;
use dungeon_arcade::{Level, Start};
use laurel_creek::{Board, Metric};

use crate::protocol::Handler;
use crate::puzzle::{Puzzle, Rule, RuleChoice};

/// In the order that the page shows them.
pub(crate) fn all() -> Vec<Handler> {
    vec![Handler::of::<Board>(), Handler::of::<Maze>(), Handler::of::<Level>()]
}

impl Puzzle for Board {
    const RULE_CHOICES: &'static [RuleChoice<Self>] = &[
        RuleChoice {
            label: "What counts",
            usual: "Every move",
            others: &[Rule {
                key: "placements",
                label: "Only logs put down",
                apply: |options| options.metric(Metric::Placements),
            }],
        },
        RuleChoice {
            label: "Stumps that touch",
            usual: "Cannot be crossed",
            others: &[Rule {
                key: "step-across",
                label: "Can be stepped across",
                apply: |options| options.step_across(true),
            }],
        },
    ];
}

impl Puzzle for Maze {
    const RULE_CHOICES: &'static [RuleChoice<Self>] = &[];
}

impl Puzzle for Level {
    const RULE_CHOICES: &'static [RuleChoice<Self>] = &[RuleChoice {
        label: "Start at",
        usual: "The faster door",
        others: &[
            Rule {
                key: "from-first",
                label: "The first door",
                apply: |options| options.start(Start::First),
            },
            Rule {
                key: "from-second",
                label: "The second door",
                apply: |options| options.start(Start::Second),
            },
        ],
    }];
}
