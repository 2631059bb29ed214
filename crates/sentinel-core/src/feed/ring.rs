//! The most recent frames.

use std::collections::VecDeque;

use super::frame::{Frame, bytes_held};

/// Bounds memory. It holds eight frames of 1080p video.
const MAX_BYTES: usize = 24 << 20;
/// Bounds the count when frames are small or share their pixels.
const MAX_FRAMES: usize = 25;
/// This many are kept whatever their size, since a confirmation needs three.
const MIN_FRAMES: usize = 3;

#[derive(Default)]
pub(super) struct Ring(VecDeque<Frame>);

impl Ring {
    /// Returns the last frame pushed out, whose buffer may be worth reusing.
    pub fn push(&mut self, frame: Frame) -> Option<Frame> {
        self.0.push_back(frame);
        let mut evicted = None;
        while self.0.len() > MAX_FRAMES
            || (self.0.len() > MIN_FRAMES && bytes_held(self.0.iter()) > MAX_BYTES)
        {
            evicted = self.0.pop_front();
        }
        evicted
    }

    pub fn latest(&self) -> Option<&Frame> {
        self.0.back()
    }

    pub fn last_before(&self, t_us: i64) -> Option<&Frame> {
        self.0.iter().rfind(|frame| frame.t_us < t_us)
    }

    /// Oldest first.
    pub fn to_vec(&self) -> Vec<Frame> {
        self.0.iter().cloned().collect()
    }
}
