//! Ending the processes that a program leaves behind, which Linux lets this one adopt.

use procfs::ProcResult;
use procfs::process::{Process, all_processes};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

pub(super) struct Orphans {
    /// Children that this process had before any program: the janitor, and those of a shell that
    /// replaced itself with this process.
    strangers: Vec<u32>,
}

impl Orphans {
    /// Makes this process the parent of any descendant whose own parent ends.
    pub(super) fn adopt() -> Self {
        // If this is refused, a program's group is still killed.
        let _ = set_child_subreaper(Some(getpid()));
        Self { strangers: children().unwrap_or_default() }
    }

    /// Ends every orphan that is not in the group of one of `leaders`.
    pub(super) fn end_all_but(&self, leaders: &[u32]) {
        let is_spared = |pid: u32| {
            let is_at_work = || group_of(pid).is_ok_and(|group| leaders.contains(&group));
            self.strangers.contains(&pid) || leaders.contains(&pid) || is_at_work()
        };
        // Ending one orphan makes orphans of its own children, so the list is made again each time.
        while let Some(orphan) = children().into_iter().flatten().find(|&pid| !is_spared(pid))
            && let Some(orphan) = Pid::from_raw(orphan.cast_signed())
        {
            let ended = kill_process(orphan, Signal::KILL)
                .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
            if ended.is_err() {
                break;
            }
        }
    }
}

fn group_of(pid: u32) -> ProcResult<u32> {
    Ok(Process::new(pid.cast_signed())?.stat()?.pgrp.cast_unsigned())
}

/// This process's children, living or not yet waited for. Those that another thread than the first
/// has started may be left out; orphans go to the first.
fn children() -> ProcResult<Vec<u32>> {
    let own = Process::myself()?;
    // A kernel may be built without the list.
    own.task_main_thread()?.children().or_else(|_| {
        let all = all_processes()?.filter_map(|process| process.ok()?.stat().ok());
        Ok(all.filter(|stat| stat.ppid == own.pid).map(|stat| stat.pid.cast_unsigned()).collect())
    })
}
