//! Counts the marks in any region in constant time, from one summed-area table for each frame.

use super::grid::{Grid, Patch};
use super::mark;

/// The marks inside a region in one frame, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkCounts {
    pub candidates: usize,
    pub changed: usize,
    pub moved: usize,
    /// Cells that moved with a jump.
    pub jumped: usize,
    pub novel: usize,
    pub shaded: usize,
    pub late: usize,
    pub moved_patch: Patch,
}

impl MarkCounts {
    pub fn all_jumped(patch: Patch) -> Self {
        let all = patch.area();
        Self { candidates: all, changed: all, moved: all, jumped: all, moved_patch: patch, ..Self::default() }
    }
}

/// The combinations of marks that are counted, each in 16 bits of one word. No grid has more cells than 16
/// bits can count.
const COUNTED: [u16; 7] = [
    mark::CANDIDATE,
    mark::CHANGED,
    mark::MOVED,
    mark::MOVED | mark::JUMPED,
    mark::NOVEL,
    mark::MOVED | mark::SHADED,
    mark::LATE,
];

pub struct MarkTable {
    grid: Grid,
    /// The part of the grid that the table covers.
    extent: Patch,
    sums: Vec<u128>,
}

impl MarkTable {
    pub fn new(grid: Grid) -> Self {
        Self { grid, extent: Patch::default(), sums: vec![0; (grid.columns + 1) * (grid.rows + 1)] }
    }

    /// Builds the table for one frame. `extent` must contain every cell that has a counted mark.
    pub fn count(&mut self, marks: &[u16], extent: Patch) {
        self.extent = extent;
        let stride = extent.width() + 1;
        self.sums[..stride].fill(0);
        for (row, y) in (extent.top..extent.bottom).enumerate() {
            let (above, sums) = self.sums[row * stride..][..2 * stride].split_at_mut(stride);
            let marks = &marks[y * self.grid.columns..][extent.left..extent.right];
            let mut running = 0;
            sums[0] = 0;
            for ((sum, above), &marks) in sums[1..].iter_mut().zip(&above[1..]).zip(marks) {
                if marks & (mark::CANDIDATE | mark::MOVED) != 0 {
                    running +=
                        COUNTED.iter().rfold(0, |word, &bits| word << 16 | u128::from(marks & bits == bits));
                }
                *sum = above + running;
            }
        }
    }

    pub fn of(&self, patch: Patch) -> MarkCounts {
        let Some(patch) = patch.overlap(self.extent) else { return MarkCounts::default() };
        let [candidates, changed, moved, jumped, novel, shaded, late] = self.counts(patch);
        let mut counts =
            MarkCounts { candidates, changed, moved, jumped, novel, shaded, late, ..MarkCounts::default() };
        if moved > 0 {
            let before_x = |right| self.counts(Patch { right, ..patch })[2];
            let before_y = |bottom| self.counts(Patch { bottom, ..patch })[2];
            counts.moved_patch = Patch {
                left: first(patch.left, patch.right, |x| before_x(x) > 0) - 1,
                top: first(patch.top, patch.bottom, |y| before_y(y) > 0) - 1,
                right: first(patch.left, patch.right, |x| before_x(x) == moved),
                bottom: first(patch.top, patch.bottom, |y| before_y(y) == moved),
            };
        }
        counts
    }

    fn counts(&self, Patch { left, top, right, bottom }: Patch) -> [usize; 7] {
        let extent = self.extent;
        let at = |x: usize, y: usize| self.sums[(y - extent.top) * (extent.width() + 1) + x - extent.left];
        let word = (at(right, bottom) - at(left, bottom)) - (at(right, top) - at(left, top));
        [0, 16, 32, 48, 64, 80, 96].map(|shift| usize::from((word >> shift) as u16))
    }
}

/// Binary search for the first value at which `holds` is true, given that it is false at `low` and true at
/// `high`.
fn first(mut low: usize, mut high: usize, holds: impl Fn(usize) -> bool) -> usize {
    while low + 1 < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}
