//! Keeping the process's real memory close to what its searches hold.

/// Makes the allocator give each large block back to the system when it is freed.
///
/// Left alone, glibc learns to keep freed blocks of up to 32 MiB, in a heap for each thread, where
/// no search's budget counts them. See "Memory" in `docs/performance.md` for the gain.
pub(crate) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `mallopt` takes two integers and only sets a parameter of the allocator. It is called
    // before the program starts any thread.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}
