//! Running a compiler or an interpreter that may not be installed.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::output::{Failure, console, excerpt};
use crate::process::signals;

/// Runs the first of `names` that is installed, with the arguments that `add_arguments` gives it.
pub(super) fn run_tool(
    names: &[&str],
    add_arguments: &dyn Fn(&mut Command),
) -> Result<Output, Failure> {
    for name in names {
        let mut command = Command::new(name);
        add_arguments(&mut command);
        match command.stdin(Stdio::null()).output() {
            // Ctrl-C reaches the tool too, and what it says then is no news.
            _ if signals::has_come() => return Err(Failure::Interrupted),
            Ok(output) => return Ok(output),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(Failure::io(format_args!("cannot start `{name}`"), &error)),
        }
    }
    Err(format!(
        "this source file needs `{}`, which is not installed or not on the PATH; \
         install it, or give a command that starts your program",
        names[0]
    )
    .into())
}

/// Shows what the compiler said.
pub(super) fn refuse_build(source: &Path, compiler: &Output) -> Failure {
    console::error(format_args!("{} does not compile", source.display()));
    excerpt::show_start("The compiler says:", &String::from_utf8_lossy(&compiler.stderr));
    Failure::Shown
}
