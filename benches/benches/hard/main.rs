//! Laurel Creek's hard boards, each alone under a time limit. Run it as
//! `cargo bench --bench hard -- --help`.

mod clingo;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use laurel_creek::unstable::{self, Kind};
use laurel_creek::{Board, Budget, Cost, Metric, Options, Outcome, Parse, Rules};

const WORKLOADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/workloads");
/// The cost of having no route.
const NO_ROUTE: Cost = Cost::MAX;
/// Before anything is timed, each board is searched for this many states, and its bounds checked.
const STATES_TO_CHECK: u64 = 100_000;

#[derive(Parser)]
struct Flags {
    /// Only the sets whose names hold this, such as `summit` or `by placements`
    #[arg(default_value = "")]
    filter: String,
    /// Seconds for each board
    #[arg(long, default_value = "10")]
    seconds: u64,
    /// Threads for each board
    #[arg(long, default_value = "2")]
    jobs: usize,
    /// Leave out one method: astar, sat, pdr, guided-pdr, saturation, beam or lns. A* and
    /// satisfiability still serve lns
    #[arg(long, value_parser = method)]
    without: Option<Kind>,
    /// Race a command, such as `clingo -t2`, on the sets by placements
    #[arg(long)]
    clingo: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn method(name: &str) -> Result<Kind> {
    let is_named = |kind: &Kind| format!("{kind:?}").eq_ignore_ascii_case(&name.replace('-', ""));
    Kind::ALL.into_iter().find(is_named).context("there is no such method")
}

/// The least and the most that an answer can be.
#[derive(Clone, Copy)]
struct Bounds {
    least: Cost,
    most: Cost,
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&match *self {
            Self { least: NO_ROUTE, .. } => "no route".to_owned(),
            Self { least, most: NO_ROUTE } => format!("at least {least}"),
            Self { least, most } if least < most => format!("{least} to {most}"),
            Self { least, .. } => least.to_string(),
        })
    }
}

struct Case {
    /// Its file and metric.
    set: String,
    number: usize,
    board: Board,
    options: Options,
    known: Bounds,
}

impl Case {
    /// The case on one line of `answers.txt`.
    fn parse(line: &str) -> Result<Self> {
        let words = Vec::from_iter(line.split_whitespace());
        let [file, metric, number, least, most, _source] = words[..].try_into()?;
        let cost = |word: &str| if word == "none" { Ok(NO_ROUTE) } else { word.parse() };
        let number: usize = number.parse()?;
        let mut boards = Board::parse_file(std::fs::read(format!("{WORKLOADS}/{file}"))?)?;
        let by = if metric == "moves" { Metric::Moves } else { Metric::Placements };
        Ok(Self {
            set: format!("{} by {metric}", file.rsplit('/').next().unwrap_or(file)),
            number,
            board: boards.swap_remove(number - 1),
            options: Options::default().metric(by),
            known: Bounds { least: cost(least)?, most: cost(most)? },
        })
    }

    /// What the solver finds, once that has been checked.
    fn solve(&self, budget: &Budget, without: Option<Kind>) -> Result<Bounds> {
        let report = unstable::solve_without(&self.board, self.options, budget, without);
        let (least, route) = match report.outcome {
            Outcome::Solved(route) => (route.cost, Some(route)),
            Outcome::GaveUp { at_least, .. } => (at_least, report.best_so_far),
            _ => (NO_ROUTE, None),
        };
        let most = match route {
            Some(route) => self.board.check_route(self.options, route.start, route.moves)?,
            None => NO_ROUTE,
        };
        self.check(Bounds { least, most })
    }

    fn check(&self, found: Bounds) -> Result<Bounds> {
        let Self { set, number, known, .. } = self;
        let agree = found.least <= known.most && known.least <= found.most;
        ensure!(agree, "{set}, board {number}: found {found}, but the answer is {known}");
        Ok(found)
    }
}

/// The boards that one solver has decided, and its time on all of them.
#[derive(Default)]
struct Score {
    decided: usize,
    seconds: f64,
}

impl Score {
    /// Times `solve`, and prints what it found.
    fn add(&mut self, solve: impl FnOnce() -> Result<Bounds>) -> Result<()> {
        let began = Instant::now();
        let found = solve()?;
        let seconds = began.elapsed().as_secs_f64();
        self.decided += usize::from(found.least == found.most);
        self.seconds += seconds;
        print!("{found:>14} {seconds:6.2} s");
        Ok(())
    }
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    let answers = std::fs::read_to_string(format!("{WORKLOADS}/answers.txt"))?;
    let lines = answers.lines().filter(|line| !line.starts_with('#'));
    let mut cases: Vec<Case> = lines.map(Case::parse).collect::<Result<_>>()?;
    cases.retain(|case| case.set.contains(&flags.filter));
    for case in &cases {
        case.solve(&Budget::default().states(STATES_TO_CHECK), flags.without)?;
    }

    let budget = Budget::default().threads(flags.jobs).time(Duration::from_secs(flags.seconds));
    for set in cases.chunk_by(|one, next| one.set == next.set) {
        let peer = flags.clingo.as_ref().filter(|_| set[0].options.metric == Metric::Placements);
        let mut ours = Score::default();
        let mut theirs = Score::default();
        for case in set {
            print!("{:4}", case.number);
            ours.add(|| case.solve(&budget, flags.without))?;
            if let Some(command) = peer {
                theirs.add(|| {
                    let cost = clingo::solve(command, &case.board, flags.seconds)?;
                    case.check(Bounds { least: cost.unwrap_or(0), most: cost.unwrap_or(NO_ROUTE) })
                })?;
            }
            println!();
        }
        print!("{}: {} of {} in {:.2} s", set[0].set, ours.decided, set.len(), ours.seconds);
        if peer.is_some() {
            print!("; clingo {} in {:.2} s", theirs.decided, theirs.seconds);
        }
        println!();
    }
    Ok(())
}
