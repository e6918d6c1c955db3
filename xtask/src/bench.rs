//! `cargo xtask bench`: Laurel Creek's packed state beside the plain one.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::project;

/// Each group of `benches/benches/state.rs`, and what one of its elements is.
const GROUPS: [(&str, &str); 3] = [
    ("state-moves", "all moves from a state"),
    ("state-hashing", "one table insert"),
    ("state-search", "a whole search, a state"),
];

pub fn run() -> Result<()> {
    let shell = project::shell()?;
    let cargo = project::cargo();
    let results = project::target_dir()?.join("criterion");
    let command = cmd!(shell, "{cargo} bench --locked --package benches --bench state")
        .env("CRITERION_HOME", &results);
    let printed = command.read()?;
    let nanoseconds = |group: &str, kind: &str| -> Result<f64> {
        let read = |file: &str| -> Result<Value> {
            Ok(serde_json::from_str(
                &shell.read_file(results.join(group).join(kind).join("new").join(file))?,
            )?)
        };
        let time = read("estimates.json")?["median"]["point_estimate"].as_f64();
        let elements = read("benchmark.json")?["throughput"]["Elements"].as_f64();
        time.zip(elements)
            .map(|(time, elements)| time / elements)
            .context("criterion's results have another form")
    };
    println!("\n{:26} {:>10} {:>10} {:>7}", "Laurel Creek's state", "plain", "packed", "ratio");
    let row = |label: &str, unit: &str, plain: f64, packed: f64| {
        println!("{label:26} {plain:7.1} {unit:2} {packed:7.1} {unit:2} {:6.1}×", plain / packed);
    };
    for (group, label) in GROUPS {
        row(label, "ns", nanoseconds(group, "plain")?, nanoseconds(group, "packed")?);
    }
    let bytes = |kind: &str| {
        let prefix = format!("bytes a state, {kind}: ");
        printed
            .lines()
            .find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
            .context("the benchmark printed no sizes")
    };
    row("bytes a state", "B", bytes("plain")?, bytes("packed")?);
    Ok(())
}
