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
        self.end_orphans();
    }

    /// Ending one orphan makes orphans of its own children, so the list is made again each time.
    #[cfg(target_os = "linux")]
    fn end_orphans(&self) {
        use rustix::process::{WaitOptions, kill_process, waitpid};

        while let Some(orphan) = children().into_iter().find(|pid| !self.strangers.contains(pid)) {
            let ended = kill_process(orphan, Signal::KILL)
                .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
            if ended.is_err() {
                break;
            }
        }
    }
}

/// This process's children, living or not yet waited for.
#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    use rustix::process::{WaitId, WaitIdOptions, waitid};

    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let has_children = waitid(WaitId::All, only_look).is_ok();
    if !has_children {
        return Vec::new();
    }
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let children = processes.filter(|&pid| parent_of(pid) == Some(std::process::id()));
    children.filter_map(Pid::from_raw).collect()
}

#[cfg(target_os = "linux")]
fn parent_of(pid: i32) -> Option<u32> {
    let stat = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The state and then the parent follow the name, which is in brackets and may hold anything.
    let (_name, fields) = stat.rsplit_once(')')?;
    fields.split_whitespace().nth(1)?.parse().ok()
}
