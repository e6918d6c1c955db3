//! `cargo xtask test`: the quick tests, or all of them.

use anyhow::Result;
use xshell::cmd;

use crate::browser::{CHROMIUM, FIREFOX};
use crate::{pages, project, verify};

pub const TEST: [&str; 6] =
    ["test", "--locked", "--workspace", "--exclude=benches", "--exclude=bundler", "--all-features"];
/// A test has this in its path if it is slow, or needs more than Rust.
const SLOW: &str = "slow::";

/// The quick tests and the doctests; then the fixtures, on the programs that the tests use, which
/// check for overflow.
pub fn quick() -> Result<()> {
    let programs = programs()?;
    let shell = project::shell()?;
    let cargo = project::cargo();
    cmd!(shell, "{cargo} {TEST...} -- --skip {SLOW}").run()?;
    verify::check_all(&verify::find(&[])?, &programs)
}

/// The quick tests, then the slow ones, and then those in browsers. A missing tool is a failure.
pub fn all() -> Result<()> {
    let shell = project::shell()?;
    for browser in [CHROMIUM, FIREFOX] {
        shell.set_var(browser.variable, browser.find(&shell)?);
    }
    quick()?;
    let cargo = project::cargo();
    cmd!(shell, "{cargo} {TEST...} --tests -- --include-ignored {SLOW}").run()?;
    pages::test(&shell, &programs()?)
}

fn programs() -> Result<project::Programs> {
    project::programs_built_by(&[&TEST[..], &["--no-run"]].concat())
}
