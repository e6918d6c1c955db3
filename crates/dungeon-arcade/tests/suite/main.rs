//! This puzzle's own tests of the library and the program, in one binary so that they link once.

mod analysis;
mod input;
mod library;
mod program;
mod released_api;
mod solver;
mod strategies;
mod threads;
mod tricks;

const PROGRAM: testkit::Program = testkit::Program(env!("CARGO_BIN_EXE_dungeon-arcade"));
