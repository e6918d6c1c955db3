//! Finding the browsers that the tests drive.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub struct Browser {
    pub name: &'static str,
    /// The variable that may hold its path, and in which the tests are given it.
    pub variable: &'static str,
    programs: &'static [&'static str],
}

pub const CHROMIUM: Browser = Browser {
    name: "chromium",
    variable: "CHROMIUM",
    programs: &["chromium", "chromium-browser", "google-chrome"],
};
pub const FIREFOX: Browser =
    Browser { name: "firefox", variable: "FIREFOX", programs: &["firefox-esr", "firefox"] };

impl Browser {
    /// The first of its programs that runs.
    pub fn find(&self, shell: &Shell) -> Result<String> {
        let Self { name, variable, programs } = *self;
        let usual = programs.iter().map(|&program| program.to_owned());
        let mut programs = std::env::var(variable).into_iter().chain(usual);
        programs
            .find(|program| cmd!(shell, "{program} --version").ignore_stderr().read().is_ok())
            .with_context(|| {
                format!("the tests need {name}; install it, or set {variable} to its path")
            })
    }
}
