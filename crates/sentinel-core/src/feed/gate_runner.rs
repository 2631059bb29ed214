//! Runs the gate, and keeps frames for each region so that its wakes come with evidence.

use std::sync::Arc;

use super::frame::Frame;
use super::ring::Ring;
use super::signal::{Evidence, Peaks};
use crate::debug_video::DebugVideo;
use crate::gate::{Activity, Gate, Overlay, Phase, Region, Settings, Wake};

/// A recording's last frame is repeated to the gate for up to this long, so that a change under way can
/// settle.
const END_HOLD_US: i64 = 6_000_000;

/// After a picture has been identical for this long, the gate has nothing left to decide.
const AT_REST_US: i64 = 10_000_000;
/// Such a picture is given to the gate only this often. That saves time, and still lets learned motion fade.
const RESTING_STEP_US: i64 = 4_000_000;
/// A movement is sampled at every third frame, so the three frames that a wake carries leave none out.
const SAMPLE_GAP_US: i64 = 550_000;

#[expect(clippy::struct_excessive_bools, reason = "two settings and two findings, which vary freely")]
pub(super) struct GateRunner {
    gate: Gate,
    still_images: bool,
    region_frames: Vec<RegionFrames>,
    previous: Option<Frame>,
    /// When the picture last changed. `None` until the first frame after a change of regions.
    changed_us: Option<i64>,
    /// The latest frame, if it was not given to the gate.
    skipped: Option<Frame>,
    /// How far the gate's time is ahead of the timeline, from repeating the last frames of recordings.
    lead_us: i64,
    pub debug_video: Option<DebugVideo>,
    /// Whether [`Self::samples`] gives any.
    pub samples_movement: bool,
    /// The gate found the latest frame featureless.
    pub is_featureless: bool,
    /// The gate saw a change in the latest frame.
    pub is_active: bool,
}

struct RegionFrames {
    region: Region,
    peaks: Peaks,
    /// The frame before the latest stretch of activity.
    before_activity: Option<Frame>,
    /// The frame of the last start or settled wake.
    resting: Option<Frame>,
    /// The "before" of the change under way, once it has woken.
    before: Option<Frame>,
    /// The latest wake or sample of the change under way, and its time.
    moving: Option<(Wake, i64)>,
    activity: Option<Activity>,
}

impl GateRunner {
    pub fn new(settings: Settings, still_images: bool) -> Self {
        Self {
            gate: Gate::new(settings),
            still_images,
            region_frames: Vec::new(),
            previous: None,
            changed_us: None,
            skipped: None,
            lead_us: 0,
            debug_video: None,
            samples_movement: false,
            is_featureless: false,
            is_active: false,
        }
    }

