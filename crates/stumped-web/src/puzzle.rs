//! What the app needs of a puzzle, and the choices of rules that it offers for each.

use dice_maze::Maze;
use dungeon_arcade::{Level, Start};
use grid_core::text::quoted;
use grid_core::{Describe, Parse, Solve};
use grid_lab::{Analyze, Grade, Judge};
use grid_view::{Animate, Campaign, Edit, Narrate, Play};
use laurel_creek::{Board, Metric};

/// A point that the rules leave open.
pub(crate) struct RuleChoice<P: Puzzle> {
    pub(crate) label: &'static str,
    /// What holds unless another is chosen.
    pub(crate) usual: &'static str,
    pub(crate) others: &'static [Rule<P>],
}

pub(crate) struct Rule<P: Puzzle> {
    /// Its name in a link, which must never change.
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    apply: fn(P::Options) -> P::Options,
}

pub(crate) trait Puzzle:
    Parse
    + Solve
    + Describe
    + Judge
    + Analyze
    + Grade
    + Narrate
    + Play
    + Animate
    + Edit
    + Campaign
    + PartialEq
    + 'static
{
    const RULE_CHOICES: &'static [RuleChoice<Self>];

    /// The options that the rules with these `keys` give.
    fn options(keys: &[String]) -> Result<Self::Options, String> {
        let mut options = Self::Options::default();
        for key in keys {
            let mut rules = Self::RULE_CHOICES.iter().flat_map(|choice| choice.others);
            let Some(rule) = rules.find(|rule| rule.key == key) else {
                return Err(format!(
                    "{} has no rule called {}.",
                    Self::TITLE,
                    quoted(key.as_bytes())
                ));
            };
            options = (rule.apply)(options);
        }
        Ok(options)
    }

    /// Its text, in its own notation if it has one.
    fn text(&self) -> String {
        self.own_text().unwrap_or_else(|| self.to_string())
    }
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
