//! The `laurel-creek` program.

fn main() -> std::process::ExitCode {
    grid_cli::run::<laurel_creek::Board>()
}
