//! Chooses which frames go into the clip buffer: few of a quiet scene, and all of a changing one.

use std::sync::{Arc, Weak};

use super::frame::Frame;
use crate::bitmap::Bitmap;
use crate::clip_buffer::ClipBuffer;
use crate::failure::{Failure, guarded};

/// The least time between two shots of a quiet scene.
const QUIET_GAP_US: i64 = 950_000;
/// The least time between two shots during a change, and for a clip's length after it.
const BUSY_GAP_US: i64 = 90_000;

/// The recording state of one connection.
pub(super) struct ClipRecorder {
    connection: u64,
    busy_until_us: i64,
    /// The time and pixels of the last shot.
    last: Option<(i64, Weak<Bitmap>)>,
    is_failing: bool,
}

impl ClipRecorder {
    pub fn new(connection: u64) -> Self {
        Self { connection, busy_until_us: i64::MIN, last: None, is_failing: false }
    }

    pub fn is_busy(&self, t_us: i64) -> bool {
        t_us <= self.busy_until_us
    }

    /// Adds those of `frames`, oldest first, that are due. `is_active` says whether the gate saw a change in
    /// the last. Returns the first failure of a run of them, which is no reason to stop watching.
    pub fn offer(&mut self, clip_buffer: &ClipBuffer, frames: &[Frame], is_active: bool) -> Option<Failure> {
        let mut first_failure = None;
        if let Some(newest) = frames.last().filter(|_| is_active) {
            self.busy_until_us = newest.t_us.saturating_add(clip_buffer.clip_span().after_us);
        }
        for frame in frames {
            let gap_us = if self.is_busy(frame.t_us) { BUSY_GAP_US } else { QUIET_GAP_US };
            let is_due =
                self.last.as_ref().map_or(frames.last().is_some_and(|last| last.id == frame.id), |last| {
                    frame.t_us - last.0 >= gap_us
                        && !std::ptr::eq(last.1.as_ptr(), Arc::as_ptr(&frame.bitmap))
                });
            if !is_due {
                continue;
            }
            self.last = Some((frame.t_us, Arc::downgrade(&frame.bitmap)));
            let failure =
                guarded(|| clip_buffer.add(frame.t_us, &frame.bitmap, &frame.masked, self.connection)).err();
            if !std::mem::replace(&mut self.is_failing, failure.is_some()) {
                first_failure = first_failure.or(failure);
            }
        }
        first_failure
    }
}
