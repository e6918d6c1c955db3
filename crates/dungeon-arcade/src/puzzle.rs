//! The puzzle's names, and the choices in its rules.

use grid_core::{Puzzle, Rule, RuleChoice, Size, Takes};

use crate::{Level, Options, Start};

impl Puzzle for Level {
    const SLUG: &'static str = "dungeon-arcade";
    const TITLE: &'static str = "Dungeon Arcade";
    const ROW_CHARS: &'static str = ".|#*";
    const RULE_CHOICES: &'static [RuleChoice<Options>] = &[RuleChoice {
        flag: "from",
        takes: Takes::Name { placeholder: "DOOR", usual: "either" },
        help: "The door to start from, in reading order; `either` takes the faster",
        label: "Start at",
        usual: "The faster door",
        others: &[
            Rule {
                name: "first",
                key: "from-first",
                label: "The first door",
                apply: |options| options.start(Start::First),
            },
            Rule {
                name: "second",
                key: "from-second",
                label: "The second door",
                apply: |options| options.start(Start::Second),
            },
        ],
    }];

    fn unit(_: Options) -> &'static str {
        "second"
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }
}
