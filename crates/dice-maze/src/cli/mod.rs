//! What Dice Maze adds to the shared command line.

use grid_cli::{App, NoFlags};
use grid_core::Size;

use crate::{Maze, Options, Style};

#[doc(hidden)]
impl App for Maze {
    const ABOUT: &'static str =
        "Dice Maze (UVa 810): roll a die off its square and back, by the shortest route";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const BUILT_IN: &'static str = include_str!("built_in.txt");

    type RuleFlags = NoFlags;
    type TaskFlags = NoFlags;
    type StyleFlags = NoFlags;

    fn options(_: &NoFlags) -> Options {
        Options::default()
    }

    fn task(_: &NoFlags) {}

    fn style((): (), _: &NoFlags, size: Option<Size>) -> Style {
        Style { size }
    }
}
