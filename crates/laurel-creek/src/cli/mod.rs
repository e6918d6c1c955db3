//! What Laurel Creek adds to the shared command line.

mod draw;
mod obstacle;
mod tile;

use clap::{Args, ValueEnum};
use grid_cli::{App, NoFlags};
use grid_core::Size;

use crate::{Board, Metric, Options, Preset, Style};

#[derive(Args, Debug)]
pub struct RuleFlags {
    /// What to count: every move, or as River Crossing does only logs put down
    #[arg(long, global = true, value_enum, default_value = "moves")]
    metric: MetricName,
    /// Allow a step between two stumps that touch
    #[arg(long, global = true)]
    step_across: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MetricName {
    Moves,
    Placements,
}

#[derive(Args, Debug, Default, PartialEq, Eq)]
pub struct StyleFlags {
    /// How many stumps, B and E included [default: within the contest's limits]
    #[arg(long, value_name = "N")]
    stumps: Option<usize>,
    /// How many logs
    #[arg(long, value_name = "N")]
    logs: Option<usize>,
    /// Make boards that fit a toy
    #[arg(long, value_enum)]
    preset: Option<PresetName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum PresetName {
    RiverCrossing,
}

impl App for Board {
    const ABOUT: &'static str =
        "Laurel Creek (UVa 11501): cross a river on stumps and movable logs in the fewest moves";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const BUILT_IN: &'static str = include_str!("built_in.txt");

    type RuleFlags = RuleFlags;
    type TaskFlags = NoFlags;
    type StyleFlags = StyleFlags;

    fn options(flags: &RuleFlags) -> Options {
        let metric = match flags.metric {
            MetricName::Moves => Metric::Moves,
            MetricName::Placements => Metric::Placements,
        };
        Options { metric, step_across: flags.step_across }
    }

    fn style(
        _: &NoFlags,
        &StyleFlags { stumps, logs, preset }: &StyleFlags,
        size: Option<Size>,
    ) -> Style {
        Style {
            size,
            stumps,
            logs,
            preset: preset.map(|PresetName::RiverCrossing| Preset::RiverCrossing),
        }
    }

    fn rule_flags(options: Options) -> Vec<&'static str> {
        let metric = if options.metric == Metric::Moves {
            vec![]
        } else {
            vec!["--metric", options.metric.name()]
        };
        metric.into_iter().chain(options.step_across.then_some("--step-across")).collect()
    }
}
