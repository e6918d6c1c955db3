//! The stack that a program under test is given, and the memory that it takes.
//!
//! Memory is weighed, as a judge weighs it. A limit on address space would be simpler, but Java, Go
//! and the sanitizers reserve far more than they use.

#[cfg(target_os = "linux")]
use procfs::process::{Process, all_processes};

/// Judges let the stack grow as far as their limit on memory, which is seldom more than this.
pub(super) const LARGE_STACK: usize = 512 << 20;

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

/// Here a program's own file sets its stack.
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

/// Here a program is weighed only when it has ended.
#[cfg(not(target_os = "linux"))]
pub(super) fn held_by_group(_: u32) -> usize {
    0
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

#[cfg(all(unix, not(target_os = "linux")))]
pub(super) fn own_peak(reported: usize) -> Option<usize> {
    Some(reported)
}
