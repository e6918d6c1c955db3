//! The `dice-maze` program.

use std::process::ExitCode;

use clap::Args;
use dice_maze::{Maze, Size, Style};
use grid_cli::Program;
use grid_lab::contest::Task;

const ABOUT: &str =
    "Dice Maze (UVa 810): roll a die off its square and back, by the shortest route";

fn main() -> ExitCode {
    Program::<Maze>::new(ABOUT, env!("CARGO_PKG_VERSION")).with_contest(style).run()
}

#[derive(Args, Default, PartialEq)]
struct StyleFlags {
    /// Make mazes that run to a goal square, and not back to the start
    #[arg(long)]
    goal: bool,
    /// The most stars in a maze [default: any number, or with --tricky one square in seven]
    #[arg(long, value_name = "N")]
    stars: Option<usize>,
}

fn style(flags: &StyleFlags, size: Option<Size>, _: Option<Task>) -> Style {
    let mut style = Style::default().goal(flags.goal);
    style.size = size;
    style.stars = flags.stars;
    style
}
