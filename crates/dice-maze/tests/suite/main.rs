//! This puzzle's own tests of the library and the program, in one binary so that they link once.

mod analysis;
mod goals;
mod input;
mod library;
mod long_files;
mod program;
mod released_api;
mod solver;
mod strategies;
mod tricks;

const PROGRAM: testkit::Program = testkit::Program(env!("CARGO_BIN_EXE_dice-maze"));
