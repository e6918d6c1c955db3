//! The jobs for which the runner starts its own executable again.

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitCode};

use crate::process::janitor;
use crate::sandbox;

const FLAG: &str = "--runner-helper";

/// If this process was started as a runner's helper, does that job and gives its exit status.
pub fn run_if_helper() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    words.next().filter(|word| word == FLAG)?;
    let job = words.next()?;
    let arguments = Vec::<OsString>::from_iter(words);
    match job.to_str()? {
        janitor::JOB => janitor::serve(&arguments),
        job => sandbox::serve(job, &arguments),
    }
}

/// The command that starts a helper for `job`. Its arguments are still to be added.
pub(crate) fn command(job: &str) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args([FLAG, job]);
    Ok(command)
}
