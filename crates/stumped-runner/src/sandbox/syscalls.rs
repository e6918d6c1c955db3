//! The system calls that a confined process may make. Any other fails with `ENOSYS`, which
//! libraries take as a sign to use an older call.
//!
//! Left out are sockets, other processes, shared memory, namespaces, leaving the process group, and
//! the changes to a file that Landlock does not see: its mode, owner, times and attributes.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Stage;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat,
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_copy_file_range,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Threads and children.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq,
    SYS_set_robust_list, SYS_set_tid_address, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_getcpu,
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_getitimer, SYS_setitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    // Waiting, and reading from a socket pair.
    SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2, SYS_recvfrom,
    // Questions.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_uname, SYS_sysinfo,
];

/// Older forms of those, and some that the `libc` crate does not name on AArch64.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_fork, SYS_getdents, SYS_getpgrp, SYS_getrlimit, SYS_link, SYS_lstat, SYS_pause, SYS_pipe,
    SYS_poll, SYS_readlink, SYS_rename, SYS_renameat, SYS_rmdir, SYS_select, SYS_setrlimit, SYS_stat,
    SYS_symlink, SYS_time, SYS_unlink, SYS_vfork,
];
/// `renameat`, `getrlimit` and `setrlimit`.
#[cfg(target_arch = "aarch64")]
const ALLOWED_HERE: &[c_long] = &[38, 163, 164];

/// A linker reserves room for its output and makes it executable, and Go dates the files in its cache.
const ALLOWED_TO_BUILD: &[c_long] = &[
    SYS_fallocate,
    SYS_fchmod,
    SYS_fchmodat,
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// `fcntl`'s command that the `libc` crate does not name.
const F_SETOWN_EX: c_int = 15;

/// An argument's index, how it is compared, and with what.
type Condition = (u8, SeccompCmpOp, c_int);

/// The filter for this process, whose id the command will keep.
pub(super) fn filter(stage: Stage) -> Result<BpfProgram, BackendError> {
    let own_id = std::process::id().cast_signed();
    let one_of = |index, values: &[c_int]| Vec::from_iter(values.iter().map(|&it| vec![(index, Eq, it)]));
    // Before Linux 6.2, Landlock lets a file that is opened only to read be truncated.
    let opening = |flags| {
        let has = |mask: c_int, value| vec![(flags, MaskedEq(mask as u64), value)];
        vec![has(O_TRUNC, 0), has(O_ACCMODE, O_WRONLY), has(O_ACCMODE, O_RDWR)]
    };
    // A folder that its owner cannot list could be neither measured nor removed.
    let owner_has = |index, rights| vec![vec![(index, MaskedEq(0o700), rights)]];
    let harmless_ioctls = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    // A call is allowed if all the conditions of any one list hold.
    let conditional: Vec<(c_long, Vec<Vec<Condition>>)> = vec![
        (SYS_openat, opening(2)),
        (SYS_mkdirat, owner_has(2, 0o700)),
        (SYS_umask, owner_has(0, 0)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, owner_has(1, 0o700)),
        (SYS_kill, one_of(0, &[own_id, -own_id, 0])),
        (SYS_tgkill, one_of(0, &[own_id])),
        (SYS_prlimit64, one_of(0, &[0])),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE])),
        (SYS_ioctl, one_of(1, &harmless_ioctls.map(|request| request as c_int))),
        // These commands would have the kernel signal or stall another process.
        (SYS_fcntl, vec![vec![(1, Ne, F_SETOWN), (1, Ne, F_SETOWN_EX), (1, Ne, F_SETLEASE)]]),
        // Rust starts a child with such a pair. A pair for datagrams could send to other sockets.
        (SYS_socketpair, [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| vec![(0, Eq, AF_UNIX), (1, MaskedEq(0xF), kind)]).into()),
    ];

    let of_the_stage = if stage == Stage::Build { ALLOWED_TO_BUILD } else { &[] };
    let mut rules = BTreeMap::new();
    for (call, lists) in conditional {
        rules.insert(call, lists.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    let refusal = SeccompAction::Errno(ENOSYS.cast_unsigned());
    let architecture = std::env::consts::ARCH.try_into()?;
    let mut program: BpfProgram = SeccompFilter::new(rules, refusal, SeccompAction::Allow, architecture)?.try_into()?;
    // seccompiler's program checks the architecture, loads the call's number, and then has the rules.
    let load = (BPF_LD | BPF_W | BPF_ABS) as u16;
    let loaded = program.iter().position(|it| it.code == load && it.k == 0).expect("it loads the number");
    program.splice(loaded + 1..loaded + 1, allowing(&[ALLOWED, ALLOWED_HERE, of_the_stage].concat()));
    Ok(program)
}

/// Instructions that allow each of `calls`, and else go on. seccompiler would spend five on each,
/// and the kernel would take 0.5 ms longer to install them, in every run.
fn allowing(calls: &[c_long]) -> Vec<seccompiler::sock_filter> {
    let instruction = |code: u32, k, jt| seccompiler::sock_filter { code: code as u16, jt, jf: 0, k };
    let test = |(index, &call): (usize, &c_long)| {
        let to_the_last = u8::try_from(calls.len() - index).expect("a jump reaches that far");
        instruction(BPF_JMP | BPF_JEQ | BPF_K, call as u32, to_the_last)
    };
    let last_two = [instruction(BPF_JMP | BPF_JA, 1, 0), instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0)];
    calls.iter().enumerate().map(test).chain(last_two).collect()
}

fn rule(conditions: Vec<Condition>) -> Result<SeccompRule, BackendError> {
    let condition = |(index, comparison, value): Condition| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value.cast_unsigned().into())
    };
    SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)
}
