//! Recognises what changes on every screen without meaning anything: the pointer, the clock and the text
//! cursor.

use super::FrameTime;
use super::blobs::{Blob, BlobClass, CURSOR_CELLS};
use super::frame_pair::FramePair;
use super::grid::{Grid, Patch};
use super::pointer::Pointer;
use super::share::Share;

/// How many places of a text cursor are remembered, since several windows can each have one.
const REMEMBERED_CURSORS: usize = 4;
/// The widest text cursor. More would take words for cursors.
const MAX_CURSOR_WIDTH_CELLS: usize = 3;
/// How long a cursor's place is remembered. Slow frames can catch it in the same phase many times in a row.
const CURSOR_MEMORY_S: f64 = 60.0;
/// A desktop's bar lies within this share of the height from the top or bottom. More would reach into
/// windows.
const BAR_MARGIN_SHARE: f32 = 1.0 / 16.0;
/// The widest change of a clock, as a share of the width. Anything wider is a title or a message.
const CLOCK_WIDTH_SHARE: Share = Share::new(1, 14);
/// Changes this near each other, as a share of the width, are digits of one clock. More would take in its
/// neighbours.
const CLOCK_REACH_SHARE: Share = Share::new(1, 24);
/// How long a clock's place is kept: just over a minute, so that one without seconds is still known at its
/// next change.
const CLOCK_MEMORY_S: f64 = 62.0;
/// Changes closer together than this are in a row. It allows for a second or two going unseen.
const MAX_RUN_GAP_S: f64 = 3.5;
/// The same gap in frames, for slow sources. It allows for one frame without a change.
const MAX_RUN_GAP_FRAMES: f64 = 2.5;
/// A change is a clock's after this many in a row. Fewer would hide an icon that changes a few times.
const MIN_CLOCK_RUN: u32 = 3;
/// The interval of a clock without seconds.
const MINUTE_S: f64 = 60.0;
/// How far from a minute, beyond one frame, such a change may come. More would hide changes that come then by
/// chance.
const MINUTE_SLACK_S: f64 = 0.5;

/// The last small change in a bar along the top or bottom.
#[derive(Clone, Copy)]
struct ClockChange {
    place: Patch,
    when_s: f64,
    /// How many such changes came in a row just before it.
    run: u32,
}

#[derive(Default)]
pub struct ScreenNoise {
    pointer: Pointer,
    last_clock_change: Option<ClockChange>,
    /// Where something like a text cursor last came or went, and when.
    blinked: [(Patch, f64); REMEMBERED_CURSORS],
}

impl ScreenNoise {
    /// Re-labels the changes that are only screen noise.
    pub fn relabel(&mut self, blobs: &mut [Blob], pair: &FramePair, time: FrameTime) {
        for blob in blobs.iter_mut().filter(|blob| blob.jumped > 0) {
            if self.is_clock_change(blob.patch, pair.grid, time) && blob.class == BlobClass::Change {
                blob.class = BlobClass::ScreenNoise;
            }
        }
        self.pointer.relabel(blobs, pair, time);
        for blob in blobs.iter_mut().filter(|blob| blob.jumped > 0 && blob.class == BlobClass::Change) {
            if self.is_slow_blink(blob, pair, time) {
                blob.class = BlobClass::ScreenNoise;
            }
        }
    }

    /// Whether a blob is a text cursor that blinks where it did before. At about a frame a second or fewer,
    /// blinks are seen too seldom to be learned as background motion.
    fn is_slow_blink(&mut self, blob: &Blob, pair: &FramePair, time: FrameTime) -> bool {
        let patch = blob.patch;
        let upright = patch.width() <= MAX_CURSOR_WIDTH_CELLS
            && patch.height() > patch.width()
            && blob.area <= CURSOR_CELLS;
        if !(time.is_slow() && upright && (blob.has_left(pair) || blob.has_come(pair))) {
            return false;
        }
        let earlier = self.blinked.iter().position(|(place, _)| place.overlap(patch).is_some());
        let again = earlier.is_some_and(|index| time.now_s - self.blinked[index].1 < CURSOR_MEMORY_S);
        let replaced = earlier.unwrap_or(self.blinked.len() - 1);
        self.blinked[..=replaced].rotate_right(1);
        self.blinked[0] = (patch, time.now_s);
        again
    }

    /// Whether `patch` is a clock: a few characters in a bar that keep changing, or that change a minute
    /// after they last did. A clock's first changes cannot be recognised.
    fn is_clock_change(&mut self, patch: Patch, grid: Grid, time: FrameTime) -> bool {
        if !grid.is_in_margin(patch, BAR_MARGIN_SHARE) || patch.width() > CLOCK_WIDTH_SHARE.of(grid.columns) {
            return false;
        }
        let first = ClockChange { place: patch, when_s: time.now_s, run: 0 };
        let last = self.last_clock_change.get_or_insert(first);
        let since_s = time.now_s - last.when_s;
        if grid.widen(last.place, CLOCK_REACH_SHARE.of(grid.columns), 0).overlap(patch).is_none() {
            // Another icon in the bar must not make the clock be forgotten.
            if since_s > CLOCK_MEMORY_S {
                *last = first;
            }
            return false;
        }
        let run = if since_s < MAX_RUN_GAP_S.max(MAX_RUN_GAP_FRAMES * time.elapsed_s) {
            last.run.saturating_add(u32::from(since_s > 0.0))
        } else {
            0
        };
        *last = ClockChange { run, ..first };
        run >= MIN_CLOCK_RUN || (since_s - MINUTE_S).abs() <= time.elapsed_s + MINUTE_SLACK_S
    }
}
