//! `play`: the puzzle as a game in the terminal.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use grid_core::Budget;
use grid_view::game::Player;

use crate::App;
use crate::input::no_such_case;
use crate::play::{CampaignCases, FileCases, Session, terminal};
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
    let Some(path) = path else { return play(context, campaign(context)?) };
    let input = context.open(path)?;
    let text = input.text()?;
    let cases = FileCases::read::<P>(&input, &text, context.only_case)?;
    play(context, Player::new(Box::new(cases), context.options, thinking(context)))
}

fn thinking<P: App>(context: &Context<P>) -> Budget {
    context.budget.share_memory().time(context.time_limit.unwrap_or(THINKING_TIME))
}

/// A player of the campaign, who begins on the level that `--case` names, or else at the menu.
fn campaign<P: App>(context: &Context<P>) -> Result<Player<'static, P>, Failure> {
    let cases = match dirs::data_dir() {
        _ if !P::rule_flags(context.options).is_empty() => {
            CampaignCases::unkept::<P>("the pars are for the usual rules")
        }
        Some(folder) => CampaignCases::kept_in::<P>(&folder.join("stumped")),
        None => CampaignCases::unkept::<P>("there is no home folder"),
    };
    let mut player = Player::new(Box::new(cases), context.options, thinking(context));
    match context.only_case {
        Some(case) if case.get() > player.count() => {
            return Err(no_such_case("the campaign", case, player.count(), "level"));
        }
        Some(case) => player.begin(case.get() - 1),
        None => {}
    }
    Ok(player)
}

fn play<P: App>(context: &Context<P>, player: Player<'_, P>) -> Result<(), Failure> {
    let mut session = Session::new(player, super::new_seed(), context.budget.share_memory());
    let interrupt = Interrupt::catch()?;
    terminal::run(&mut session, interrupt)?;
    if interrupt.has_come() {
        context.printer.raise(Status::Interrupted);
    }
    Ok(())
}
