//! The licences of other people's code that is in the programs and the app.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use stumped_puzzles::SLUGS;
use xshell::cmd;

use super::platform::Platform;
use crate::{project, web};

const RUST: &str =
    "These programs hold Rust's standard library (MIT or Apache-2.0), and the crates below.";
const GLIBC: &str = "They also hold the GNU C Library, which is under the GNU Lesser General Public \
    License, 2.1 or later.\nIts source and licence are at https://www.gnu.org/software/libc/. \
    To link with another version of it,\nbuild Stumped from its source with `cargo xtask dist`.";
const MINGW: &str =
    "They also hold MinGW-w64's start-up code, whose notices are at https://www.mingw-w64.org/.";

/// Each licence's text stands once, after the crates that have it.
pub fn text(platform: Platform) -> Result<String> {
    let shell = project::shell()?;
    let cargo = project::cargo();
    let mut used = crates_of(SLUGS, &platform.target())?;
    used.extend(crates_of(&["stumped-web"], web::TARGET)?);
    let target = platform.target();
    let filters = [&target, web::TARGET].map(|target| format!("--filter-platform={target}"));
    let metadata =
        cmd!(shell, "{cargo} metadata --locked --format-version=1 {filters...}").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut crates_by_licence = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !used.contains(&name) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let files = shell.read_dir(folder)?.into_iter().filter(|file| is_a_licence(file));
        let mut licences =
            files.map(|file| shell.read_file(file)).collect::<Result<Vec<_>, _>>()?;
        if licences.is_empty() {
            let authors = package["authors"].as_array().into_iter().flatten();
            let authors = Vec::from_iter(authors.filter_map(Value::as_str)).join(", ");
            licences.push(format!("Copyright {authors}. Licensed under {}.", field("license")));
        }
        for licence in licences {
            crates_by_licence.entry(licence.trim().to_owned()).or_default().push(name.clone());
        }
    }

    let mut text = format!("{RUST}\n");
    if platform.is_linux() {
        text += &format!("{GLIBC}\n");
    } else if platform == Platform::Windows {
        text += &format!("{MINGW}\n");
    }
    for (licence, crates) in crates_by_licence {
        text += &format!("\n======== {}\n\n{licence}\n", crates.join(", "));
    }
    Ok(text)
}

/// What `packages` depend on, each as `NAME vVERSION`. The project's own have a path after that.
fn crates_of(packages: &[&str], target: &str) -> Result<BTreeSet<String>> {
    let shell = project::shell()?;
    let cargo = project::cargo();
    let packages = packages.iter().map(|package| format!("--package={package}"));
    let flags = ["--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cmd!(shell, "{cargo} tree {flags...} --target {target} {packages...}").read()?;
    Ok(tree.lines().map(str::to_owned).collect())
}

fn is_a_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}
