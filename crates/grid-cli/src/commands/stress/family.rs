//! Ending a program together with every process that it started.
//!
//! On Unix the program leads a process group, which is killed whole. On Linux this process also
//! adopts the program's orphans, so that even one which left the group is found. Elsewhere only the
//! program itself is ended.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{Pid, Signal};

pub(super) struct Family {
    /// Children that this process had from the start, as it may if a shell replaced itself with it.
    #[cfg(target_os = "linux")]
    strangers: Vec<Pid>,
}

impl Family {
    pub(super) fn adopt() -> Self {
        // If this is refused, the group is still killed.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self {
            #[cfg(target_os = "linux")]
            strangers: children(),
        }
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    /// Each step may fail only because there is nothing left to end.
    pub(super) fn end(&self, child: &mut Child) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        #[cfg(target_os = "linux")]
        while let Some(orphan) = children().into_iter().find(|pid| !self.strangers.contains(pid))
            && rustix::process::kill_process(orphan, Signal::KILL).is_ok()
            && rustix::process::waitpid(Some(orphan), rustix::process::WaitOptions::empty()).is_ok()
        {
        }
    }
}

/// This process's children, living or not yet waited for.
#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    use rustix::process::{WaitId, WaitIdOptions, waitid};

    if waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        .is_err()
    {
        return Vec::new();
    }
    let own = std::process::id().to_string();
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // The state and then the parent follow the name, which is in brackets and may hold anything.
        let stat =
            String::from_utf8_lossy(&std::fs::read(entry.path().join("stat")).ok()?).into_owned();
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own).then_some(pid)
    };
    processes.filter_map(child).collect()
}
