//! `cargo xtask test`: everything that says whether the project works.

use anyhow::Result;
use xshell::cmd;

use crate::{pages, project, verify};

const TEST: [&str; 6] =
    ["test", "--locked", "--workspace", "--exclude=benches", "--exclude=bundler", "--all-features"];

/// The fixtures are run on the programs that the tests use, which check for overflow.
pub fn run() -> Result<()> {
    let programs = project::programs_built_by(&[&TEST[..], &["--no-run"]].concat())?;
    let shell = project::shell()?;
    let cargo = project::cargo();
    cmd!(shell, "{cargo}").args(TEST).run()?;
    verify::check_all(&verify::find(&[])?, &programs)?;
    pages::test(&programs)
}
