//! Makes the allocator return freed frames to the system.

/// glibc maps each block above a threshold separately, and unmaps it when it is freed. But it raises that
/// threshold as it goes, so frames soon come from the threads' heaps, which never shrink. Setting the
/// threshold fixes it in place. It applies to the whole process, so one that the user has set is left alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    /// Just under a frame of 640 by 360.
    const LARGE_BYTES: libc::c_int = 256 << 10;
    static ONCE: std::sync::Once = std::sync::Once::new();

    ONCE.call_once(|| {
        let is_tuned = std::env::var("GLIBC_TUNABLES").is_ok_and(|names| names.contains("mmap_threshold"));
        if !is_tuned && std::env::var_os("MALLOC_MMAP_THRESHOLD_").is_none() {
            // SAFETY: it takes two numbers, and sets one of the allocator's limits under the allocator's lock.
            unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
        }
    });
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
