//! What a program's processes use now, as the system reports it.
//!
//! Memory is resident memory, as on a judge. A limit on address space would be simpler, but Java, Go
//! and the sanitizers reserve far more than they use.

use std::time::Duration;

/// One process of a program.
pub(super) struct Process {
    pub(super) id: u32,
    /// The CPU time of all its threads.
    pub(super) time: Duration,
    /// That of the children that it has waited for.
    pub(super) time_of_children: Duration,
    pub(super) memory: usize,
    pub(super) threads: usize,
}

pub(super) use system::{SAMPLE_INTERVAL, of_group, own_peak};

#[cfg(target_os = "linux")]
mod system {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::time::Duration;

    use super::Process;

    pub(in crate::process) const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);

    /// The processes of the group that `leader` leads.
    pub(in crate::process) fn of_group(leader: u32) -> Vec<Process> {
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse::<i32>().ok());
        // Asking for a process's group is far quicker than reading its `stat`.
        let group_of = |id| nix::unistd::getpgid(Some(nix::unistd::Pid::from_raw(id)));
        let ids =
            ids.filter(|&id| group_of(id).is_ok_and(|it| it.as_raw().cast_unsigned() == leader));
        let ticks = |count: u64| Duration::from_millis(count * 1000 / procfs::ticks_per_second());
        let stats = ids.filter_map(|id| procfs::process::Process::new(id).ok()?.stat().ok());
        let process = |stat: procfs::process::Stat| Process {
            id: stat.pid.cast_unsigned(),
            time: ticks(stat.utime + stat.stime),
            time_of_children: ticks((stat.cutime + stat.cstime).cast_unsigned()),
            memory: (stat.rss * procfs::page_size()) as usize,
            threads: stat.num_threads as usize,
        };
        stats.map(process).collect()
    }

    impl Process {
        /// Whether any of its threads is running or ready to run.
        pub(in crate::process) fn wants_a_core(&self) -> bool {
            let tasks =
                procfs::process::Process::new(self.id.cast_signed()).and_then(|it| it.tasks());
            tasks
                .into_iter()
                .flatten()
                .flatten()
                .any(|task| task.stat().is_ok_and(|it| it.state == 'R'))
        }
    }

    /// A child's `reported` peak of memory, if it is its own. It begins at the peak of its parent.
    pub(in crate::process) fn own_peak(reported: usize) -> Option<usize> {
        /// The kernel counts pages in batches, so the two figures may disagree by this much.
        const SLACK: usize = 2 << 20;
        /// This process's peak when it was last read, which takes a good part of a small program's run.
        static PARENT_PEAK: AtomicUsize = AtomicUsize::new(0);

        if reported <= PARENT_PEAK.load(Relaxed) + SLACK {
            return None;
        }
        let kibibytes = procfs::process::Process::myself().ok()?.status().ok()?.vmhwm? as usize;
        PARENT_PEAK.store(kibibytes << 10, Relaxed);
        (reported > (kibibytes << 10) + SLACK).then_some(reported)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::Duration;

    use sysinfo::{Pid, ProcessRefreshKind, RefreshKind, System};

    use super::Process;

    /// This is long enough that a program on a busy machine has had a turn on a core.
    pub(in crate::process) const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

    /// `leader` and its descendants.
    pub(in crate::process) fn of_group(leader: u32) -> Vec<Process> {
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
        let system = System::new_with_specifics(RefreshKind::nothing().with_processes(wanted));
        let mut others =
            Vec::from_iter(system.iter().flat_map(|system| system.processes().values()));
        let is_leader = |process: &mut &sysinfo::Process| process.pid() == Pid::from_u32(leader);
        let mut family = Vec::from_iter(others.extract_if(.., is_leader));
        let mut processes = Vec::new();
        while let Some(parent) = family.pop() {
            processes.push(Process {
                id: parent.pid().as_u32(),
                time: Duration::from_millis(parent.accumulated_cpu_time()),
                time_of_children: Duration::ZERO,
                memory: parent.memory() as usize,
                threads: 1,
            });
            // An older process may name a dead parent, whose number has been used again.
            family.extend(others.extract_if(.., |process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
        }
        processes
    }

    impl Process {
        /// These systems do not say, so only the CPU time tells that a program is not idle.
        pub(in crate::process) fn wants_a_core(&self) -> bool {
            false
        }
    }

    pub(in crate::process) fn own_peak(reported: usize) -> Option<usize> {
        (reported > 0).then_some(reported)
    }
}
