//! `play`: the puzzle as a game in the terminal.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::App;
use crate::exit::{Ending, Status};
use crate::input::Input;
use crate::play::{Player, terminal};
use crate::session::Session;
use crate::signals::Interrupt;
use crate::source::Source;

pub(super) fn run<P: App>(session: &Session<P>, path: Option<&Path>) -> Ending {
    let reads_puzzle_from_stdin = path == Some(Path::new("-"));
    if !io::stdout().is_terminal() || !(reads_puzzle_from_stdin || io::stdin().is_terminal()) {
        return Err("`play` needs a terminal (to pipe a puzzle in, use `play -`); `explain` works without one".to_owned().into());
    }
    let input = path.map_or_else(|| Ok(Input::built_in(P::BUILT_IN)), Input::open)?;
    let cases = Source::<P>::read_all(&input, session.shared.case)?;
    let puzzles = cases.into_iter().map(|case| (case.number, case.puzzle));
    let player = Player::new(
        puzzles,
        session.options,
        session
            .shared
            .budget()
            .time(session.shared.time_limit.unwrap_or(crate::play::THINKING_TIME)),
    );
    let player = player.ok_or_else(|| format!("{} holds no {} to play", input.name, P::NOUN))?;
    let interrupt = Interrupt::catch()?;
    terminal::run(player, &interrupt)?;
    Ok(if interrupt.has_come() { Status::Interrupted } else { Status::Done })
}
