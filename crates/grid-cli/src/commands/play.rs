//! `play`: the puzzle as a game in the terminal.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use grid_view::game::Player;

use crate::App;
use crate::input::Input;
use crate::play::{FileCases, terminal};
use crate::process::{Failure, Interrupt, Status};
use crate::work::Context;

/// How long the best cost or a hint may take, unless `--time-limit` says otherwise.
const THINKING_TIME: Duration = Duration::from_secs(3);

pub(super) fn run<P: App>(context: &Context<P>, path: Option<&Path>) -> Result<(), Failure> {
    let has_keys = io::stdin().is_terminal() || path == Some(Path::new("-"));
    if !io::stdout().is_terminal() || !has_keys {
        return Err("`play` needs a terminal (to pipe a puzzle in, use `play -`); \
                    `explain` works without one"
            .into());
    }
    let input = match path {
        Some(path) => context.open(path)?,
        None => Input::built_in(P::BUILT_IN),
    };
    let text = input.text()?;
    let cases = FileCases::read::<P>(&input, &text, context.only_case)?;
    let budget = context.budget.share_memory().time(context.time_limit.unwrap_or(THINKING_TIME));
    let mut player = Player::<P>::new(Box::new(cases), context.options, budget);
    let interrupt = Interrupt::catch()?;
    terminal::run(&mut player, interrupt)?;
    if interrupt.has_come() {
        context.printer.raise(Status::Interrupted);
    }
    Ok(())
}
