//! Property tests that are the same on every run.

use proptest::test_runner::{Config, RngSeed};

/// A property test of `cases` cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(810), failure_persistence: None, ..Config::default() }
}
