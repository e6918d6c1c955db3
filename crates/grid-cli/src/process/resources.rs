//! The stack that a program under test is given, and the memory that it takes.
//!
//! Memory is weighed, as a judge weighs it. A limit on address space would be simpler, but Java, Go
//! and the sanitizers reserve far more than they use.

#[cfg(target_os = "linux")]
use procfs::process::{Process, all_processes};

/// Judges let the stack grow as far as their limit on memory, which is seldom more than this.
pub(super) const LARGE_STACK: usize = 512 << 20;

/// What GCC is told when it links a program. On Windows that gives it the stack that Codeforces
/// does, which a 32-bit program has room for, and frees it from the compiler's DLLs.
pub(super) const LINKER_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,268435456", "-static"] } else { &[] };

/// Raises this process's limit on the stack, which its children inherit.
#[cfg(unix)]
pub(super) fn give_children_a_large_stack(memory_limit: Option<usize>) {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let wanted = memory_limit.unwrap_or(0).max(LARGE_STACK) as u64;
    let mut limit = getrlimit(Resource::Stack);
    if limit.current.is_some_and(|current| current < wanted) {
        limit.current = Some(limit.maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // If this is refused, the usual stack stands.
        let _ = setrlimit(Resource::Stack, limit);
    }
}

/// Here a program's own file sets its stack: see [`LINKER_FLAGS`].
#[cfg(not(unix))]
pub(super) fn give_children_a_large_stack(_: Option<usize>) {}

/// The bytes that `leader` and the processes of its group hold now.
#[cfg(target_os = "linux")]
pub(super) fn held_by_group(leader: u32) -> usize {
    let all = all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
    let group = all.filter(|stat| stat.pgrp.cast_unsigned() == leader);
    let pages: u64 = group.map(|stat| stat.rss).sum();
    (pages * procfs::page_size()) as usize
}

/// The bytes that `leader` and its descendants hold now.
#[cfg(not(target_os = "linux"))]
pub(super) fn held_by_group(leader: u32) -> usize {
    use sysinfo::{Pid, ProcessRefreshKind, RefreshKind, System};

    let memory = ProcessRefreshKind::nothing().with_memory();
    let system = System::new_with_specifics(RefreshKind::nothing().with_processes(memory));
    let mut others = Vec::from_iter(system.iter().flat_map(|system| system.processes().values()));
    let is_leader = |process: &mut &sysinfo::Process| process.pid() == Pid::from_u32(leader);
    let mut family = Vec::from_iter(others.extract_if(.., is_leader));
    let mut held = 0;
    while let Some(parent) = family.pop() {
        held += parent.memory() as usize;
        // An older process may name a dead parent, whose number has been used again.
        family.extend(others.extract_if(.., |process| {
            process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
        }));
    }
    held
}

/// A child's `reported` peak, if it is its own. On Linux it begins at the peak of its parent.
#[cfg(target_os = "linux")]
pub(super) fn own_peak(reported: usize) -> Option<usize> {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    /// The kernel counts pages in batches, so the two figures may disagree by this much.
    const SLACK: usize = 2 << 20;
    /// This process's peak when it was last read, which takes a good part of a small program's run.
    static PARENT_PEAK: AtomicUsize = AtomicUsize::new(0);

    if reported <= PARENT_PEAK.load(Relaxed) + SLACK {
        return None;
    }
    let kibibytes = Process::myself().ok()?.status().ok()?.vmhwm? as usize;
    PARENT_PEAK.store(kibibytes << 10, Relaxed);
    (reported > (kibibytes << 10) + SLACK).then_some(reported)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn own_peak(reported: usize) -> Option<usize> {
    (reported > 0).then_some(reported)
}
