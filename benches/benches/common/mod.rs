//! What the benchmarks share.

use std::time::Duration;

use criterion::Criterion;

/// An input file, and its right output.
pub struct Workload {
    pub input: String,
    pub answer: String,
}

/// Settings that keep a whole run to a few minutes.
pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
}

/// The fixture `<puzzle>/<name>`.
pub fn fixture(puzzle: &str, name: &str) -> Workload {
    let read = |extension| {
        let path =
            format!("{}/../fixtures/{puzzle}/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
    };
    Workload { input: read("in"), answer: read("out") }
}
