//! Recognises what changes on every screen without meaning anything: pointer, clock and cursor.

use super::FrameTime;
use super::blobs::{Blob, BlobClass, CURSOR_CELLS};
use super::frame_pair::FramePair;
use super::grid::{Grid, Patch};
use super::pointer::Pointer;

/// The last small change in a bar along the top or bottom.
#[derive(Clone, Copy)]
struct ClockChange {
    place: Patch,
    when_s: f64,
    /// How many came just before it, one after another.
    run: u32,
}

#[derive(Default)]
pub struct ScreenNoise {
    pointer: Pointer,
    last_clock_change: Option<ClockChange>,
    /// Where something like a text cursor last came or went, and when.
    blinked: [(Patch, f64); 4],
}

impl ScreenNoise {
    /// Re-labels the changes that are only furniture.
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

    /// Seen once a second or less, a cursor comes and goes too slowly to make a habit.
    fn is_slow_blink(&mut self, blob: &Blob, pair: &FramePair, time: FrameTime) -> bool {
        let patch = blob.patch;
        let upright = patch.width() <= 3 && patch.height() > patch.width() && blob.area <= CURSOR_CELLS;
        if !(time.is_slow() && upright && (blob.has_left(pair) || blob.has_come(pair))) {
            return false;
        }
        let earlier = self.blinked.iter().position(|(place, _)| place.overlap(patch).is_some());
        let again = earlier.is_some_and(|index| time.now_s - self.blinked[index].1 < 60.0);
        let replaced = earlier.unwrap_or(self.blinked.len() - 1);
        self.blinked[..=replaced].rotate_right(1);
        self.blinked[0] = (patch, time.now_s);
        again
    }

    /// A few glyphs in a bar that keep changing, or change a minute after they last did. The first
    /// ticks are not known.
    fn is_clock_change(&mut self, patch: Patch, grid: Grid, time: FrameTime) -> bool {
        if !grid.is_in_margin(patch, 1.0 / 16.0) || patch.width() > grid.columns / 14 {
            return false;
        }
        let first = ClockChange { place: patch, when_s: time.now_s, run: 0 };
        let last = self.last_clock_change.get_or_insert(first);
        let since_s = time.now_s - last.when_s;
        if grid.widen(last.place, grid.columns / 24, 0).overlap(patch).is_none() {
            // Another icon in the bar must not make the clock be forgotten.
            if since_s > 62.0 {
                *last = first;
            }
            return false;
        }
        let run = if since_s < 3.5_f64.max(2.5 * time.elapsed_s) {
            last.run.saturating_add(u32::from(since_s > 0.0))
        } else {
            0
        };
        *last = ClockChange { run, ..first };
        run >= 3 || (since_s - 60.0).abs() <= time.elapsed_s + 0.5
    }
}
