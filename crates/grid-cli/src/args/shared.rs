//! The commands and flags that every puzzle has. The doc comments here are their help.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use grid_core::{Cost, Size};

use super::values;

const STATUSES: &str = "Exit status: 0 done; 1 the verdict is no; 2 bad usage, input or output; \
                        3 a search reached its time or memory limit.";

#[derive(Parser)]
#[command(after_help = STATUSES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) files: Files,
    #[command(flatten, next_help_heading = "Shared options")]
    pub(crate) shared: Shared,
}

#[derive(Args)]
pub(crate) struct Shared {
    /// The form of the results
    #[arg(long, global = true, value_enum, default_value_t)]
    pub(crate) format: Format,
    /// Take only this case of each file, counted from 1
    #[arg(long, global = true, value_name = "N")]
    pub(crate) case: Option<NonZeroUsize>,
    /// Report the work done, on standard error
    #[arg(long, global = true)]
    pub(crate) stats: bool,
    /// Threads to use [default: all cores]
    #[arg(long, short, global = true, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,
    /// Give up on a case after this long [default: never]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Memory for all searches together, such as 512MiB or 2G
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::bytes, default_value = "2GiB")]
    pub(crate) memory_limit: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print what the contest's judge expects (the default command)
    Solve(Files),
    /// Say whether files are legal contest input, to the letter
    Validate {
        #[command(flatten)]
        files: Files,
        /// Exit with 42 for valid and 43 for not, as a problem package's input validator does
        #[arg(long)]
        icpc: bool,
    },
    /// Show the solution: in words, as a picture or as a page
    Explain {
        #[command(flatten)]
        file: OneFile,
        /// Write a picture (F.svg) or an interactive page (F.html)
        #[arg(long, short, value_name = "F")]
        output: Option<PathBuf>,
    },
    /// Draw puzzles without their solutions: in words, as a picture or as a booklet to print
    Draw(Draw),
    /// Play in the terminal
    Play {
        /// The input, or `-` for standard input [default: the campaign of 30 levels]
        file: Option<PathBuf>,
    },
    /// Tell a designer how good a puzzle is
    #[command(alias = "analyse")]
    Analyze(OneFile),
    /// Write new puzzles, or improve your own
    Generate(Generate),
    /// Judge someone's answers, given in the judge's format or as JSON
    Check(Check),
    /// Find the smallest input that a program gets wrong
    Stress(Stress),
    /// Write the whole problem for a judge, as an ICPC package
    Package(Package),
    /// Print shell completions
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct Files {
    /// The inputs [default: standard input, also written `-`]
    #[arg(value_name = "FILE")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct OneFile {
    /// The input [default: standard input, also written `-`]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(crate) path: PathBuf,
}

#[derive(Args)]
pub(crate) struct Draw {
    #[command(flatten)]
    pub(crate) file: OneFile,
    /// Add the answers, in a few characters each
    #[arg(long)]
    pub(crate) key: bool,
    /// Write a picture (F.svg) or a booklet to print (F.html)
    #[arg(long, short, value_name = "F")]
    pub(crate) output: Option<PathBuf>,
    /// The booklet's title [default: the puzzle's name]
    #[arg(long, value_name = "TEXT", requires = "output")]
    pub(crate) title: Option<String>,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// The seed of every random choice [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// How many puzzles; with --suite, how many of each test
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) count: NonZeroUsize,
    /// Rows and columns [default: within the contest's limits]
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    pub(crate) size: Option<Size>,
    /// The least cost of the best route
    #[arg(long, value_name = "N")]
    pub(crate) min_cost: Option<Cost>,
    /// The greatest cost of the best route
    #[arg(long, value_name = "N")]
    pub(crate) max_cost: Option<Cost>,
    /// Exactly one optimal route
    #[arg(long)]
    pub(crate) unique: bool,
    /// No needless piece: no removable stump or log, no square or place out of reach
    #[arg(long)]
    pub(crate) tight: bool,
    /// Make --count distinct puzzles, spread from --min-cost to --max-cost, easiest first
    #[arg(long, requires_all = ["min_cost", "max_cost"], conflicts_with = "hardest")]
    pub(crate) graded: bool,
    /// Change the puzzles of FILE as little as will meet the request [default request: unique,
    /// tight and no easier]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "size", "unsolvable", "hardest", "graded"])]
    pub(crate) improve: Option<PathBuf>,
    /// No route, and a real search needed to show it
    #[arg(long)]
    pub(crate) unsolvable: bool,
    /// Search on all cores for the whole duration, or until Ctrl-C, and print the hardest found
    #[arg(long)]
    pub(crate) hardest: bool,
    /// A whole graded test set for a contest
    #[arg(long, conflicts_with_all = ["size", "min_cost", "max_cost", "unique", "tight", "graded", "improve", "unsolvable", "hardest"])]
    pub(crate) suite: bool,
    /// Stop after this many seconds
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "60")]
    pub(crate) duration: Duration,
    /// Write numbered inputs and answers into a folder of the puzzle's name in DIR
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) save: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Check {
    /// The puzzles
    pub(crate) input: PathBuf,
    /// The answers to judge, or `-` for standard input. With --icpc, the jury's answers
    pub(crate) output: PathBuf,
    /// Not read, as the true answers are worked out afresh; online-judge-tools passes it. With
    /// --icpc, the folder for feedback
    pub(crate) answer: Option<PathBuf>,
    /// With --icpc, a flag that the package gives its validator
    #[arg(requires = "icpc", value_parser = ["ignore_whitespace"])]
    pub(crate) validator_flag: Option<String>,
    /// Act as a problem package's output validator: judge standard input, and exit with 42 or 43
    #[arg(long, requires = "answer")]
    pub(crate) icpc: bool,
    #[command(flatten)]
    pub(crate) judging: Judging,
}

#[derive(Args)]
pub(crate) struct Judging {
    /// Forgive any difference in spaces and line breaks
    #[arg(long)]
    pub(crate) ignore_whitespace: bool,
}

#[derive(Args)]
pub(crate) struct Package {
    /// The seed of the tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Where the package's own folder is made
    #[arg(value_hint = ValueHint::DirPath)]
    pub(crate) dir: PathBuf,
}

#[derive(Args)]
pub(crate) struct Stress {
    /// The seed of the tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Stop looking after this many seconds
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "10")]
    pub(crate) duration: Duration,
    /// Stop one run of the program after this many seconds, and count it as slow
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "2")]
    pub(crate) program_timeout: Duration,
    /// Count a run that takes more memory than this as a fault, such as 256MiB [default: no limit]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub(crate) program_memory: Option<usize>,
    /// Count a slow run as a fault
    #[arg(long)]
    pub(crate) fail_slow: bool,
    #[command(flatten)]
    pub(crate) judging: Judging,
    /// Keep the failing input and its answer in a folder of the puzzle's name in DIR
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) save: Option<PathBuf>,
    /// A .c, .cpp, .rs, .java or .py file; or a program and its arguments, run with no shell
    #[arg(last = true, required = true, value_name = "COMMAND", value_hint = ValueHint::AnyPath)]
    pub(crate) command: Vec<OsString>,
}
