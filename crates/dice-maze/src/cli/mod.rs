//! What Dice Maze adds to the shared command line.

use clap::Args;
use grid_cli::{App, NoFlags};
use grid_core::Size;

use crate::validate::Task;
use crate::{Maze, Options, Style};

#[derive(Args, Debug)]
pub struct TaskFlags {
    /// For a judge whose mazes may have many routes, and that wants the first of the shortest in the
    /// order up, down, left, right
    #[arg(long)]
    exact_route: bool,
}

#[derive(Args, Debug, Default, PartialEq, Eq)]
pub struct StyleFlags {
    /// Make mazes that run to a goal square, and not back to the start
    #[arg(long)]
    goal: bool,
}

#[doc(hidden)]
impl App for Maze {
    const ABOUT: &'static str =
        "Dice Maze (UVa 810): roll a die off its square and back, by the shortest route";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const TASK_COMMANDS: &'static [&'static str] = &["generate", "validate", "check", "stress"];

    type RuleFlags = NoFlags;
    type TaskFlags = TaskFlags;
    type StyleFlags = StyleFlags;

    fn options(_: &NoFlags) -> Options {
        Options::default()
    }

    fn task(flags: &TaskFlags) -> Task {
        if flags.exact_route { Task::FirstOfManyRoutes } else { Task::OneRoute }
    }

    fn wants_exact_route(task: Task) -> bool {
        task == Task::FirstOfManyRoutes
    }

    fn style(_: Task, flags: &StyleFlags, size: Option<Size>) -> Style {
        Style { size, goal: flags.goal }
    }
}
