//! `cargo xtask frontier`: how many hard boards are decided in what time, by two builds.

mod plot;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::Value;

use crate::project;

/// The files of boards, from the workspace's folder. Each begins with its count.
const WORKLOADS: [&str; 2] = ["benches/workloads/frontier.txt", "benches/workloads/open.txt"];

#[derive(Args)]
pub struct Frontier {
    /// The other build of `laurel-creek`
    other: PathBuf,
    /// What the plot calls it
    #[arg(long, default_value = "0.1.0")]
    name: String,
    /// Seconds for each board
    #[arg(long, default_value = "10")]
    seconds: f64,
    /// The file to draw the plot in
    #[arg(long, default_value = "frontier.svg")]
    output: PathBuf,
}

/// What one build made of one board.
struct Attempt {
    seconds: f64,
    line: Value,
}

impl Attempt {
    fn is_decided(&self) -> bool {
        self.line["status"] != "gave-up"
    }

    /// The least and the most that the best route can cost. Having no route is the greatest cost.
    fn bounds(&self) -> (u64, u64) {
        let cost = |value: &Value| value.as_u64().unwrap_or(u64::MAX);
        if self.is_decided() {
            (cost(&self.line["cost"]), cost(&self.line["cost"]))
        } else {
            (cost(&self.line["at_least"]), cost(&self.line["best"]["cost"]))
        }
    }

    fn describe(&self) -> String {
        let answer = match self.bounds() {
            (u64::MAX, _) => "no route".to_owned(),
            (least, u64::MAX) => format!("at least {least}"),
            (least, most) if !self.is_decided() => format!("{least} to {most}"),
            (cost, _) => cost.to_string(),
        };
        format!("{answer:>13} {:6.2} s", self.seconds)
    }
}

impl Frontier {
    pub fn run(&self) -> Result<()> {
        let ours =
            project::release_programs()?.remove("laurel-creek").context("it was not built")?;
        let mut our_times = Vec::new();
        let mut their_times = Vec::new();
        let mut boards = 0;
        println!("{:>22} {:>22}  board", "ours", "theirs");
        for workload in WORKLOADS {
            let path = project::root().join(workload);
            for case in 1..=count_in(&path)? {
                let ours = self.attempt(&ours, &path, case)?;
                let theirs = self.attempt(&self.other, &path, case)?;
                println!("{} {}  {workload} {case}", ours.describe(), theirs.describe());
                let agree =
                    ours.bounds().0 <= theirs.bounds().1 && theirs.bounds().0 <= ours.bounds().1;
                ensure!(agree, "the two contradict each other");
                our_times.extend(ours.is_decided().then_some(ours.seconds));
                their_times.extend(theirs.is_decided().then_some(theirs.seconds));
                boards += 1;
            }
        }
        let curves = [
            plot::Curve::new("this version", our_times),
            plot::Curve::new(&self.name, their_times),
        ];
        svg::save(&self.output, &plot::draw(&curves, boards, self.seconds))
            .with_context(|| format!("cannot write {}", self.output.display()))
    }

    /// Runs `program` on one board, with every core to itself.
    fn attempt(&self, program: &Path, file: &Path, case: usize) -> Result<Attempt> {
        let mut command = Command::new(program);
        command.arg(file).args(["--format=json", &format!("--case={case}")]);
        command.arg(format!("--time-limit={}", self.seconds));
        let began = Instant::now();
        let output =
            command.output().with_context(|| format!("cannot start {}", program.display()))?;
        let seconds = began.elapsed().as_secs_f64();
        let line = serde_json::from_slice(&output.stdout)
            .with_context(|| format!("{} gave no answer: {}", program.display(), output.status))?;
        Ok(Attempt { seconds, line })
    }
}

fn count_in(path: &Path) -> Result<usize> {
    let text = std::fs::read_to_string(path)?;
    Ok(text.lines().next().unwrap_or_default().parse()?)
}