    pub fn overlay(&self) -> Overlay<'_> {
        self.gate.overlay()
    }

    pub fn watch(&mut self, regions: &[Region]) {
        self.gate.watch(regions);
        self.changed_us = None;
        self.region_frames.retain(|kept| regions.contains(&kept.region));
        for &region in regions {
            if self.region_frames.iter().all(|kept| kept.region.id != region.id) {
                let peaks = Peaks::default();
                self.region_frames.push(RegionFrames {
                    region,
                    peaks,
                    before_activity: None,
                    resting: None,
                    before: None,
                    moving: None,
                    activity: None,
                });
            }
        }
    }

    /// Shows the gate a frame. Each wake must then be given to [`Self::evidence`].
    pub fn observe(&mut self, frame: &Frame) -> Vec<Wake> {
        let same = self.previous.as_ref().filter(|previous| Arc::ptr_eq(&previous.bitmap, &frame.bitmap));
        let regions_changed = self.changed_us.is_none();
        let changed_us =
            *self.changed_us.insert(self.changed_us.filter(|_| same.is_some()).unwrap_or(frame.t_us));
        let is_resting = !self.is_active && frame.t_us - changed_us >= AT_REST_US;
        let is_needless = same.is_some_and(|shown| {
            !regions_changed
                && (self.still_images || (is_resting && frame.t_us - shown.t_us < RESTING_STEP_US))
        });
        if is_needless {
            self.skipped = Some(frame.clone());
            return Vec::new();
        }
        // Give the gate the last skipped frame first, or a change would seem to have taken the whole pause.
        let skipped = self.skipped.take().filter(|_| !is_resting && !self.still_images);
        skipped.iter().chain([frame]).flat_map(|frame| self.show(frame)).collect()
    }

    fn show(&mut self, frame: &Frame) -> Vec<Wake> {
        let (picture, pts_us) = (frame.bitmap.picture(), frame.t_us.saturating_add(self.lead_us));
        let report = if self.still_images {
            self.gate.observe_still(&picture, pts_us)
        } else {
            self.gate.observe(&picture, pts_us)
        };
        self.is_featureless = report.featureless;
        self.is_active =
            !(report.activity.is_empty() && report.wakes.iter().all(|wake| wake.phase == Phase::Start));
        for kept in &mut self.region_frames {
            let activity = report.activity.iter().find(|activity| activity.region == kept.region.id);
            if let Some(activity) = activity {
                if kept.activity.is_none() {
                    kept.before_activity.clone_from(&self.previous);
                }
                kept.peaks.offer(activity.strength, frame);
            } else if kept.before.is_none() && report.wakes.iter().all(|wake| wake.region != kept.region.id) {
                // Activity that ended without a wake must not supply the next change's best frames.
                (kept.peaks, kept.before_activity) = (Peaks::default(), None);
            }
            kept.activity = activity.copied();
        }
        self.previous = Some(frame.clone());
        let wakes: Vec<Wake> =
            report.wakes.iter().map(|wake| on_timeline(wake, self.lead_us, frame)).collect();
        self.draw(frame, &wakes);
        wakes
    }

    fn draw(&self, frame: &Frame, wakes: &[Wake]) {
        if let Some(video) = &self.debug_video {
            video.add(frame.t_us, &frame.bitmap, self.gate.overlay(), wakes);
        }
    }

    /// At a recording's end, repeats its last frame for regions that are mid-change or have not started, and
    /// returns the final wake of each.
    pub fn conclude(&mut self, step_us: i64) -> Vec<Wake> {
        let Some(last) = self.previous.clone() else { return Vec::new() };
        let undecided =
            |kept: &&RegionFrames| kept.activity.is_some() || kept.before.is_some() || kept.resting.is_none();
        let mut open: Vec<u32> =
            self.region_frames.iter().filter(undecided).map(|kept| kept.region.id).collect();
        let mut wakes: Vec<Wake> = Vec::new();
        let lead_us = self.lead_us;
        for _ in 0..END_HOLD_US / step_us {
            if open.is_empty() {
                break;
            }
            self.lead_us += step_us;
            let report = self.gate.observe(&last.bitmap.picture(), last.t_us.saturating_add(self.lead_us));
            for wake in report.wakes {
                if open.contains(&wake.region) {
                    wakes.retain(|earlier| earlier.region != wake.region);
                    wakes.push(on_timeline(wake, lead_us, &last));
                    open.retain(|&region| region != wake.region || wake.phase == Phase::Moving);
                }
            }
        }
        if !wakes.is_empty() {
            self.draw(&last, &wakes);
        }
        wakes
    }

    /// Attaches to `wake` the frames kept for its region. `ring` holds the frames before `frame`.
    pub fn evidence(&mut self, wake: Wake, frame: &Frame, ring: &Ring) -> Option<Evidence> {
        let kept = self.region_frames.iter_mut().find(|kept| kept.region.id == wake.region)?;
        let mut peaks = std::mem::take(&mut kept.peaks);
        peaks.offer(0.0, frame);
        let before_activity = kept.before_activity.take();
        let before = kept.before.take().or_else(|| {
            let just_before = ring.last_before(wake.began_us).cloned();
            just_before
                .or(before_activity.filter(|before_activity| before_activity.t_us < wake.began_us))
                .or_else(|| kept.resting.clone())
        });
        let before = before.filter(|_| wake.phase != Phase::Start);
        kept.moving = (wake.phase == Phase::Moving).then_some((wake, frame.t_us));
        if wake.phase == Phase::Moving {
            kept.before.clone_from(&before);
        } else {
            kept.resting = Some(frame.clone());
        }
        Some(Evidence { wake, frame: frame.clone(), peaks, before, is_sample: false })
    }

    /// The frames of each movement that has gone a while without a wake. The gate wakes less and less often in a
    /// long movement, and what matters to a rule may pass between two of its wakes.
    pub fn samples(&mut self, frame: &Frame, ring: &Ring) -> Vec<Evidence> {
        let due = |kept: &RegionFrames| {
            let ((wake, woken_us), Activity { strength, bounds, .. }) = (kept.moving?, kept.activity?);
            (self.samples_movement && frame.t_us - woken_us >= SAMPLE_GAP_US).then_some(Wake {
                bounds,
                peak: strength,
                peak_us: frame.t_us,
                ..wake
            })
        };
        let wakes: Vec<Wake> = self.region_frames.iter().filter_map(due).collect();
        let evidence = wakes.into_iter().filter_map(|wake| self.evidence(wake, frame, ring));
        evidence.map(|evidence| Evidence { is_sample: true, ..evidence }).collect()
    }
}

fn on_timeline(wake: &Wake, lead_us: i64, frame: &Frame) -> Wake {
    let shifted = |gate_us: i64| (gate_us - lead_us).clamp(0, frame.t_us);
    Wake { began_us: shifted(wake.began_us), peak_us: shifted(wake.peak_us), ..*wake }
}
