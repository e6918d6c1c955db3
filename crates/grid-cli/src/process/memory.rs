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
/// This catches all else, after the standard library has said what it could not allocate. Only the
/// allocator can tell that abort from one that is a fault in the program, so no abort is caught
/// until the system has refused some memory.
#[cfg(unix)]
#[expect(unsafe_code)]
mod exhaustion {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::ffi::c_int;

    use crate::output::Status;

    /// The system's allocator, with an eye on its refusals.
    struct Watched;

    #[global_allocator]
    static ALLOCATOR: Watched = Watched;

    // SAFETY: each method passes its arguments to `System`, whose contract is the same, and returns
    // that result. `watched` neither allocates nor unwinds.
    unsafe impl GlobalAlloc for Watched {
        #[inline]
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: the caller keeps the contract of `alloc`.
            watched(unsafe { System.alloc(layout) })
        }

        #[inline]
        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            // SAFETY: the caller keeps the contract of `alloc_zeroed`.
            watched(unsafe { System.alloc_zeroed(layout) })
        }

        #[inline]
        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            // SAFETY: the caller keeps the contract of `realloc`, and `System` made the block.
            watched(unsafe { System.realloc(block, layout, size) })
        }

        #[inline]
        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            // SAFETY: the caller keeps the contract of `dealloc`, and `System` made the block.
            unsafe { System.dealloc(block, layout) }
        }
    }

    #[inline]
    fn watched(block: *mut u8) -> *mut u8 {
        if block.is_null() {
            catch_aborts();
        }
        block
    }

    #[cold]
    fn catch_aborts() {
        // SAFETY: the handler only reads the count of panics and calls `_exit`, which a handler
        // may do. If `signal` is refused, the abort stands.
        unsafe { libc::signal(libc::SIGABRT, refuse as *const () as libc::sighandler_t) };
    }

    /// A search may have outlived the refusal, so a later panic must still abort.
    extern "C" fn refuse(_signal: c_int) {
        if !std::thread::panicking() {
            signal_hook::low_level::exit(Status::Refused.code().into());
        }
    }
}
