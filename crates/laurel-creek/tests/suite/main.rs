//! This puzzle's own tests of the library and the program, in one binary so that they link once.

mod analysis;
mod deadline;
mod deepening;
mod hard_boards;
mod input;
mod library;
mod pegs;
mod program;
mod race;
mod released_api;
#[cfg(target_os = "linux")]
mod running;
mod solver;
mod strategies;

const PROGRAM: testkit::Program = testkit::Program(env!("CARGO_BIN_EXE_laurel-creek"));
