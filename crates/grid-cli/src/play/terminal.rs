//! Running a game on the real terminal, and putting that back as it was, however the game ends.

use std::io::{self, Stdout};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyEventKind};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use grid_view::View;
use ratatui_core::style::Color;
use ratatui_core::terminal::Terminal;
use ratatui_crossterm::CrosstermBackend;

use super::Session;
use crate::output::{Failure, console};
use crate::process::signals;

/// How often a signal is looked for.
const PULSE: Duration = Duration::from_millis(100);
const WAITING_KEYS: usize = 256;

pub(crate) fn run<P: View>(session: &mut Session<'_, P>) -> Result<(), Failure> {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = restore();
        report_panic(panic);
    }));
    let played = take_over().and_then(|mut terminal| {
        let played = play(session, &mut terminal);
        // Its destructor would complain, and panic doing so, if the terminal has been closed.
        std::mem::forget(terminal);
        played
    });
    let restored = restore();
    played.and(restored).map_err(|error| Failure::io("cannot use the terminal", &error))
}

fn take_over() -> io::Result<Terminal<CrosstermBackend<Stdout>>> {
    // Left to obey `NO_COLOR` itself, the library writes an empty code that also cancels bold.
    crossterm::style::force_color_output(true);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    Terminal::new(CrosstermBackend::new(io::stdout()))
}

fn restore() -> io::Result<()> {
    terminal::disable_raw_mode()?;
    execute!(io::stdout(), LeaveAlternateScreen, cursor::Show)
}

fn play<P: View>(
    session: &mut Session<'_, P>,
    terminal: &mut Terminal<CrosstermBackend<Stdout>>,
) -> io::Result<()> {
    let has_colour = console::has_colour();
    // Keys are read on another thread, because a read from a closed terminal may never return.
    let (sender, events) = mpsc::sync_channel(WAITING_KEYS);
    thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
    while !signals::has_come() {
        // Keys that are already waiting come first, so that a slow terminal does not fall behind.
        let event = match events.try_recv() {
            Ok(event) => Ok(event),
            Err(_) => {
                terminal.draw(|frame| {
                    session.draw(frame);
                    if !has_colour {
                        let area = frame.area();
                        frame.buffer_mut().set_style(area, Color::Reset);
                    }
                })?;
                if session.catch_up() {
                    continue;
                }
                events.recv_timeout(PULSE)
            }
        };
        let event = match event {
            Ok(event) => event?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if let Event::Key(key) = event
            && key.kind != KeyEventKind::Release
            && !session.press(key)
        {
            break;
        }
    }
    Ok(())
}
