//! What a feed tells its caller.

use super::frame::Frame;
use super::lens::LensState;
use crate::failure::Failure;
use crate::gate::Wake;

/// The most frames kept of one change: as many as a confirmation can use.
const MAX_PEAKS: usize = 3;

/// Something that happened at a time on the feed's timeline.
#[derive(Clone, Debug)]
pub struct Signal {
    /// When.
    pub t_us: i64,
    /// What.
    pub kind: SignalKind,
}

/// What happened.
#[derive(Clone, Debug)]
pub enum SignalKind {
    /// An input gave its first frame.
    Online {
        /// That frame's width.
        width_px: usize,
        /// That frame's height.
        height_px: usize,
    },
    /// A region is worth a look.
    Wake(Box<Evidence>),
    /// The camera froze, was covered, or is clear again.
    Lens(LensState),
    /// A live stream's key frames are at most about this far apart.
    KeyGap {
        /// The longest recent gap.
        us: i64,
    },
    /// The main stream gave its first frame.
    MainOnline,
    /// The main stream stopped. Photos come from the input until it is connected again.
    MainFailed(Failure),
    /// Something failed that the feed can do without, such as one picture of a clip.
    Warning(String),
    /// The awaited time has come, or the feed was nudged.
    Tick,
    /// A recording is over, or the feed was closed.
    Ended,
    /// The input stopped.
    Failed(Failure),
}

/// A wake, with the frames that show it.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// The gate's wake.
    pub wake: Wake,
    /// The frame at which the gate woke.
    pub frame: Frame,
    /// The best frames since the region's previous wake. Never empty.
    pub peaks: Peaks,
    /// The scene before the change began.
    pub before: Option<Frame>,
    /// The gate did not wake: these are more frames of a movement that it has reported.
    pub is_sample: bool,
}

impl Evidence {
    pub(super) fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.peaks.frames().chain([&self.frame]).chain(&self.before)
    }
}

/// The few frames in which a change was strongest.
#[derive(Clone, Debug, Default)]
pub struct Peaks(Vec<(f32, Frame)>);

impl Peaks {
    /// Strongest first.
    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.0.iter().map(|(_, frame)| frame)
    }

    pub(super) fn offer(&mut self, strength: f32, frame: &Frame) {
        if self.frames().all(|kept| kept.id != frame.id) {
            let place = self.0.partition_point(|(kept, _)| *kept >= strength);
            self.0.insert(place, (strength, frame.clone()));
            self.0.truncate(MAX_PEAKS);
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        for (strength, frame) in &other.0 {
            self.offer(*strength, frame);
        }
    }
}
