//! A program that is started from Windows' Explorer, whose window closes the moment that it ends.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use sysinfo::{Pid, ProcessRefreshKind, RefreshKind, System};

use crate::output::screen::Screen;

const APP: &str = "stumped.html";

/// Whether it was double-clicked, or had a file dropped on it.
pub(crate) fn has_started_us() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && name_of_parent().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe"))
}

fn name_of_parent() -> Option<OsString> {
    let names = RefreshKind::nothing().with_processes(ProcessRefreshKind::nothing());
    let system = System::new_with_specifics(names).ok()?;
    let parent = system.process(Pid::from_u32(std::process::id()))?.parent()?;
    Some(system.process(parent)?.name().to_owned())
}

/// Says what the program `slug` is, and what its user may have wanted instead.
pub(crate) fn introduce(slug: &str, about: &str) {
    let mut screen = Screen::default();
    screen.heading(about);
    screen.item(&format!(
        "To play, or to find the mistake in your solution, open {APP} in a browser. It is in the \
         same download as this program."
    ));
    screen.item("To solve a file, drop it on this program.");
    screen.item(&format!(
        "For all else, open a terminal in this program's folder, and type: .\\{slug} --help"
    ));
    screen.show();
}

pub(crate) fn keep_the_window_open() {
    let mut screen = Screen::default();
    screen.heading("Press Enter to close this window.");
    screen.show();
    // If there is nothing to read, there is nobody to wait for.
    let _ = io::stdin().read_line(&mut String::new());
}
