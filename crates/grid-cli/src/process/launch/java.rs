//! Java's needs: a file that is named after its public class, and a class to start.

use std::path::Path;
use std::process::Command;

use walkdir::{DirEntry, WalkDir};

use crate::output::Failure;
use crate::process::child;
use crate::process::resources::LARGE_STACK;

/// The name that the compiler's `messages` say that the file must have.
pub(super) fn wanted_file_name(messages: &str) -> Option<&str> {
    let (_, rest) = messages.split_once("should be declared in a file named ")?;
    let name = rest.lines().next()?;
    // The messages quote the source, which must not choose a path.
    let is_of_a_class = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    name.strip_suffix(".java")?.chars().all(is_of_a_class).then_some(name)
}

/// The words that start Java's machine.
pub(super) fn machine(memory: Option<usize>) -> impl Iterator<Item = String> {
    let words = ["java", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true"].map(str::to_owned);
    // Unless it is told of the limit, Java lets garbage pile up past it.
    let heap = memory.map(|limit| format!("-Xmx{}m", (limit >> 20).max(16) * 3 / 4));
    words.into_iter().chain([format!("-Xss{LARGE_STACK}")]).chain(heap)
}

/// The class to start, of those that the source `file` has become in `folder`.
pub(super) fn main_class(file: &Path, folder: &Path) -> Result<Option<String>, Failure> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.map(DirEntry::into_path);
    let classes = classes.filter(|path| path.extension().is_some_and(|it| it == "class"));
    let mut javap = Command::new("javap");
    javap.args(classes);
    let listing = child::output_of(javap);
    let listing = listing.map_err(|error| Failure::io("cannot start `javap`", &error))?;
    let public_class = file.file_stem().and_then(|stem| stem.to_str());
    let rank = |(class, method): &(&str, &str)| {
        (!method.contains("static"), class.rsplit('.').next() != public_class)
    };
    Ok(main_methods(&listing).into_iter().min_by_key(rank).map(|(class, _)| class.to_owned()))
}

/// Each `main` method in a listing from `javap`, after its class. Since Java 25 it need not be
/// static, nor take arguments.
fn main_methods(listing: &str) -> Vec<(&str, &str)> {
    let mut methods = Vec::new();
    let mut class = "";
    for line in listing.lines() {
        if line.ends_with('{') {
            let words = line.split([' ', '<']);
            let mut words = words.skip_while(|word| !["class", "interface"].contains(word));
            class = words.nth(1).unwrap_or_default();
        } else if line.contains(" void main(java.lang.String") || line.contains(" void main()") {
            methods.push((class, line));
        }
    }
    methods
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_method_of_java_25_is_found() {
        let listing =
            "Compiled from \"Main.java\"\nfinal class Main {\n  Main();\n  void main();\n}\n";
        assert_eq!(main_methods(listing), [("Main", "  void main();")]);
    }
}
