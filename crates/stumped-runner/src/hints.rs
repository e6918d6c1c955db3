//! The likely reasons why a program does not build, does not start, or crashes.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::ExitStatus;

use crate::language::Language;

/// No more of a file than this is searched.
const SEARCHED_BYTES: u64 = 4 << 20;

/// Files that are run by another program: an extension, and its command.
const INTERPRETED: [(&str, &str); 8] = [
    ("class", "java"),
    ("hs", "runghc"),
    ("jar", "java -jar"),
    ("lua", "lua"),
    ("php", "php"),
    ("pl", "perl"),
    ("rb", "ruby"),
    ("sh", "sh"),
];

/// Languages that the user must compile: an extension, the language, and its usual compiler.
const COMPILED: [(&str, &str, &str); 7] = [
    ("cs", "C#", "dotnet build"),
    ("d", "D", "ldc2"),
    ("ml", "OCaml", "ocamlopt"),
    ("pas", "Pascal", "fpc"),
    ("scala", "Scala", "scalac"),
    ("swift", "Swift", "swiftc"),
    ("ts", "TypeScript", "tsc"),
];

/// What `name` is and what to do, when starting it gave `error`. It is nothing that is built here.
pub(crate) fn for_starting(name: &str, error: &io::Error) -> Option<String> {
    let path = Path::new(name);
    let is_missing = error.kind() == ErrorKind::NotFound;
    if !path.exists() && Language::of(path).is_some() && !name.contains(' ') {
        return Some("there is no such source file".into());
    } else if !path.is_file() {
        let is_a_line = name.trim().contains(char::is_whitespace);
        return is_a_line.then(|| {
            format!("there is no such file, and no shell is used; try it without quotes: -- {name}")
        });
    }
    Some(match shebang(path) {
        _ if is_missing && is_executable(path) && !name.contains('/') => {
            format!("it is not on the PATH; try `./{name}`")
        }
        Some(line) if is_missing && line.ends_with('\r') => {
            "its first line ends in CRLF; save it with LF line ends".to_owned()
        }
        Some(line) if is_missing && is_executable(path) => {
            format!("its first line asks for `{}`, which is not installed", line.trim())
        }
        _ => by_extension(path, name),
    })
}

fn by_extension(path: &Path, name: &str) -> String {
    let has = |known: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    if let Some((_, language, compiler)) = COMPILED.into_iter().find(|(it, ..)| has(it)) {
        return format!(
            "it is {language}, which is not built here; \
             compile it, as with `{compiler}`, and give the program instead"
        );
    }
    match INTERPRETED.into_iter().find(|(it, _)| has(it)) {
        Some(("class", java)) => {
            let class = name.trim_end_matches(".class").trim_start_matches("./");
            format!("name its interpreter: -- {java} {class}")
        }
        Some((_, interpreter)) => format!("name its interpreter: -- {interpreter} {name}"),
        None => format!(
            "it is no program, nor a source file that is built here ({}); \
             name its interpreter before it",
            Language::usual_extensions()
        ),
    }
}

/// The cause that lies behind what a compiler or a program said, if that is an old language.
pub fn for_messages(messages: &str) -> Option<&'static str> {
    const OF_PYTHON_2: [&str; 4] = [
        "Missing parentheses in call to 'print'",
        "multiple exception types must be parenthesized",
        "name 'raw_input' is not defined",
        "name 'xrange' is not defined",
    ];
    OF_PYTHON_2.iter().any(|sign| messages.contains(sign)).then_some(
        "this looks like Python 2, and is run as Python 3; use `print(...)`, `input()` and `range`",
    )
}

/// How a program ended. Unix names its signals, but Windows gives only a number.
pub(crate) fn for_status(status: ExitStatus) -> String {
    let meaning = match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => "an access violation",
        Some(0xC000_0094) => "a division by zero",
        Some(0xC000_00FD) => "a stack overflow",
        Some(0xC000_0135 | 0xC000_0139) => "a DLL is missing, or of the wrong version",
        Some(0xC000_0374) => "a corrupted heap",
        Some(0xC000_0409) => "an abort, or an overrun of a buffer",
        _ => return status.to_string(),
    };
    format!("{status}, {meaning}")
}

/// Whether `path` is a script that can be started by its path, and so has chosen its own interpreter.
pub fn starts_itself(path: &Path) -> bool {
    path.components().count() > 1 && is_executable(path) && shebang(path).is_some()
}

/// What follows `#!` on a script's first line.
fn shebang(path: &Path) -> Option<String> {
    let start = start_of(path, 256)?;
    let line = start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
    Some(String::from_utf8_lossy(line).into_owned())
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

/// Whether the file at `path` holds `word`. A built program names the library's functions that it
/// calls, just as its source does.
pub(crate) fn mentions(path: &Path, word: &str) -> bool {
    let bytes = start_of(path, SEARCHED_BYTES).unwrap_or_default();
    memchr::memmem::find(&bytes, word.as_bytes()).is_some()
}

fn start_of(path: &Path, bytes: u64) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(bytes).read_to_end(&mut start).ok()?;
    Some(start)
}
