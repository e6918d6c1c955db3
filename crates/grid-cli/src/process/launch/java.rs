//! Building a Java source file, whatever it and its classes are called.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::{DirEntry, WalkDir};

use super::tool::{refuse_build, run_tool};
use crate::output::Failure;
use crate::process::resources::LARGE_STACK;

/// How a class file spells the type of `main`.
const TYPE_OF_MAIN: &[u8] = b"([Ljava/lang/String;)V";

/// Compiles `source` into `folder`, and gives the words that start it.
pub(super) fn build(
    source: &Path,
    folder: &Path,
    memory: Option<usize>,
) -> Result<Vec<OsString>, Failure> {
    let cannot_build =
        |error| Failure::io(format_args!("cannot build {}", source.display()), &error);
    let text = fs::read(source).map_err(cannot_build)?;
    let text = String::from_utf8_lossy(&text);
    // The compiler wants a public class in a file of its name.
    let public_class = public_class(&text).unwrap_or("Main");
    let copy = folder.join(format!("{public_class}.java"));
    fs::write(&copy, text.trim_start_matches('\u{FEFF}')).map_err(cannot_build)?;
    let compiler = run_tool(&["javac"], &|command| {
        command.args(["-encoding", "UTF-8", "-d"]).arg(folder).arg(&copy);
    })?;
    if !compiler.status.success() {
        return Err(refuse_build(source, &compiler));
    }

    let mut classes = classes_with_main(folder);
    classes.sort_by_key(|class| (class.rsplit('.').next() != Some(public_class), class.clone()));
    let Some(class) = classes.first() else {
        return Err(format!("no class in {} has a `main` method", source.display()).into());
    };
    let mut words =
        vec!["java".to_owned(), "-XX:+UseSerialGC".to_owned(), format!("-Xss{LARGE_STACK}")];
    words.push("-DONLINE_JUDGE=true".to_owned());
    // Unless it is told of the limit, Java lets garbage pile up past it.
    words.extend(memory.map(|limit| format!("-Xmx{}m", (limit >> 20).max(16) * 3 / 4)));
    words.extend(["-cp".to_owned(), ".".to_owned(), class.clone()]);
    Ok(words.into_iter().map(OsString::from).collect())
}

fn public_class<'t>(text: &'t str) -> Option<&'t str> {
    let declared = |line: &'t str| {
        let rest = line.strip_prefix("public")?.trim_start();
        let rest = rest.strip_prefix("final").unwrap_or(rest).trim_start();
        let rest = rest.strip_prefix("class")?.trim_start();
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()
    };
    // A nested class may be public too, but the outer one is indented least.
    let lines = text.lines().filter(|line| declared(line.trim_start()).is_some());
    let outermost = lines.min_by_key(|line| line.len() - line.trim_start().len())?;
    declared(outermost.trim_start())
}

/// The full names of the classes under `folder` that seem to have a `main` method.
fn classes_with_main(folder: &Path) -> Vec<String> {
    let has_main = |file: &Path| {
        fs::read(file).is_ok_and(|bytes| memchr::memmem::find(&bytes, TYPE_OF_MAIN).is_some())
    };
    let full_name = |file: &Path| {
        let class = file.strip_prefix(folder).ok()?.with_extension("");
        Some(class.to_string_lossy().replace(MAIN_SEPARATOR, "."))
    };
    let files = WalkDir::new(folder).into_iter().flatten().map(DirEntry::into_path);
    files.filter(|file| has_main(file)).filter_map(|file| full_name(&file)).collect()
}
