//! Where the project is, and building its programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use stumped_puzzles::SLUGS;
use xshell::{Shell, cmd};

/// Each puzzle's program, by the puzzle's name.
pub type Programs = BTreeMap<String, PathBuf>;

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

pub fn release_programs() -> Result<Programs> {
    programs_built_by(&["build", "--release", "--locked"])
}

/// The programs in `folder`, or else those of a release build.
pub fn programs_in_or_built(folder: Option<&Path>) -> Result<Programs> {
    let Some(folder) = folder else { return release_programs() };
    Ok(SLUGS.iter().map(|&slug| (slug.to_owned(), folder.join(slug))).collect())
}

/// The compiler that cargo runs.
pub fn rustc() -> String {
    std::env::var("RUSTC").unwrap_or("rustc".to_owned())
}

/// How to get Rust's library for `target`, if `rustc` lacks it.
pub fn missing_target(rustc: &str, target: &str) -> Result<Option<String>> {
    let shell = shell()?;
    let folder = cmd!(shell, "{rustc} --print target-libdir --target {target}").read()?;
    let advice = format!("Rust's target {target} is missing; run `rustup target add {target}`");
    Ok((!Path::new(&folder).is_dir()).then_some(advice))
}

/// Runs cargo with `args`, and finds the programs among what it built.
pub fn programs_built_by(args: &[&str]) -> Result<Programs> {
    let shell = shell()?;
    let cargo = cargo();
    let messages =
        cmd!(shell, "{cargo} {args...} --message-format=json-render-diagnostics").read()?;
    Ok(messages.lines().filter_map(program_in).collect())
}

fn program_in(message: &str) -> Option<(String, PathBuf)> {
    let message: Value = serde_json::from_str(message).ok()?;
    let name = message["target"]["name"].as_str().filter(|name| SLUGS.contains(name))?;
    let path = message["executable"].as_str()?;
    Some((name.to_owned(), path.into()))
}

/// Cargo's folder for what it builds.
pub fn target_dir() -> Result<PathBuf> {
    let shell = shell()?;
    let cargo = cargo();
    let metadata = cmd!(shell, "{cargo} metadata --no-deps --format-version=1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let folder = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    Ok(folder.into())
}
