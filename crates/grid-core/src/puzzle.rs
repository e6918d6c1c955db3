//! What the shared code must know of a puzzle, beyond its text and its rules.

use crate::text::counted;
use crate::{Cost, Parse, Pos, Size, Solve};

/// A puzzle's names and dimensions. This trait is unstable.
pub trait Puzzle: Parse + Solve + Send + Sync + 'static {
    /// Its name in commands and folders.
    const SLUG: &'static str;
    /// Its name in a heading.
    const TITLE: &'static str;
    /// The characters that its rows are made of, by which even a broken file can be recognised.
    const ROW_CHARS: &'static str = "";
    /// The points that its rules leave open. Each is a flag of the program, and a menu in the app.
    const RULE_CHOICES: &'static [RuleChoice<Self::Options>] = &[];

    /// What one unit of cost is called: `second`, `move` or `roll`.
    fn unit(options: Self::Options) -> &'static str;

    /// Its rows and columns.
    fn size(&self) -> Size;

    /// Its size, as its author would give it.
    fn size_name(&self) -> String {
        self.size().to_string()
    }

    /// One of its cells, as its author would name it.
    fn place_name(&self, pos: Pos) -> String {
        pos.to_string()
    }

    /// The name that its author gave this case, if cases have names. It may be unsafe to print.
    fn given_name(&self) -> Option<&str> {
        None
    }

    /// Its text, if it belongs in a format other than the contest's.
    fn own_text(&self) -> Option<String> {
        None
    }

    /// The memory that it holds on the heap: by default a byte for each cell, and its name.
    #[inline]
    fn bytes(&self) -> usize {
        self.size().area() + self.given_name().map_or(0, str::len)
    }

    /// A guess at the nanoseconds that solving it takes, by which cases are shared among threads.
    /// A case of 400,000 or more never holds up the answers before it.
    #[inline]
    fn effort(&self) -> usize {
        500 + self.size().area().saturating_mul(8)
    }

    /// A cost with its unit: `3 rolls`.
    fn units(options: Self::Options, cost: Cost) -> String {
        counted(cost, Self::unit(options))
    }

    /// What is known of the best route's cost: `at least 44 moves`, or `between 44 and 52 moves`.
    fn bounds(options: Self::Options, at_least: Cost, at_most: Option<Cost>) -> String {
        match at_most {
            Some(at_most) => format!("between {at_least} and {}", Self::units(options, at_most)),
            None => format!("at least {}", Self::units(options, at_least)),
        }
    }
}

/// A point that the rules leave open, which is settled in the options `O`.
#[derive(Debug)]
pub struct RuleChoice<O: 'static> {
    /// Its flag, without the dashes.
    pub flag: &'static str,
    /// What the flag takes.
    pub takes: Takes,
    /// The flag's help.
    pub help: &'static str,
    /// The name of its menu in the app.
    pub label: &'static str,
    /// What that menu calls the rule of the default options.
    pub usual: &'static str,
    /// The other rules.
    pub others: &'static [Rule<O>],
}

/// What follows the flag of a [`RuleChoice`].
#[derive(Clone, Copy, Debug)]
pub enum Takes {
    /// Nothing: the flag chooses the only other rule.
    Nothing,
    /// The [name](Rule::name) of a rule.
    Name {
        /// What stands for it in the help.
        placeholder: &'static str,
        /// The name of the usual rule.
        usual: &'static str,
    },
}

/// A rule other than the usual one.
#[derive(Debug)]
pub struct Rule<O> {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its name in a link, which must never change.
    pub key: &'static str,
    /// Its name in the app's menu.
    pub label: &'static str,
    /// Gives the options in which it holds.
    pub apply: fn(O) -> O,
}
