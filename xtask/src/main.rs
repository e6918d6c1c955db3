//! The project's own tasks. Run them as `cargo xtask <task>`.

mod bench;
mod browser;
mod dist;
mod fingerprints;
mod fixture;
mod notices;
mod pages;
mod project;
mod race;
mod test;
mod verify;
mod web;
mod workloads;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// The project's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the release binaries on every fixture, and compare with its answer
    Verify(verify::Verify),
    /// Run the quick tests, the doctests and the fixtures, which need nothing but Rust
    Test {
        /// Also run the slow tests, and those that need browsers, compilers and other tools
        #[arg(long)]
        all: bool,
    },
    /// Build the browser app, as target/web/stumped.html
    Web,
    /// Build the archives that users download, and their checksums, in target/dist
    Dist(dist::Dist),
    /// Write the fingerprints by which mistakes are named, after a change to a switch or a probe
    Fingerprints,
    /// Run the benchmarks of Laurel Creek's packed state, and sum them up
    Bench,
    /// Time a release binary in turn with another solver, once their answers agree
    Race(race::Race),
    /// Write the large inputs that the performance figures are measured on
    Workloads {
        /// The folder to write them in
        folder: PathBuf,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Verify(verify) => verify.run(),
        Task::Test { all: false } => test::quick(),
        Task::Test { all: true } => test::all(),
        Task::Web => web::build().map(drop),
        Task::Dist(dist) => dist.run(),
        Task::Fingerprints => fingerprints::run(),
        Task::Bench => bench::run(),
        Task::Race(race) => race.run(),
        Task::Workloads { folder } => workloads::run(&folder),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
