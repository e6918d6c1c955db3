//! Where the project is, and building its programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const PUZZLES: [&str; 3] = ["dice-maze", "dungeon-arcade", "laurel-creek"];

/// The workspace's folder. Cargo names it at run time too, which stays right if it is moved.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().unwrap_or(Path::new(".")).to_owned()
}

/// A shell in the workspace's folder.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

pub fn cargo() -> String {
    std::env::var("CARGO").unwrap_or("cargo".to_owned())
}

/// Builds the release programs, and returns each one's path by its name.
pub fn release_binaries() -> Result<BTreeMap<String, PathBuf>> {
    let (shell, cargo) = (shell()?, cargo());
    let packages = PUZZLES.map(|puzzle| format!("--package={puzzle}"));
    let messages = cmd!(
        shell,
        "{cargo} build --release --locked --message-format=json-render-diagnostics {packages...}"
    )
    .read()?;
    let binary = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some((
            message["target"]["name"].as_str()?.to_owned(),
            message["executable"].as_str()?.into(),
        ))
    };
    Ok(messages.lines().filter_map(binary).collect())
}

/// Cargo's folder for what it builds.
pub fn target_dir() -> Result<PathBuf> {
    let (shell, cargo) = (shell()?, cargo());
    let metadata: Value = serde_json::from_str(
        &cmd!(shell, "{cargo} metadata --no-deps --format-version=1").read()?,
    )?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}
