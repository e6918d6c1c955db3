//! Reads any bytes as `dice-maze` does, and solves within a bound what they hold.
#![no_main]

#[path = "../../testkit/src/safety.rs"]
mod safety;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| safety::assert_read_safely::<dice_maze::Maze>(bytes));
