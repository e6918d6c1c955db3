//! What shared code needs to know in order to speak of a puzzle.

use crate::text::counted;
use crate::{Cost, Pos, Rules, Size};

/// A puzzle's names and dimensions. This trait is unstable.
pub trait Describe: Rules {
    /// The puzzle's name in commands and folders.
    const SLUG: &'static str;

    /// Its name in a heading.
    const TITLE: &'static str;

    /// What one case is called: `board`, `level` or `maze`.
    fn noun() -> &'static str;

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

    /// The memory that it holds, in bytes.
    fn bytes(&self) -> usize;

    /// A guess at the nanoseconds that solving it takes, to share out work.
    fn effort(&self) -> usize;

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
