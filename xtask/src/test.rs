//! `cargo xtask test`: everything that says whether the project works.

use anyhow::Result;
use xshell::cmd;

use crate::{project, verify};

pub fn run() -> Result<()> {
    let (shell, cargo) = (project::shell()?, project::cargo());
    cmd!(shell, "{cargo} test --workspace --locked").run()?;
    verify::run(&[])
}
