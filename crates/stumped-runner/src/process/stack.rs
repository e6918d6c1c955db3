//! Giving a program the large stack that it has on a judge.
//!
//! On Unix a process inherits its limit on the stack, which macOS caps at 64 MiB. On Windows the
//! program's own file sets it.

use std::path::Path;

/// Judges let the stack grow as far as their limit on memory, which is seldom more than this.
pub(crate) const LARGE: usize = 512 << 20;

/// What GCC is told when it links a program. On Windows that gives it the stack that Codeforces
/// does, which a 32-bit program has room for, and frees it from the compiler's DLLs.
pub(crate) const GCC_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,268435456", "-static"] } else { &[] };

/// The same for the `rustc` at this path, whose toolchain is named after its linker.
pub(crate) fn rust_flag(rustc: &Path) -> Option<&'static str> {
    let is_gnu = rustc.to_string_lossy().contains("-gnu");
    let flag =
        if is_gnu { "-Clink-arg=-Wl,--stack,268435456" } else { "-Clink-arg=/STACK:268435456" };
    cfg!(windows).then_some(flag)
}

/// Node.js checks its own depth, and crashes without a message if it is told of more stack than it has.
pub(crate) fn node_flag() -> String {
    const MOST_KIB: usize = 64 << 10;
    format!("--stack-size={}", (available() / 1024 * 7 / 8).min(MOST_KIB))
}

/// Raises this process's limit on the stack, and forbids core dumps. Its children inherit both.
#[cfg(unix)]
pub(crate) fn enlarge(memory_limit: Option<usize>) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let wanted = memory_limit.unwrap_or(0).max(LARGE) as u64;
    let mut limit = getrlimit(Resource::Stack);
    // If either is refused, the usual limit stands.
    if limit.current.is_some_and(|current| current < wanted) {
        limit.current = Some(limit.maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        let _ = setrlimit(Resource::Stack, limit);
    }
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

#[cfg(not(unix))]
pub(crate) fn enlarge(_: Option<usize>) {}

/// The bytes of stack that a child has.
#[cfg(unix)]
fn available() -> usize {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Stack);
    limit.current.map_or(LARGE, |bytes| bytes as usize)
}

/// The bytes of stack that `node.exe` is linked with.
#[cfg(not(unix))]
fn available() -> usize {
    8 << 20
}
