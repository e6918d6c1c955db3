//! Finding the programs among one person's files.

use std::cmp::Reverse;
use std::io;
use std::path::Path;

use stumped_runner::{Language, SourceFile, Sources};

use super::Item;

/// Folders that tools make, and that hold nothing of their owner's writing.
const OF_TOOLS: [&str; 6] =
    ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "target"];

/// The programs that `items` may hold, the latest first.
pub(crate) fn programs_in(mut items: Vec<Item>) -> io::Result<Vec<Sources>> {
    items.retain(|item| Language::any_uses(&item.name) && !is_of_a_tool(&item.name));
    items.sort_by_key(|item| Reverse(item.age));
    let read = |item: &Item| Ok(SourceFile::new(&item.name, &item.read()?));
    Ok(Sources::programs(&items.iter().map(read).collect::<io::Result<Vec<_>>>()?))
}

fn is_of_a_tool(path: &Path) -> bool {
    path.iter()
        .map(|part| part.to_string_lossy())
        .any(|part| part.starts_with('.') || OF_TOOLS.contains(&&*part))
}
