//! Ending a program together with every process that it started.
//!
//! The program leads a process group, or on Windows a job, which is killed whole. On Linux even a
//! process that has left the group is found, as an orphan.

use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::janitor::Janitor;
#[cfg(target_os = "linux")]
use super::orphans::Orphans;

/// The programs that are running now.
pub(crate) struct Groups {
    leaders: Mutex<Vec<u32>>,
    janitor: Janitor,
    #[cfg(target_os = "linux")]
    orphans: Orphans,
}

/// A running program, and all that it has started.
pub(super) struct Group(Box<dyn ChildWrapper>);

/// What is known of a program once it has ended.
pub(super) struct Ended {
    pub(super) status: ExitStatus,
    /// Its CPU time, with that of the children that it waited for.
    pub(super) time: Duration,
    /// The most bytes that it held, if that can be told.
    pub(super) memory: Option<usize>,
}

impl Groups {
    /// If this process is killed, its programs are ended and `folder` is removed.
    pub(crate) fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self {
            leaders: Mutex::default(),
            janitor: Janitor::start(folder)?,
            #[cfg(target_os = "linux")]
            orphans: Orphans::adopt(),
        })
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Group> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // The lock keeps another thread from taking the new child for an orphan.
        let mut leaders = lock(&self.leaders);
        let group = Group(command.spawn()?);
        leaders.push(group.leader());
        self.janitor.tell(&leaders);
        Ok(group)
    }

    pub(super) fn end(&self, mut group: Group) -> io::Result<Ended> {
        // These fail only if there is nothing left to end. The leader may have left its group.
        let _ = group.0.start_kill();
        let _ = group.0.inner_mut().start_kill();
        let ended = group.wait();
        let mut leaders = lock(&self.leaders);
        leaders.retain(|&leader| leader != group.leader());
        self.janitor.tell(&leaders);
        #[cfg(target_os = "linux")]
        self.orphans.end_all_but(&leaders);
        ended
    }
}

impl Group {
    /// The program's own process id.
    pub(super) fn leader(&self) -> u32 {
        self.0.id()
    }

    pub(super) fn take_pipes(&mut self) -> Option<(ChildStdout, ChildStderr)> {
        self.0.stdout().take().zip(self.0.stderr().take())
    }
}

/// The wrapper's own ways to wait would throw away the program's peak of memory.
impl Group {
    /// Whether the program itself has ended.
    #[cfg(unix)]
    pub(super) fn has_ended(&mut self) -> bool {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(self.child())), only_look), Ok(None))
    }

    #[cfg(windows)]
    pub(super) fn has_ended(&mut self) -> bool {
        !matches!(self.child().try_wait(), Ok(None))
    }

    fn wait(&mut self) -> io::Result<Ended> {
        let used = wait4::Wait4::wait4(self.child())?;
        // Until the whole job has ended, its folder cannot be removed.
        #[cfg(windows)]
        self.0.wait()?;
        let memory = super::usage::own_peak(used.rusage.maxrss as usize);
        Ok(Ended { status: used.status, time: used.rusage.utime + used.rusage.stime, memory })
    }

    fn child(&mut self) -> &mut std::process::Child {
        let inner: &mut dyn std::any::Any = self.0.inner_mut();
        inner.downcast_mut().expect("it has just one wrapper")
    }
}

/// Locks `mutex`, even if a thread has panicked while it held it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
