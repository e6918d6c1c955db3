//! The tests that drive real browsers: of the page that `explain` writes, and of the app.

use std::fs;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::{self, Programs};
use crate::web;

const PLAYER_TESTS: &str = "tests/browser/explain.test.js";

struct Browser {
    name: &'static str,
    /// The variable that may hold its path.
    variable: &'static str,
    programs: &'static [&'static str],
}

const BROWSERS: [Browser; 2] = [
    Browser {
        name: "chromium",
        variable: "CHROMIUM",
        programs: &["chromium", "chromium-browser", "google-chrome"],
    },
    Browser { name: "firefox", variable: "FIREFOX", programs: &["firefox-esr", "firefox"] },
];

/// Runs those tests that this machine has the tools for, and says which it has not.
pub fn test(programs: &Programs) -> Result<()> {
    let shell = project::shell()?;
    shell.change_dir("crates/stumped-web");
    let has_target = web::has_target()?;
    if !has_target {
        skip("the app's tests in a browser", web::HOW_TO_GET_THE_TARGET)?;
    }
    let mut browsers = Vec::new();
    for browser in &BROWSERS {
        match browser.find(&shell) {
            Some(program) => browsers.push((browser, program)),
            None => skip(&format!("the tests in {}", browser.name), "it is not installed")?,
        }
    }
    if browsers.is_empty() {
        return Ok(());
    }
    if !shell.path_exists("node_modules/puppeteer-core")
        && cmd!(shell, "npm ci --no-audit --no-fund").run().is_err()
    {
        return skip(
            "the tests in a browser",
            "they need Node.js 20.19 or later, and `npm ci` failed",
        );
    }

    let mut files = vec![PLAYER_TESTS.into()];
    if has_target {
        shell.set_var("APP", web::build()?);
        files = fs::read_dir(shell.current_dir().join("tests/browser"))?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<_>>()?;
        files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    }
    let any_program = programs.values().next().context("no program was built")?;
    shell.set_var("PROGRAMS", any_program.parent().context("a program has no folder")?);
    let files = &files;
    for (browser, program) in browsers {
        cmd!(shell, "node --test --test-reporter=spec --test-concurrency=2 {files...}")
            .env("BROWSER", browser.name)
            .env(browser.variable, program)
            .quiet()
            .run()
            .with_context(|| format!("the tests failed in {}", browser.name))?;
    }
    Ok(())
}

impl Browser {
    fn find(&self, shell: &Shell) -> Option<String> {
        let usual = self.programs.iter().map(|&program| program.to_owned());
        let mut programs = std::env::var(self.variable).into_iter().chain(usual);
        programs.find(|program| cmd!(shell, "{program} --version").ignore_stderr().read().is_ok())
    }
}

fn skip(what: &str, reason: &str) -> Result<()> {
    ensure!(std::env::var_os("REQUIRE_TOOLS").is_none(), "cannot run {what}: {reason}");
    eprintln!("skipped: {what}: {reason}");
    Ok(())
}
