//! Opening a page in headless Chromium.

use std::path::Path;
use std::process::Command;

use crate::tools;

/// Chromium's flags for a run that uses no network.
const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// The browser that `CHROMIUM` names, or one on the path.
pub(crate) fn find() -> Option<String> {
    let named = std::env::var("CHROMIUM").unwrap_or("chromium".to_owned());
    tools::find(&[&named, "chromium-browser", "google-chrome"], "--version")
}

/// The command that opens `page`, with a new `profile` folder.
pub(crate) fn command(browser: &str, profile: &Path, page: &Path) -> Command {
    let mut command = Command::new(browser);
    command.args(FLAGS).arg(format!("--user-data-dir={}", profile.display())).arg(page);
    if is_owned_by_root(page) {
        // Chromium's sandbox refuses to run as root.
        command.arg("--no-sandbox");
    }
    command
}

#[cfg(unix)]
fn is_owned_by_root(path: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&std::fs::metadata(path).unwrap()) == 0
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
