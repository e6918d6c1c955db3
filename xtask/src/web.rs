//! `cargo xtask web`: the browser app, as one file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::cmd;

use crate::{notices, project};

pub const TARGET: &str = "wasm32-unknown-unknown";

fn rustc() -> String {
    std::env::var("WASM_RUSTC").unwrap_or_else(|_| project::rustc())
}

/// How to get the target, if it is missing.
pub fn missing_target() -> Result<Option<String>> {
    project::missing_target(&rustc(), TARGET)
}

/// Builds the app, and returns its path.
pub fn build() -> Result<PathBuf> {
    if let Some(missing) = missing_target()? {
        bail!(missing);
    }
    let shell = project::shell()?;
    let cargo = project::cargo();
    cmd!(shell, "{cargo} build --locked --package stumped-web --profile wasm --target {TARGET}")
        .env("RUSTC", rustc())
        .quiet()
        .run()?;
    let target_dir = project::target_dir()?;
    let wasm = target_dir.join(TARGET).join("wasm/stumped_web.wasm");
    let app = target_dir.join("web/stumped.html");
    let licences = wasm.with_extension("licences");
    let ours = notices::section("Stumped", &shell.read_file("LICENSE-MIT")?);
    shell.write_file(&licences, ours + &notices::of_crates(&["stumped-web"], TARGET)?)?;
    cmd!(shell, "{cargo} run --locked --package bundler --")
        .args([&wasm, Path::new("crates/stumped-web/web"), &licences, &app])
        .quiet()
        .run()?;
    Ok(app)
}
