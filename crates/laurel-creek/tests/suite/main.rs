//! This puzzle's own tests of the library and the program, in one binary so that they link once.

mod analysis;
mod deadline;
mod hard_boards;
mod input;
mod library;
mod pegs;
mod portfolio;
mod program;
mod released_api;
#[cfg(target_os = "linux")]
mod running;
mod solver;
mod strategies;
mod tricks;

const PROGRAM: testkit::Program = testkit::Program(env!("CARGO_BIN_EXE_laurel-creek"));
