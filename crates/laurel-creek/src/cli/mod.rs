//! What Laurel Creek adds to the shared command line.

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
    /// Write them as cards, in the letters of the toy's pegs
    #[arg(long, requires = "preset")]
    cards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum PresetName {
    RiverCrossing,
}

#[doc(hidden)]
impl App for Board {
    const ABOUT: &'static str =
        "Laurel Creek (UVa 11501): cross a river on stumps and movable logs in the fewest moves";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");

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

    fn task(_: &NoFlags) {}

    fn style((): (), flags: &StyleFlags, size: Option<Size>) -> Style {
        let preset = flags.preset.map(|PresetName::RiverCrossing| Preset::RiverCrossing);
        Style { size, stumps: flags.stumps, logs: flags.logs, preset, is_card: flags.cards }
    }

    fn rule_flags(options: Options) -> Vec<&'static str> {
        let mut flags = Vec::new();
        if options.metric != Metric::default() {
            flags.extend(["--metric", options.metric.name()]);
        }
        if options.step_across {
            flags.push("--step-across");
        }
        flags
    }
}
