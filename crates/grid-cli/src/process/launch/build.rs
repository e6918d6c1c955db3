//! Building a source file, with the flags that judges use.

use std::ffi::OsString;
use std::path::Path;

use super::java;
use super::tool::{refuse_build, run_tool};
use crate::output::Failure;

/// Builds a source file in a folder, for any limit on memory, and gives the words that start it.
type Build = fn(&Path, &Path, Option<usize>) -> Result<Vec<OsString>, Failure>;

/// How a language becomes a program of the machine's own.
struct Compiler {
    /// The first that is installed is used.
    names: &'static [&'static str],
    flags: &'static [&'static str],
    /// Each is tried in turn, as a solution may have been written for an older or a newer judge.
    dialects: [&'static str; 2],
}

const C: Compiler = Compiler {
    names: &["gcc", "cc", "clang"],
    flags: &["-O2", "-DONLINE_JUDGE", "-lm"],
    dialects: ["-std=gnu17", "-std=gnu89"],
};
const CPP: Compiler = Compiler {
    names: &["g++", "c++", "clang++"],
    flags: &["-O2", "-DONLINE_JUDGE"],
    dialects: ["-std=gnu++20", "-std=gnu++11"],
};
const RUST: Compiler = Compiler {
    names: &["rustc"],
    flags: &["-O", "--crate-name=solution", "--cfg=ONLINE_JUDGE"],
    dialects: ["--edition=2021", "--edition=2024"],
};

/// The way to build `source`, if its language is known.
pub(super) fn for_file(source: &Path) -> Option<Build> {
    Some(match source.extension()?.to_str()? {
        "c" => |source, folder, _| C.build(source, folder),
        "cpp" | "cc" | "cxx" | "c++" | "C" | "CPP" => |source, folder, _| CPP.build(source, folder),
        "rs" => |source, folder, _| RUST.build(source, folder),
        "java" => java::build,
        "py" => |source, _, _| Ok(vec![python()?, source.into()]),
        _ => return None,
    })
}

impl Compiler {
    fn build(&self, source: &Path, folder: &Path) -> Result<Vec<OsString>, Failure> {
        let program = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let compile = |dialect| {
            run_tool(self.names, &|command| {
                command.arg(source).arg(dialect).args(self.flags).arg("-o").arg(&program);
            })
        };
        let [usual, other] = self.dialects;
        let first_try = compile(usual)?;
        if first_try.status.success() || compile(other)?.status.success() {
            return Ok(vec![program.into()]);
        }
        Err(refuse_build(source, &first_try))
    }
}

/// The interpreter itself. The name on the path is often a script that takes longer to find it than
/// a small test takes to run.
fn python() -> Result<OsString, Failure> {
    let found = run_tool(&["python3", "python", "pypy3"], &|command| {
        command.args(["-c", "import sys; print(sys.executable)"]);
    })?;
    match String::from_utf8_lossy(&found.stdout).trim() {
        "" => Err("Python is installed, but does not start".into()),
        path => Ok(path.into()),
    }
}
