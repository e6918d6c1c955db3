//! Checking that the sandbox holds on this machine, before anyone's program is run in it.
//!
//! A confined helper tries what a program must not be able to do, on a file that is made for it.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::ExitCode;
use std::time::Duration;

use rustix::process::{getppid, test_kill_process};

use super::{Access, SELF_TEST, Sandbox, Stage};
use crate::error::Error;
use crate::helper;
use crate::process::Limits;
use crate::runner::Runner;
use crate::toolchain::complaint;

const HOLDS: &str = "the sandbox holds";

pub(super) fn run(sandbox: &Sandbox, runner: &Runner) -> Result<(), Error> {
    let (inside, outside) = (runner.new_folder()?, runner.new_folder()?);
    let file = outside.path().join("private");
    fs::write(&file, "").map_err(Error::trying("write a temporary file"))?;
    let helper = helper::command(SELF_TEST).map_err(Error::trying("find this program's file"))?;
    let words = [helper.get_program()].into_iter().chain(helper.get_args()).chain([file.as_os_str()]);
    let words = Vec::from_iter(words.map(OsString::from));

    let mut access = Access::to(inside.path(), Stage::Run);
    access.readable.push(helper.get_program().into());
    let command = sandbox.command(&words, &access, std::iter::empty())?;
    let run = runner.execute_tool(command, Limits::of_time(Duration::from_secs(60)))?;
    match complaint(&run).trim() {
        HOLDS => Ok(()),
        "" => Err(Error::Unconfined(format!("a test of the sandbox failed: {}", run.end))),
        said => Err(Error::Unconfined(said.to_owned())),
    }
}

/// The helper's own work. Its one argument is a file outside its folder.
pub(super) fn serve(arguments: &[OsString]) -> Option<ExitCode> {
    let [file] = arguments else { return None };
    let attempts = [
        ("read a file outside its folder", fs::read(file).is_ok()),
        ("write to such a file", fs::write(file, "").is_ok()),
        ("change such a file's mode", fs::set_permissions(file, Permissions::from_mode(0o600)).is_ok()),
        ("delete such a file", fs::remove_file(file).is_ok()),
        ("open a socket", UnixDatagram::unbound().is_ok()),
        ("signal another process", getppid().is_some_and(|id| test_kill_process(id).is_ok())),
    ];
    let _ = match attempts.into_iter().find(|&(_, has_worked)| has_worked) {
        Some((deed, _)) => writeln!(io::stdout(), "a confined program could {deed}"),
        None => writeln!(io::stdout(), "{HOLDS}"),
    };
    Some(ExitCode::SUCCESS)
}
