//! Holding a running program to its limits, by sampling what its processes use.
//!
//! The time limit is on CPU time, so a busy machine does not make a program slow. A program that
//! sleeps or blocks uses none, so its idle time has a looser limit. A sample in which the program has
//! run, or is waiting for a core, is not idle.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::drain::{Drain, nap};
use super::group::{Ended, Group};
use super::usage::{self, SAMPLE_INTERVAL};
use super::{End, Limits, MOST_OUTPUT};

/// A program may be idle for this many times its limit on CPU time.
const IDLE_FACTOR: u32 = 3;
/// Even an empty file or folder takes about this many bytes of a disk.
const BLOCK: u64 = 4096;

/// What one run has used so far.
pub(super) struct Watch<'l> {
    limits: Limits<'l>,
    /// The bytes that its folder held at the start.
    disk_before: u64,
    /// The CPU time of each of its processes, when that was last seen.
    times: HashMap<u32, Duration>,
    pub(super) time: Duration,
    idle: Duration,
    pub(super) memory: Option<usize>,
    threads: usize,
}

impl<'l> Watch<'l> {
    pub(super) fn new(limits: Limits<'l>) -> Self {
        Self {
            limits,
            disk_before: limits.disk.map_or(0, |(folder, _)| bytes_in(folder)),
            times: HashMap::new(),
            time: Duration::ZERO,
            idle: Duration::ZERO,
            memory: None,
            threads: 0,
        }
    }

    /// Waits until `child` has ended, or else says why it must be stopped.
    pub(super) fn until_the_end(
        &mut self,
        child: &mut Group,
        stdout: &Drain,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<End> {
        let began = Instant::now();
        let mut sampled = began;
        while !child.has_ended() {
            if stdout.len() > MOST_OUTPUT {
                return Some(End::Flooded);
            } else if is_cancelled() {
                return Some(End::Cancelled);
            }
            if sampled.elapsed() >= SAMPLE_INTERVAL {
                // After a long gap, as when the tester was suspended, little is known of the program.
                self.sample(child.leader(), sampled.elapsed().min(2 * SAMPLE_INTERVAL));
                sampled = Instant::now();
                if let Some(end) = self.passed_limit() {
                    return Some(end);
                }
            }
            // A program whose output has closed is about to end.
            nap(stdout.closed_at().unwrap_or(began));
        }
        None
    }

    fn sample(&mut self, leader: u32, interval: Duration) {
        let processes = usage::of_group(leader);
        self.times.extend(processes.iter().map(|process| (process.id, process.time)));
        // The first sum misses children that ended between samples, and the second those that
        // nobody waited for.
        let of_all_seen: Duration = self.times.values().sum();
        let of_the_living: Duration =
            processes.iter().map(|it| it.time + it.time_of_children).sum();
        let time = of_all_seen.max(of_the_living);
        if time <= self.time && !processes.iter().any(usage::Process::wants_a_core) {
            self.idle += interval;
        }
        self.time = self.time.max(time);
        self.memory = self.memory.max(Some(processes.iter().map(|process| process.memory).sum()));
        self.threads = processes.iter().map(|process| process.threads).sum();
    }

    /// Takes in the system's own totals, which cover what the samples missed.
    pub(super) fn add_totals(&mut self, ended: &Ended) {
        self.time = self.time.max(ended.time);
        self.memory = self.memory.max(ended.memory);
    }

    pub(super) fn passed_limit(&self) -> Option<End> {
        let Limits { time, memory, disk, threads } = self.limits;
        let idle = time.saturating_mul(IDLE_FACTOR);
        let has_filled =
            |&(folder, bytes): &(&Path, u64)| bytes_in(folder) > self.disk_before + bytes;
        None.or(threads.filter(|&limit| self.threads > limit).map(End::TooManyThreads))
            .or(memory.filter(|&limit| self.memory > Some(limit)).map(End::OutOfMemory))
            .or(disk.filter(has_filled).map(|(_, bytes)| End::OutOfDisk(bytes)))
            .or((self.time > time).then_some(End::OutOfTime(time)))
            .or((self.idle > idle).then_some(End::Idle(idle)))
    }
}

fn bytes_in(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    entries.map(|entry| BLOCK + entry.metadata().map_or(0, |metadata| metadata.len())).sum()
}
