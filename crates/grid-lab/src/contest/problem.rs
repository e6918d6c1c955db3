//! A contest's problem: its statement, its solutions and its limits.

/// The files of a puzzle's folder `problem`, and its limits.
#[derive(Debug)]
pub struct Problem {
    /// Its name.
    pub title: &'static str,
    /// The contest that it comes from.
    pub source: &'static str,
    /// The limit on time for one test.
    pub seconds: u32,
    /// What the time of the slower of its two solutions is multiplied by, to come near that limit.
    /// That is how problemtools, and so Kattis, sets one.
    pub time_multiplier: u32,
    /// The limit on memory.
    pub mebibytes: u32,
    /// The statement, in a small part of Markdown.
    pub statement: &'static str,
    /// The first sample, solved, as a PNG file.
    pub picture: &'static [u8],
    /// The samples, as a [`collection`](crate::contest::collection).
    pub samples: &'static str,
    /// The C++ solution that has switches.
    pub solution: &'static str,
    /// The name and the text of each file that C++ sources include.
    pub headers: &'static [(&'static str, &'static str)],
    /// The list of the switches.
    pub switches: &'static str,
    /// The inputs that tell the switches apart, as a collection.
    pub probes: &'static str,
    /// How each switch answers them.
    pub fingerprints: &'static str,
    /// The solution in Python.
    pub python_solution: &'static str,
    /// The input validator, in Python.
    pub input_validator: &'static str,
    /// The output validator, in C++, if an answer can be right without being the jury's.
    pub output_validator: Option<&'static str>,
}
