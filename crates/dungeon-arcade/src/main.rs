//! The `dungeon-arcade` program.

fn main() -> std::process::ExitCode {
    grid_cli::run::<dungeon_arcade::Level>()
}
