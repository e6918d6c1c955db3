//! The flags of `generate`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};
use grid_core::{Cost, Size};
use grid_lab::Request;

use crate::args::values;

// A doc comment on a struct here would become the command's help.
#[derive(Args)]
pub(super) struct WithStyle<F: Args> {
    #[command(flatten)]
    pub(super) shared: Flags,
    #[command(flatten)]
    pub(super) style: F,
}

#[derive(Args)]
pub(super) struct WithSuite<F: Args> {
    #[command(flatten)]
    pub(super) others: WithStyle<F>,
    /// A whole graded test set for a contest
    #[arg(long, conflicts_with_all = ["size", "min_cost", "max_cost", "unique", "tight", "tricky", "graded", "improve", "unsolvable", "hardest"])]
    pub(super) suite: bool,
}

#[derive(Args)]
pub(super) struct Flags {
    /// The seed of every random choice [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How many puzzles; with --suite, how many of each test
    #[arg(long, value_name = "N", default_value = "1")]
    pub(super) count: NonZeroUsize,
    /// Rows and columns [default: within the contest's limits]
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    pub(super) size: Option<Size>,
    /// The least cost of the best route
    #[arg(long, value_name = "N")]
    pub(super) min_cost: Option<Cost>,
    /// The greatest cost of the best route
    #[arg(long, value_name = "N")]
    pub(super) max_cost: Option<Cost>,
    /// Exactly one optimal route
    #[arg(long)]
    pub(super) unique: bool,
    /// No needless piece: no removable stump or log, no square or place out of reach
    #[arg(long)]
    pub(super) tight: bool,
    /// Hard to see through, and not only long; `analyze` shows the measures
    #[arg(long)]
    pub(super) tricky: bool,
    /// Make --count distinct puzzles, spread from --min-cost to --max-cost, easiest first
    #[arg(long, requires_all = ["min_cost", "max_cost"], conflicts_with = "hardest")]
    pub(super) graded: bool,
    /// Change the puzzles of FILE as little as will meet the request [default request: unique,
    /// tight and no easier]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "size", "unsolvable", "hardest", "graded"])]
    pub(super) improve: Option<PathBuf>,
    /// No route, and a real search needed to show it
    #[arg(long)]
    pub(super) unsolvable: bool,
    /// Search on all cores for the whole duration, or until Ctrl-C, and print the hardest found
    #[arg(long)]
    pub(super) hardest: bool,
    /// Stop after this many seconds
    #[arg(long, value_name = "S", value_parser = values::seconds, default_value = "60")]
    pub(super) duration: Duration,
    /// Write numbered inputs and answers into a folder of the puzzle's name in DIR
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(super) save: Option<PathBuf>,
}

impl Flags {
    pub(super) fn request(&self) -> Request {
        let mut request = Request::new(0).duration(self.duration);
        request.min_cost = self.min_cost;
        request.max_cost = self.max_cost;
        request.unique = self.unique;
        request.tight = self.tight;
        request.tricky = self.tricky;
        request.unsolvable = self.unsolvable;
        request
    }
}
