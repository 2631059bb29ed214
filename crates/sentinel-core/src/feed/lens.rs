//! Tells a camera that is frozen or covered from one that sees a quiet scene.

use std::hash::{DefaultHasher, Hasher};

use crate::bitmap::Bitmap;

/// A blank picture is a covered lens after this long. It is longer than someone takes to pass close by, or a
/// camera to switch to infrared.
const COVERED_US: i64 = 2_000_000;
/// A picture is frozen only after this many identical key frames, however far apart they are.
const MIN_REPEATS: u32 = 3;

/// Whether a camera's picture can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LensState {
    /// The picture is live.
    #[default]
    Clear,
    /// The same picture keeps coming, noise and all.
    Frozen,
    /// The picture is blank.
    Covered,
}

/// What the check needs to know about one frame.
#[derive(Clone, Copy)]
pub(super) struct LensSample {
    pub t_us: i64,
    /// Present only for key frames. Between them, an encoder repeats a quiet scene exactly.
    pub fingerprint: Option<u64>,
    pub is_blank: bool,
    pub is_active: bool,
}

#[derive(Default)]
pub(super) struct Lens {
    /// How long an identical picture takes to count as frozen. Zero for never.
    frozen_after_us: i64,
    /// The last two distinct fingerprints, since an encoder's rate control may alternate between two
    /// pictures.
    fingerprints: [Option<u64>; 2],
    fresh_us: i64,
    repeats: u32,
    blank_since_us: Option<i64>,
    was_active: bool,
    state: LensState,
}

impl Lens {
    pub fn new(frozen_after_us: i64) -> Self {
        Self { frozen_after_us, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.blank_since_us.is_some()
    }

    /// The new state, when it changes.
    pub fn observe(&mut self, lens_sample: LensSample) -> Option<LensState> {
        let LensSample { t_us, fingerprint, is_blank, is_active } = lens_sample;
        // A change that begins shows that the camera can see, so it restarts the time for which the picture
        // was blank.
        let change_began = is_active && !self.was_active;
        self.was_active = is_active;
        let is_new = fingerprint.is_some() && !self.fingerprints.contains(&fingerprint);
        if is_new {
            self.fingerprints = [fingerprint, self.fingerprints[0]];
        }
        if is_new || is_active {
            (self.fresh_us, self.repeats) = (t_us, 0);
        } else if fingerprint.is_some() {
            self.repeats = self.repeats.saturating_add(1);
        }
        self.blank_since_us = is_blank.then(|| self.blank_since_us.filter(|_| !change_began).unwrap_or(t_us));

        let is_stale = self.repeats >= MIN_REPEATS && t_us - self.fresh_us >= self.frozen_after_us;
        let state = if self.blank_since_us.is_some_and(|since_us| t_us - since_us >= COVERED_US) {
            LensState::Covered
        } else if is_stale && self.frozen_after_us > 0 {
            LensState::Frozen
        } else {
            LensState::Clear
        };
        (std::mem::replace(&mut self.state, state) != state).then_some(state)
    }
}

/// A hash of one block of bytes in every seven, which is plenty to catch noise or a ticking clock.
pub(super) fn fingerprint(bitmap: &Bitmap) -> u64 {
    let mut hasher = DefaultHasher::new();
    bitmap.bytes().chunks(256).step_by(7).for_each(|stretch| hasher.write(stretch));
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The changes of state over two minutes at 5 frames a second, by frame.
    fn changes(frame: impl Fn(u64) -> (Option<u64>, bool, bool)) -> Vec<(u64, LensState)> {
        let mut lens = Lens::new(30_000_000);
        let observe = |n: u64| {
            let (fingerprint, is_blank, is_active) = frame(n);
            lens.observe(LensSample { t_us: n as i64 * 200_000, fingerprint, is_blank, is_active })
                .map(|it| (n, it))
        };
        (0..600).filter_map(observe).collect()
    }

    #[test]
    fn a_repeated_picture_is_frozen_until_a_new_one_comes() {
        let seen = changes(|n| (Some(if (100..400).contains(&n) { 100 } else { n }), false, false));
        assert_eq!(seen, [(250, LensState::Frozen), (400, LensState::Clear)]);
    }

    #[test]
    fn only_key_frames_count_however_rare_they_are() {
        assert_eq!(changes(|n| ((n % 200 == 0).then_some(n), false, false)), []);
        assert_eq!(changes(|n| ((n % 10 == 0).then_some(1), false, false)), [(150, LensState::Frozen)]);
    }

    #[test]
    fn movement_between_equal_key_frames_is_not_frozen() {
        assert_eq!(changes(|n| ((n % 10 == 0).then_some(1), false, n % 100 == 55)), []);
    }

    #[test]
    fn a_blank_picture_is_covered_unless_it_is_brief() {
        let seen =
            changes(|n| (Some(n), (50..55).contains(&n) || (100..400).contains(&n), (100..130).contains(&n)));
        assert_eq!(seen, [(110, LensState::Covered), (400, LensState::Clear)]);
    }
}
