//! The `laurel-creek` program.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use grid_cli::Program;
use grid_lab::contest::Task;
use laurel_creek::{Board, Preset, Size, Style};

const ABOUT: &str =
    "Laurel Creek (UVa 11501): cross a river on stumps and movable logs in the fewest moves";

fn main() -> ExitCode {
    Program::<Board>::new(ABOUT, env!("CARGO_PKG_VERSION")).with_contest(style).run()
}

#[derive(Args, Default, PartialEq)]
struct StyleFlags {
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PresetName {
    RiverCrossing,
}

fn style(flags: &StyleFlags, size: Option<Size>, _: Option<Task>) -> Style {
    let mut style = Style::default();
    style.size = size;
    style.stumps = flags.stumps;
    style.logs = flags.logs;
    style.preset = flags.preset.map(|PresetName::RiverCrossing| Preset::RiverCrossing);
    style.is_card = flags.cards;
    style
}
