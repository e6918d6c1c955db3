//! The seed of a command's random choices.

use std::hash::{BuildHasher, RandomState};

use crate::output::console;

/// The seed that was given, or else a new one, which is reported.
pub(super) fn given_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = new();
        console::note(format_args!("using --seed {seed}"));
        seed
    })
}

/// A seed that is short enough to type again.
pub(super) fn new() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
