//! The `dice-maze` program.

fn main() -> std::process::ExitCode {
    grid_cli::run::<dice_maze::Maze>()
}
