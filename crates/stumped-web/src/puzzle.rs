//! What the app needs of a puzzle.

use grid_core::text::quoted;
use grid_core::{Describe, Parse, Solve};
use grid_lab::{Analyze, Grade, Judge};
use grid_view::{Animate, Campaign, Edit, Narrate, Play};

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
    pub(crate) apply: fn(P::Options) -> P::Options,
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
