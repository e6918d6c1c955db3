//! The `dungeon-arcade` program.

use std::process::ExitCode;

use dungeon_arcade::{Level, Size, Style};
use grid_cli::Program;
use grid_lab::contest::Task;

const ABOUT: &str = "Dungeon Arcade: the least time from door to door, over floors and ladders";

fn main() -> ExitCode {
    Program::<Level>::new(ABOUT, env!("CARGO_PKG_VERSION")).with_contest(style).run()
}

/// `generate` has no flags of this puzzle's own. The contest's other task is the one without walls.
fn style(_: &(), size: Option<Size>, other_task: Option<Task>) -> Style {
    let mut style = Style::default().no_walls(other_task.is_some());
    style.size = size;
    style
}
