//! Keeping the process's real memory close to what its searches hold, and ending well without it.

/// Makes the allocator give each large block back to the system when it is freed.
///
/// Left alone, glibc learns to keep freed blocks of up to 32 MiB, in a heap for each thread, where
/// no search's budget counts them.
///
/// Each of those heaps also keeps a few MiB of small blocks, so a small `limit` allows few heaps.
/// On `frontier.txt` with `--jobs 16 --memory-limit 16M`, the limit on heaps alone takes the peak
/// from 59 MiB to 32 MiB.
pub(crate) fn return_large_blocks(limit: usize) {
    const BYTES_A_HEAP: usize = 64 << 20;
    const MOST_HEAPS: usize = 256;
    let heaps = (1 + limit / BYTES_A_HEAP).min(MOST_HEAPS);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `mallopt` takes two integers and only sets a parameter of the allocator. It is called
    // before the program starts any thread.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_ARENA_MAX, heaps as libc::c_int);
    }
    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    let _ = heaps;
}

/// Turns the abort that follows a failed allocation into status 2.
///
/// Inputs, cases and searches ask for their memory in ways that may fail, and say so themselves.
/// This handler catches an allocation that no search counted, after the standard library has said what it could not allocate. Any other
/// abort is a fault in the program, and stands.
pub(crate) fn refuse_when_exhausted() {
    #[cfg(unix)]
    {
        let on_abort = || {
            let is_exhausted = std::io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM);
            if is_exhausted && !std::thread::panicking() {
                signal_hook::low_level::exit(crate::output::Status::Refused.code().into());
            }
            let _ = signal_hook::low_level::emulate_default_handler(libc::SIGABRT);
        };
        // SAFETY: the handler only reads `errno` and the count of panics, and then ends the process
        // by calls that a handler may make.
        #[expect(unsafe_code)]
        let _ = unsafe { signal_hook::low_level::register(libc::SIGABRT, on_abort) };
    }
}
