//! `cargo xtask race`: whole-process times of two solvers, taken in turn.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Seek};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use wait4::Wait4;

use crate::project::{self, PUZZLES};

#[derive(Args)]
pub struct Race {
    /// The puzzle
    #[arg(value_parser = PUZZLES)]
    puzzle: String,
    /// The files to give both on standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Timed pairs of runs for each input
    #[arg(long, default_value = "5")]
    pairs: NonZeroUsize,
    /// Threads for this project's solver
    #[arg(long, default_value = "1")]
    jobs: NonZeroUsize,
    /// The other solver, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

struct Run {
    seconds: f64,
    peak_bytes: u64,
    output: File,
}

impl Race {
    pub fn run(&self) -> Result<()> {
        let binary = project::release_binaries()?
            .remove(&self.puzzle)
            .context("the binary was not built")?;
        let ours = [binary.into(), "--jobs".into(), self.jobs.to_string().into()];
        println!(
            "{:>11} {:>11} {:>8} {:>10} {:>10}  input",
            "ours", "theirs", "ratio", "our peak", "their peak"
        );
        for input in &self.inputs {
            self.race(&ours, input).with_context(|| input.display().to_string())?;
        }
        Ok(())
    }

    fn race(&self, ours: &[OsString], input: &Path) -> Result<()> {
        let pair = || {
            let mut runs = [time(ours, input)?, time(&self.command, input)?];
            compare(&mut runs).map(|()| runs.map(|run| (run.seconds, run.peak_bytes)))
        };
        // The first pair only warms the caches.
        pair()?;
        let pairs = (0..self.pairs.get()).map(|_| pair()).collect::<Result<Vec<_>>>()?;
        let [our_time, their_time] =
            [0, 1].map(|side| 1e3 * median(pairs.iter().map(|pair| pair[side].0)));
        let [our_peak, their_peak] = [0, 1].map(|side| {
            pairs.iter().map(|pair| pair[side].1).max().unwrap_or(0) as f64 / f64::from(1 << 20)
        });
        let ratio = median(pairs.iter().map(|[ours, theirs]| theirs.0 / ours.0));
        println!(
            "{our_time:8.1} ms {their_time:8.1} ms {ratio:7.1}× {our_peak:6.1} MiB {their_peak:6.1} MiB  {}",
            input.display()
        );
        Ok(())
    }
}

fn time(command: &[OsString], input: &Path) -> Result<Run> {
    let (name, output) = (command[0].to_string_lossy(), tempfile::tempfile()?);
    let mut process = Command::new(&command[0]);
    process.args(&command[1..]).stdin(File::open(input)?).stdout(output.try_clone()?);
    let began = Instant::now();
    let usage = process.spawn().with_context(|| format!("cannot start {name}"))?.wait4()?;
    let seconds = began.elapsed().as_secs_f64();
    ensure!(usage.status.success(), "{name} failed: {}", usage.status);
    Ok(Run { seconds, peak_bytes: usage.rusage.maxrss, output })
}

/// Compares line by line, since a child's peak memory is never counted as less than this process's.
fn compare(runs: &mut [Run; 2]) -> Result<()> {
    runs.iter_mut().try_for_each(|run| run.output.rewind())?;
    let [mut ours, mut theirs] =
        runs.each_ref().map(|run| BufReader::new(&run.output).split(b'\n'));
    for number in 1.. {
        let lines = [ours.next().transpose()?, theirs.next().transpose()?];
        match lines
            .each_ref()
            .map(|line| line.as_ref().map(|line| String::from_utf8_lossy(line.trim_ascii_end())))
        {
            [None, None] => break,
            [ours, theirs] if ours == theirs => {}
            lines => {
                let [ours, theirs] =
                    lines.map(|line| line.map_or("nothing".to_owned(), |line| format!("{line:?}")));
                bail!("the answers differ at line {number}: ours has {ours}, and theirs {theirs}");
            }
        }
    }
    Ok(())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn answers_must_agree() {
        let echo =
            |text: &str| time(&["echo".into(), text.into()], Path::new("/dev/null")).unwrap();
        assert!(compare(&mut [echo("1\n2"), echo("1\r\n2")]).is_ok());
        let error = compare(&mut [echo("1\n2"), echo("1")]).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the answers differ at line 2: ours has \"2\", and theirs nothing"
        );
    }

    #[test]
    fn the_median_of_an_even_number_is_between_the_middle_two() {
        assert_eq!(
            [median([9.0, 1.0, 2.0].into_iter()), median([9.0, 1.0, 2.0, 4.0].into_iter())],
            [2.0, 3.0]
        );
    }
}
