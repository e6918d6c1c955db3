//! `play`: the puzzle as a game in the terminal.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use grid_lab::Deadline;
use grid_view::campaign::{self, Level};

use super::{Command, seed};
use crate::App;
use crate::input::no_such_case;
use crate::output::{Failure, Status};
use crate::play::{CampaignCases, Cases, FileCases, NewPuzzles, Session, terminal};
use crate::process::signals;
use crate::work::Context;

/// How long the best cost or a hint may take, unless `--time-limit` says otherwise.
const THINKING_TIME: Duration = Duration::from_secs(3);

#[derive(Args)]
struct FileOrCampaign {
    /// The input, or `-` for standard input [default: the campaign]
    file: Option<PathBuf>,
    /// Play the classic set of levels, in place of the campaign
    #[arg(long, conflicts_with = "file")]
    classic: bool,
}

#[derive(Args)]
struct File {
    /// The input, or `-` for standard input
    file: PathBuf,
}

/// Starts making new puzzles, from a seed and until a deadline.
type Maker<P> = fn(u64, Deadline) -> NewPuzzles<P>;

pub(crate) fn command<P: App>(maker: Option<Maker<P>>) -> Command<P> {
    const ABOUT: &str = "Play in the terminal";
    if P::CAMPAIGN.is_some() {
        Command::new("play", ABOUT, move |context, FileOrCampaign { file, classic }| {
            let levels = if classic { campaign::classic::<P>() } else { campaign::levels::<P>() };
            run(context, file, levels, maker)
        })
    } else {
        Command::new("play", ABOUT, move |context, File { file }| {
            run(context, Some(file), Vec::new(), maker)
        })
    }
}

fn run<P: App>(
    context: &Context<P>,
    path: Option<PathBuf>,
    levels: Vec<Level>,
    maker: Option<Maker<P>>,
) -> Result<(), Failure> {
    context.refuse_json("play")?;
    let has_keys = io::stdin().is_terminal() || path.as_deref() == Some(Path::new("-"));
    if !io::stdout().is_terminal() || !has_keys {
        return Err("`play` needs a terminal (to pipe a puzzle in, use `play -`); \
                    `explain` works without one"
            .into());
    }
    if let Some(path) = path {
        let input = context.open(&path)?;
        let text = input.text()?;
        let cases = FileCases::read::<P>(&input, &text, context.only_case)?;
        return play(context, Box::new(cases), None, maker);
    }

    let campaign = match dirs::data_dir() {
        _ if !context.rule_flags.is_empty() => {
            CampaignCases::unkept(levels, "the pars are for the usual rules")
        }
        Some(folder) => CampaignCases::kept_in::<P>(levels, &folder.join("stumped")),
        None => CampaignCases::unkept(levels, "there is no home folder"),
    };
    let count = Cases::<P>::count(&campaign);
    match context.only_case {
        Some(case) if case.get() > count => Err(no_such_case("the campaign", case, count, "level")),
        first => play(context, Box::new(campaign), first, maker),
    }
}

/// Plays `cases`, and goes straight to any that is to be `first`.
fn play<P: App>(
    context: &Context<P>,
    cases: Box<dyn Cases<P> + '_>,
    first: Option<NonZeroUsize>,
    maker: Option<Maker<P>>,
) -> Result<(), Failure> {
    let new_puzzles = maker.map(|maker| maker(seed::new(), context.deadline.clone()));
    let thinking = context.deadline.budget().time(context.time_limit.unwrap_or(THINKING_TIME));
    let mut session = Session::new(cases, new_puzzles, context.options, thinking);
    if let Some(case) = first {
        session.begin_case(case.get() - 1);
    }
    signals::catch()?;
    terminal::run(&mut session)?;
    if signals::has_come() {
        context.printer.raise(Status::Interrupted);
    }
    Ok(())
}
