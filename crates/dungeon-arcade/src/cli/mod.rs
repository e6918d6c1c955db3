//! What Dungeon Arcade adds to the shared command line.

use clap::{Args, ValueEnum};
use grid_cli::{App, NoFlags};
use grid_core::Size;

use crate::validate::Task;
use crate::{Level, Options, Start, Style};

#[derive(Args, Debug)]
pub struct RuleFlags {
    /// The door to start from, in reading order; `either` takes the faster
    #[arg(long, global = true, value_enum, value_name = "DOOR", default_value = "either")]
    from: Door,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Door {
    Either,
    First,
    Second,
}

#[derive(Args, Debug)]
pub struct TaskFlags {
    /// The contest's task that has no walls
    #[arg(long)]
    no_walls: bool,
}

#[doc(hidden)]
impl App for Level {
    const ABOUT: &'static str =
        "Dungeon Arcade: the least time from door to door, over floors and ladders";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");

    type RuleFlags = RuleFlags;
    type TaskFlags = TaskFlags;
    type StyleFlags = NoFlags;

    fn options(flags: &RuleFlags) -> Options {
        Options::default().start(match flags.from {
            Door::Either => Start::Either,
            Door::First => Start::First,
            Door::Second => Start::Second,
        })
    }

    fn task(flags: &TaskFlags) -> Task {
        if flags.no_walls { Task::WithoutWalls } else { Task::WithWalls }
    }

    fn style(task: Task, _: &NoFlags, size: Option<Size>) -> Style {
        Style { size, no_walls: task == Task::WithoutWalls, ..Style::default() }
    }

    fn rule_flags(options: Options) -> Vec<&'static str> {
        match options.start {
            Start::Either => vec![],
            Start::First => vec!["--from", "first"],
            Start::Second => vec!["--from", "second"],
        }
    }
}
