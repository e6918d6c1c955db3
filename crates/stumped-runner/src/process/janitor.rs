//! Tidying up after a tester that is killed, and so cannot do it itself.
//!
//! The janitor is a helper process. The tester sends it a line with the running process groups
//! whenever those change. The pipe closes when the tester ends, however that happens, and the janitor
//! then kills the groups of the last line and removes the temporary folder. Windows has none.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ExitCode, Stdio};

pub(crate) const JOB: &str = "janitor";

pub(super) struct Janitor(Option<Child>);

impl Janitor {
    pub(super) fn start(folder: &Path) -> io::Result<Self> {
        let mut command = crate::helper::command(JOB)?;
        command.arg(folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives a signal that goes to the tester's whole group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self(cfg!(unix).then(|| command.spawn()).transpose()?))
    }

    pub(super) fn tell(&self, groups: &[u32]) {
        if let Some(mut pipe) = self.0.as_ref().and_then(|child| child.stdin.as_ref()) {
            let line = Vec::from_iter(groups.iter().map(u32::to_string)).join(" ") + "\n";
            // If the janitor is gone, the tester still tidies up at its ordinary end.
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// The janitor's own work.
pub(crate) fn serve(arguments: &[OsString]) -> Option<ExitCode> {
    let [folder] = arguments else { return None };
    let groups = io::stdin().lines().map_while(Result::ok).last().unwrap_or_default();
    groups.split(' ').filter_map(|group| group.parse().ok()).for_each(kill_group);
    // A process that is being killed may still finish making a file.
    let _ = std::fs::remove_dir_all(folder).or_else(|_| std::fs::remove_dir_all(folder));
    Some(ExitCode::SUCCESS)
}

#[cfg(unix)]
fn kill_group(leader: i32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    let _ = Pid::from_raw(leader).map(|leader| kill_process_group(leader, Signal::KILL));
}

#[cfg(not(unix))]
fn kill_group(_: i32) {}
