//! The puzzle's names, and the choices in its rules.

use grid_core::{Pos, Puzzle, Rule, RuleChoice, Size, Takes};

use crate::board::notation::name_of_peg;
use crate::{Board, Metric, Options};

/// A board with more gaps than about this is a batch of work by itself.
const MOST_DOUBLINGS: usize = 20;

impl Puzzle for Board {
    const SLUG: &'static str = "laurel-creek";
    const TITLE: &'static str = "Laurel Creek";
    const ROW_CHARS: &'static str = ".-|SBE";
    const RULE_CHOICES: &'static [RuleChoice<Options>] = &[
        RuleChoice {
            flag: "metric",
            takes: Takes::Name { placeholder: "METRIC", usual: Metric::Moves.name() },
            help: "What to count: every move, or as River Crossing does only logs put down",
            label: "What counts",
            usual: "Every move",
            others: &[Rule {
                name: Metric::Placements.name(),
                key: "placements",
                label: "Only logs put down",
                apply: |options| options.metric(Metric::Placements),
            }],
        },
        RuleChoice {
            flag: "step-across",
            takes: Takes::Nothing,
            help: "Allow a step between two stumps that touch",
            label: "Stumps that touch",
            usual: "Cannot be crossed",
            others: &[Rule {
                name: "step-across",
                key: "step-across",
                label: "Can be stepped across",
                apply: |options| options.step_across(true),
            }],
        },
    ];

    fn unit(options: Options) -> &'static str {
        match options.metric {
            Metric::Moves => "move",
            Metric::Placements => "placement",
        }
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn size_name(&self) -> String {
        let Size { rows, cols } = self.size();
        match self.pitch() {
            1 => self.size().to_string(),
            pitch => format!("{} pegs", Size::new(rows.div_ceil(pitch), cols.div_ceil(pitch))),
        }
    }

    fn place_name(&self, pos: Pos) -> String {
        if self.is_card() {
            return name_of_peg(pos).to_string();
        }
        Pos::new(pos.row / self.pitch(), pos.col / self.pitch()).to_string()
    }

    fn given_name(&self) -> Option<&str> {
        self.title()
    }

    fn own_text(&self) -> Option<String> {
        self.peg_text()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    /// It rises faster than the states do, so that easy boards share a batch and hard ones part.
    fn effort(&self) -> usize {
        let doublings = self.gaps.len().saturating_sub(8) * 3 / 2;
        2000 + (1 << doublings.min(MOST_DOUBLINGS))
    }
}
