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

/// Each of glibc's limits that is set here: its parameter, its value, its tunable and its environment variable.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
const LIMITS: [(libc::c_int, usize, &str, &str); 3] = [
    // A larger block is mapped apart, and unmapped when it is freed. glibc would raise this until frames came from heaps.
    (libc::M_MMAP_THRESHOLD, LARGE_BYTES, "mmap_threshold", "MALLOC_MMAP_THRESHOLD_"),
    // A heap keeps this much free at its end. glibc may have raised it to many megabytes before the addon loaded.
    (libc::M_TRIM_THRESHOLD, 2 * LARGE_BYTES, "trim_threshold", "MALLOC_TRIM_THRESHOLD_"),
    // Each reconnection's threads would take other heaps, of eight for each core, and each heap keeps what it has freed.
    (libc::M_ARENA_MAX, 2, "arena_max", "MALLOC_ARENA_MAX"),
];

/// Makes glibc return freed memory to the system. Its limits apply to the whole process, so one that the user has set
/// is left alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_freed_memory() {
    static ONCE: std::sync::Once = std::sync::Once::new();

    ONCE.call_once(|| {
        let tunables = std::env::var("GLIBC_TUNABLES").unwrap_or_default();
        for (parameter, value, tunable, variable) in LIMITS {
            if !tunables.contains(tunable) && std::env::var_os(variable).is_none() {
                // SAFETY: it takes two numbers, and sets one of the allocator's limits under the allocator's lock.
                unsafe { libc::mallopt(parameter, value as libc::c_int) };
            }
        }
    });
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_freed_memory() {}
