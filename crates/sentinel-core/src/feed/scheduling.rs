//! How the system schedules the thread that reads frames.

/// Keeps this thread, and the decoder that it starts, from interrupting each other. Linux otherwise switches between
/// them for each 32 kB of a frame when they share a core. Their share of the CPU stays the same.
#[cfg(target_os = "linux")]
pub(super) fn switch_less_often() {
    // SAFETY: zero is a valid value for each field, and both calls concern this thread alone.
    unsafe {
        // Another policy is the user's choice.
        if libc::sched_getscheduler(0) == libc::SCHED_OTHER {
            libc::sched_setscheduler(0, libc::SCHED_BATCH, &std::mem::zeroed());
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn switch_less_often() {}
