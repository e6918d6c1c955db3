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

use crate::project;

#[derive(Args)]
pub struct Race {
    /// The puzzle
    #[arg(value_parser = stumped_puzzles::SLUGS.to_vec())]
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
    /// Take this project's programs from this folder, and build none
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// The other solver, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

struct Run {
    seconds: f64,
    peak_bytes: u64,
}

struct Pair {
    ours: Run,
    theirs: Run,
}

impl Race {
    pub fn run(&self) -> Result<()> {
        let mut programs = project::programs_in_or_built(self.programs.as_deref())?;
        let binary = programs.remove(&self.puzzle).context("the program was not built")?;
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
        // The first pair only warms the caches.
        self.pair(ours, input)?;
        let mut pairs = Vec::new();
        for _ in 0..self.pairs.get() {
            pairs.push(self.pair(ours, input)?);
        }
        let our_time = 1e3 * median(pairs.iter().map(|pair| pair.ours.seconds));
        let their_time = 1e3 * median(pairs.iter().map(|pair| pair.theirs.seconds));
        let ratio = median(pairs.iter().map(|pair| pair.theirs.seconds / pair.ours.seconds));
        let our_peak = peak_mebibytes(pairs.iter().map(|pair| &pair.ours));
        let their_peak = peak_mebibytes(pairs.iter().map(|pair| &pair.theirs));
        println!(
            "{our_time:8.1} ms {their_time:8.1} ms {ratio:7.1}× {our_peak:6.1} MiB {their_peak:6.1} MiB  {}",
            input.display()
        );
        Ok(())
    }

    fn pair(&self, ours: &[OsString], input: &Path) -> Result<Pair> {
        let our_output = tempfile::tempfile()?;
        let their_output = tempfile::tempfile()?;
        let ours = time(ours, input, &our_output)?;
        let theirs = time(&self.command, input, &their_output)?;
        compare(lines(our_output)?, lines(their_output)?)?;
        Ok(Pair { ours, theirs })
    }
}

fn time(command: &[OsString], input: &Path, output: &File) -> Result<Run> {
    let name = command[0].to_string_lossy();
    let mut process = Command::new(&command[0]);
    process.args(&command[1..]).stdin(File::open(input)?).stdout(output.try_clone()?);
    let began = Instant::now();
    let usage = process.spawn().with_context(|| format!("cannot start {name}"))?.wait4()?;
    let seconds = began.elapsed().as_secs_f64();
    ensure!(usage.status.success(), "{name} failed: {}", usage.status);
    Ok(Run { seconds, peak_bytes: usage.rusage.maxrss })
}

fn lines(mut output: File) -> Result<impl BufRead> {
    output.rewind()?;
    Ok(BufReader::new(output))
}

/// Compares line by line, since a child's peak memory is never counted as less than this process's.
fn compare(mut ours: impl BufRead, mut theirs: impl BufRead) -> Result<()> {
    let shown = |line: Option<String>| line.map_or("nothing".into(), |line| format!("{line:?}"));
    for number in 1.. {
        match (next_line(&mut ours)?, next_line(&mut theirs)?) {
            (None, None) => break,
            (ours, theirs) if ours == theirs => {}
            (ours, theirs) => bail!(
                "the answers differ at line {number}: ours has {}, and theirs {}",
                shown(ours),
                shown(theirs)
            ),
        }
    }
    Ok(())
}

fn next_line(output: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let is_end = output.read_until(b'\n', &mut line)? == 0;
    Ok((!is_end).then(|| String::from_utf8_lossy(line.trim_ascii_end()).into_owned()))
}

fn peak_mebibytes<'r>(runs: impl Iterator<Item = &'r Run>) -> f64 {
    runs.map(|run| run.peak_bytes).max().unwrap_or(0) as f64 / f64::from(1 << 20)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_must_agree() {
        assert!(compare(&b"1\n2\n"[..], &b"1\r\n2"[..]).is_ok());
        let error = compare(&b"1\n2\n"[..], &b"1\n"[..]).unwrap_err();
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
