//! Printing a page from headless Chromium.

use std::path::Path;
use std::process::Command;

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

/// The browser. `cargo xtask test --all` looks for it, and names it in `CHROMIUM`.
pub(super) fn program() -> String {
    std::env::var("CHROMIUM").unwrap_or("chromium".to_owned())
}

/// Prints `page` to the file `pdf`.
pub(super) fn print(page: &Path, pdf: &Path) {
    let profile = tempfile::tempdir().unwrap();
    let mut command = Command::new(program());
    command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
    command.arg("--no-pdf-header-footer").arg(format!("--print-to-pdf={}", pdf.display()));
    // Chromium's sandbox refuses to run as root.
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        command.arg("--no-sandbox");
    }
    assert!(command.arg(page).output().unwrap().status.success());
}
