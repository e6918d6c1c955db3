//! The form of the judge's answers.

use grid_lab::Judge;

use crate::{Level, Options};

#[doc(hidden)]
impl Judge for Level {
    fn no_route(_: Options) -> &'static str {
        "neda sa"
    }
}
