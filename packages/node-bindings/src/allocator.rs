//! Makes the allocator align frames, and return freed ones to the system.

use std::alloc::{GlobalAlloc, Layout, System};

/// Just under a frame of 640 by 360.
const LARGE_BYTES: usize = 256 << 10;
const CACHE_LINE_BYTES: usize = 64;

/// Starts each large block on a cache line. glibc starts it 16 bytes into one, and on AMD processors the kernel
/// then takes twice as long to copy a frame into it.
struct Aligning;

#[global_allocator]
static ALLOCATOR: Aligning = Aligning;

fn aligned(layout: Layout) -> Layout {
    if layout.size() < LARGE_BYTES { layout } else { layout.align_to(CACHE_LINE_BYTES).unwrap_or(layout) }
}

// SAFETY: each block comes from `System` and goes back to it with the same layout, which is at least as strict as the
// caller's.
unsafe impl GlobalAlloc for Aligning {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the size is the caller's, which is not zero.
        unsafe { System.alloc(aligned(layout)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made the block with this layout.
        unsafe { System.dealloc(block, aligned(layout)) }
    }
}

/// glibc maps each block above a threshold separately, and unmaps it when it is freed. But it raises that
/// threshold as it goes, so frames soon come from the threads' heaps, which never shrink. Setting the
/// threshold fixes it in place. It applies to the whole process, so one that the user has set is left alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    static ONCE: std::sync::Once = std::sync::Once::new();

    ONCE.call_once(|| {
        let is_tuned = std::env::var("GLIBC_TUNABLES").is_ok_and(|names| names.contains("mmap_threshold"));
        if !is_tuned && std::env::var_os("MALLOC_MMAP_THRESHOLD_").is_none() {
            // SAFETY: it takes two numbers, and sets one of the allocator's limits under the allocator's lock.
            unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES as libc::c_int) };
        }
    });
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
