//! Reads any bytes as `dungeon-arcade` does, and solves within a bound what they hold.
#![no_main]

#[path = "../../testkit/src/safety.rs"]
mod safety;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| safety::assert_read_safely::<dungeon_arcade::Level>(
    bytes
));
