//! Running a player on the real terminal, and putting that back as it was, however the game ends.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use super::Player;
use crate::Draw;
use crate::exit::Failure;
use crate::signals::Interrupt;

/// How often a signal is looked for.
const PULSE: Duration = Duration::from_millis(100);

pub(crate) fn run<P: Draw>(mut player: Player<P>, interrupt: &Interrupt) -> Result<(), Failure> {
    // This also installs a panic hook that restores the terminal.
    let result = ratatui::try_init().and_then(|mut terminal| {
        let result = play(&mut player, &mut terminal, interrupt);
        // Its destructor would complain, and panic doing so, if the terminal has been closed.
        let shown = terminal.show_cursor();
        std::mem::forget(terminal);
        result.and(shown)
    });
    let restored = ratatui::try_restore();
    result.and(restored).map_err(|error| Failure::io("cannot use the terminal", &error))
}

fn play<P: Draw>(
    player: &mut Player<P>,
    terminal: &mut DefaultTerminal,
    interrupt: &Interrupt,
) -> io::Result<()> {
    // Keys are read on another thread, because a read from a closed terminal may never return.
    let (sender, events) = mpsc::sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    while !interrupt.has_come() {
        terminal.draw(|frame| player.draw(frame))?;
        match events.recv_timeout(PULSE) {
            Ok(Ok(Event::Key(key))) if key.kind != KeyEventKind::Release && !player.press(key) => {
                break;
            }
            Ok(Err(error)) => return Err(error),
            Err(RecvTimeoutError::Disconnected) => break,
            Ok(Ok(_)) | Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Ok(())
}
