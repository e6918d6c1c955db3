//! The manual, as it goes into an archive.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};

use super::archive::Entry;
use crate::project;

/// The README, and every file that its links lead to, so that none of them is broken.
pub fn entries() -> Result<Vec<Entry>> {
    let shell = project::shell()?;
    let mut seen = BTreeSet::from(["README.md".to_owned()]);
    let mut pending = Vec::from_iter(seen.clone());
    let mut entries = Vec::new();
    while let Some(path) = pending.pop() {
        let bytes = shell.read_binary_file(&path)?;
        if path.ends_with(".md") {
            let linked = links(str::from_utf8(&bytes)?).map(|link| resolved(&path, &link));
            pending.extend(linked.filter(|linked| seen.insert(linked.clone())));
        }
        entries.push(Entry::file(format!("manual/{path}"), bytes));
    }
    Ok(entries)
}

/// The files that a page of Markdown links to.
fn links(page: &str) -> impl Iterator<Item = String> {
    let targets = Parser::new(page).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            dest_url.split('#').next().map(str::to_owned)
        }
        _ => None,
    });
    targets.filter(|target| !target.is_empty() && !target.contains("://"))
}

/// The path from the project's root of what `page` links to.
fn resolved(page: &str, link: &str) -> String {
    let mut parts = Vec::new();
    let path = Path::new(page).with_file_name(link);
    for part in path.components() {
        match part {
            Component::ParentDir => drop(parts.pop()),
            _ => parts.push(part.as_os_str().to_string_lossy()),
        }
    }
    parts.join("/")
}
