//! Recognises what changes on every screen without meaning anything: pointer, clock and cursor.

use super::Tick;
use super::blobs::{Blob, CURSOR_CELLS, Finding};
use super::grid::{Grid, Patch};
use super::pointer::Pointer;
use super::view::View;

/// The last small change in a bar along the top or bottom.
#[derive(Clone, Copy)]
struct Ticking {
    place: Patch,
    when_s: f64,
    /// How many came just before it, one after another.
    run: u32,
}

#[derive(Default)]
pub struct Furniture {
    pointer: Pointer,
    ticked: Option<Ticking>,
    /// Where something like a text cursor last came or went, and when.
    blinked: [(Patch, f64); 4],
}

impl Furniture {
    /// Re-labels the changes that are only furniture.
    pub fn excuse(&mut self, blobs: &mut [Blob], view: &View, tick: Tick) {
        for blob in blobs.iter_mut().filter(|blob| blob.jumped > 0) {
            if self.is_tick(blob.patch, view.grid, tick) && blob.finding == Finding::Change {
                blob.finding = Finding::Furniture;
            }
        }
        self.pointer.excuse(blobs, view, tick);
        for blob in blobs.iter_mut().filter(|blob| blob.jumped > 0 && blob.finding == Finding::Change) {
            if self.is_slow_blink(blob, view, tick) {
                blob.finding = Finding::Furniture;
            }
        }
    }

    /// Seen once a second or less, a cursor comes and goes too slowly to make a habit.
    fn is_slow_blink(&mut self, blob: &Blob, view: &View, tick: Tick) -> bool {
        let patch = blob.patch;
        let upright = patch.width() <= 3 && patch.height() > patch.width() && blob.area <= CURSOR_CELLS;
        if !(tick.is_slow() && upright && (blob.has_left(view) || blob.has_come(view))) {
            return false;
        }
        let earlier = self.blinked.iter().position(|(place, _)| place.overlap(patch).is_some());
        let again = earlier.is_some_and(|index| tick.now_s - self.blinked[index].1 < 60.0);
        let replaced = earlier.unwrap_or(self.blinked.len() - 1);
        self.blinked[..=replaced].rotate_right(1);
        self.blinked[0] = (patch, tick.now_s);
        again
    }

    /// A few glyphs in a bar that keep changing, or change a minute after they last did. The first
    /// ticks are not known.
    fn is_tick(&mut self, patch: Patch, grid: Grid, tick: Tick) -> bool {
        if !grid.is_in_margin(patch, 1.0 / 16.0) || patch.width() > grid.columns / 14 {
            return false;
        }
        let first = Ticking { place: patch, when_s: tick.now_s, run: 0 };
        let last = self.ticked.get_or_insert(first);
        let since_s = tick.now_s - last.when_s;
        if grid.widen(last.place, grid.columns / 24, 0).overlap(patch).is_none() {
            // Another icon in the bar must not make the clock be forgotten.
            if since_s > 62.0 {
                *last = first;
            }
            return false;
        }
        let run = if since_s < 3.5_f64.max(2.5 * tick.elapsed_s) {
            last.run.saturating_add(u32::from(since_s > 0.0))
        } else {
            0
        };
        *last = Ticking { run, ..first };
        run >= 3 || (since_s - 60.0).abs() <= tick.elapsed_s + 0.5
    }
}
