//! The licences of the crates that are in a program or in the app.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::cmd;

use crate::project;

/// The words with which the MIT licence's terms begin.
const MIT_TERMS: &str = "Permission is hereby granted";

/// The notices of Rust's own library and of all that `packages` hold when they are built for
/// `target`. Each licence's text stands once, after the crates that have it.
pub fn of_crates(packages: &[&str], target: &str) -> Result<String> {
    let shell = project::shell()?;
    let cargo = project::cargo();
    let used = crates_of(packages, target)?;
    let metadata =
        cmd!(shell, "{cargo} metadata --locked --format-version=1 --filter-platform={target}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;

    let rust = (mit_licence("The Rust Project Contributors")?, vec!["Rust's library".to_owned()]);
    let mut crates_by_licence = BTreeMap::from([rust]);
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let name = format!("{} v{}", field(package, "name"), field(package, "version"));
        if used.contains(&name) {
            for licence in licences(package).with_context(|| format!("the licence of {name}"))? {
                crates_by_licence.entry(licence.trim().to_owned()).or_default().push(name.clone());
            }
        }
    }
    let sections = crates_by_licence.iter().map(|(text, crates)| section(&crates.join(", "), text));
    Ok(sections.collect())
}

/// One licence, under the name of what has it.
pub fn section(holder: &str, licence: &str) -> String {
    format!("\n======== {holder}\n\n{}\n", licence.trim())
}

fn field<'p>(package: &'p Value, key: &str) -> &'p str {
    package[key].as_str().unwrap_or_default()
}

/// The texts that a crate's users must pass on. Where there is a choice, it is MIT's, or else Apache's.
fn licences(package: &Value) -> Result<Vec<String>> {
    let shell = project::shell()?;
    let folder = Path::new(field(package, "manifest_path")).with_file_name("");
    let terms = field(package, "license");
    let files = shell.read_dir(&folder)?.into_iter().filter(|file| is_a_licence(file));
    let mut texts = files.map(|file| shell.read_file(file)).collect::<Result<Vec<_>, _>>()?;
    let is_offered = |words: &&str| texts.iter().any(|text| text.contains(words));
    let chosen = [MIT_TERMS, "Apache License"].into_iter().find(is_offered);
    if let Some(words) = chosen.filter(|_| !terms.contains("AND")) {
        texts.retain(|text| text.contains(words));
    } else if texts.is_empty() {
        ensure!(terms.contains("MIT"), "it is under {terms}, and has no file with the text");
        // Such a crate may name more holders of its copyright at the head of its sources.
        let authors = package["authors"].as_array().into_iter().flatten();
        let mut holders = BTreeSet::from_iter(authors.filter_map(Value::as_str).map(str::to_owned));
        for source in shell.read_dir(folder.join("src"))?.into_iter().filter(|it| it.is_file()) {
            let source = shell.read_file(source)?;
            let named = source.lines().filter_map(|line| line.strip_prefix("Copyright (c) "));
            holders.extend(named.map(str::to_owned));
        }
        texts.push(mit_licence(&Vec::from_iter(holders).join("\nCopyright (c) "))?);
    }
    Ok(texts)
}

fn mit_licence(holder: &str) -> Result<String> {
    let ours = project::shell()?.read_file("LICENSE-MIT")?;
    let terms = ours.find(MIT_TERMS).context("LICENSE-MIT has no terms")?;
    Ok(format!("Copyright (c) {holder}\n\n{}", ours[terms..].trim()))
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
