//! The tests that drive real browsers: of the page that `explain` writes, and of the app.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::browser::{CHROMIUM, FIREFOX};
use crate::project::Programs;
use crate::web;

/// Runs them in each browser. The variables of `shell` say where those are.
pub fn test(shell: &Shell, programs: &Programs) -> Result<()> {
    let _in_the_app = shell.push_dir("crates/stumped-web");
    if !shell.path_exists("node_modules/puppeteer-core") {
        cmd!(shell, "npm ci --no-audit --no-fund")
            .run()
            .context("the tests in a browser need Node.js 20.19 or later")?;
    }
    shell.set_var("PUZZLES", stumped_puzzles::SLUGS.join(" "));
    shell.set_var("APP", web::build()?);
    let any_program = programs.values().next().context("no program was built")?;
    shell.set_var("PROGRAMS", any_program.parent().context("a program has no folder")?);

    let mut files = shell.read_dir("tests/browser")?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    let files = &files;
    for browser in [CHROMIUM, FIREFOX] {
        cmd!(shell, "node --test --test-reporter=spec --test-concurrency=2 {files...}")
            .env("BROWSER", browser.name)
            .quiet()
            .run()
            .with_context(|| format!("the tests failed in {}", browser.name))?;
    }
    cmd!(
        shell,
        "xvfb-run --auto-servernum node --test --test-reporter=spec tests/browser/webkit.js"
    )
    .quiet()
    .run()
    .context("the tests failed in WebKit, which needs WebKitWebDriver and xvfb-run")
}
