//! The grid of cells to which a frame is reduced, boxes of cells, and planes of their colours.

use std::ops::Range;

use super::share::Share;
use crate::picture::Rect;

/// Bounds the number of cells for a picture that is extremely long and thin.
const MAX_SIDE_CELLS: usize = 2048;
/// The tallest line of text in a caption or a bar, as a share of the height. Anything taller is not a clock.
const TEXT_LINE_SHARE: Share = Share::new(1, 14);

/// The weight of the blue difference: four fifths of that in YCbCr. More wakes for colour noise, and less
/// misses a change of hue at equal brightness.
const BLUE_DIFFERENCE_FACTOR: f32 = 0.45;
/// The weight of the red difference, on the same terms.
const RED_DIFFERENCE_FACTOR: f32 = 0.57;

/// Red, green and blue, from 0 to about 255.
pub type Colour = [f32; 3];

/// Converts a colour to opponent channels: luma, and blue and red differences. They are scaled so that one
/// tolerance serves all three.
#[inline]
pub fn opponent([red, green, blue]: Colour) -> [f32; 3] {
    let luma = 0.3 * red + 0.59 * green + 0.11 * blue;
    [luma, BLUE_DIFFERENCE_FACTOR * (blue - luma), RED_DIFFERENCE_FACTOR * (red - luma)]
}

/// `f32::max` without its handling of NaN, which takes three vector instructions instead of one.
#[inline]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
pub fn minus(a: Colour, b: Colour) -> Colour {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// How far apart two colours are, in grey levels.
#[inline]
pub fn distance(a: Colour, b: Colour) -> f32 {
    let [luma, blue, red] = opponent(minus(a, b));
    larger(luma.abs(), larger(blue.abs(), red.abs()))
}

/// The value below which `share` of `values` lie. Reorders them.
pub fn quantile(values: &mut [f32], share: f32) -> Option<f32> {
    let rank = (values.len() as f32 * share) as usize;
    (rank < values.len()).then(|| *values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    /// About `cells` square cells, none smaller than a pixel.
    pub fn fitting(width_px: usize, height_px: usize, cells: usize) -> Self {
        let side_px = (width_px as f64 * height_px as f64 / cells as f64).sqrt().max(1.0);
        let count = |px: usize| ((px as f64 / side_px).round() as usize).clamp(1, MAX_SIDE_CELLS);
        Self { columns: count(width_px), rows: count(height_px) }
    }

    pub fn cells(self) -> usize {
        self.columns * self.rows
    }

    /// The column and row of `cell`.
    pub fn place(self, cell: usize) -> (usize, usize) {
        let (cell, columns) = (cell as u32, self.columns as u32);
        ((cell % columns) as usize, (cell / columns) as usize)
    }

    /// The cells within `reach` of `cell`, itself included.
    pub fn around(self, cell: usize, reach: usize) -> impl Iterator<Item = usize> + Clone {
        self.cells_in(self.widen(Patch::at(self.place(cell)), reach, reach))
    }

    /// The cells `step` to the left, right, top and bottom; `cell` itself where the grid ends.
    pub fn beside(self, cell: usize, step: usize) -> [usize; 4] {
        let (x, y) = self.place(cell);
        [
            if x >= step { cell - step } else { cell },
            if x + step < self.columns { cell + step } else { cell },
            if y >= step { cell - step * self.columns } else { cell },
            if y + step < self.rows { cell + step * self.columns } else { cell },
        ]
    }

    pub fn cells_in(self, patch: Patch) -> impl Iterator<Item = usize> + Clone {
        (patch.top..patch.bottom)
            .flat_map(move |y| y * self.columns + patch.left..y * self.columns + patch.right)
    }

    pub fn widen(self, patch: Patch, across: usize, down: usize) -> Patch {
        Patch {
            left: patch.left.saturating_sub(across),
            top: patch.top.saturating_sub(down),
            right: (patch.right + across).min(self.columns),
            bottom: (patch.bottom + down).min(self.rows),
        }
    }

    /// Whether `patch` is one line of text along the top or bottom, within `share` of the height.
    pub fn is_in_margin(self, patch: Patch, share: f32) -> bool {
        let depth = (self.rows as f32 * share) as usize;
        (patch.bottom <= depth || patch.top + depth >= self.rows)
            && patch.height() <= TEXT_LINE_SHARE.of(self.rows)
    }

    /// The cells that are mostly inside `bounds`: always at least one.
    pub fn patch(self, bounds: Rect) -> Patch {
        let span = |start: f32, length: f32, count: usize| {
            let edge = |at: f32| (at * count as f32).round() as usize;
            let first = edge(start).min(count - 1);
            (first, edge(start + length).clamp(first + 1, count))
        };
        let (left, right) = span(bounds.x, bounds.width, self.columns);
        let (top, bottom) = span(bounds.y, bounds.height, self.rows);
        Patch { left, top, right, bottom }
    }

    pub fn rect(self, patch: Patch) -> Rect {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        Rect {
            x: patch.left as f32 / columns,
            y: patch.top as f32 / rows,
            width: patch.width() as f32 / columns,
            height: patch.height() as f32 / rows,
        }
    }
}

/// A box of cells. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Default for Patch {
    /// An empty patch, which leaves any other unchanged in a union.
    fn default() -> Self {
        Self { left: usize::MAX, top: usize::MAX, right: 0, bottom: 0 }
    }
}

impl Patch {
    pub fn at((x, y): (usize, usize)) -> Self {
        Self { left: x, top: y, right: x + 1, bottom: y + 1 }
    }

    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.area() > 0).then_some(shared)
    }
}

/// A colour for each cell, one plane to a channel.
#[derive(Clone, Debug, PartialEq)]
pub struct Colours(pub [Vec<f32>; 3]);

impl Colours {
    pub fn black(cells: usize) -> Self {
        Self(std::array::from_fn(|_| vec![0.0; cells]))
    }

    #[inline]
    pub fn get(&self, cell: usize) -> Colour {
        [self.0[0][cell], self.0[1][cell], self.0[2][cell]]
    }

    #[inline]
    pub fn set(&mut self, cell: usize, colour: Colour) {
        for (plane, value) in self.0.iter_mut().zip(colour) {
            plane[cell] = value;
        }
    }

    /// Takes each cell's colour from the nearest cell of `other`, which lies on another grid.
    pub fn resample(&mut self, grid: Grid, other: &Self, other_grid: Grid) {
        for cell in 0..grid.cells() {
            let (x, y) = grid.place(cell);
            let x = (2 * x + 1) * other_grid.columns / (2 * grid.columns);
            let y = (2 * y + 1) * other_grid.rows / (2 * grid.rows);
            self.set(cell, other.get(y * other_grid.columns + x));
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        for (plane, source) in self.0.iter_mut().zip(&other.0) {
            plane.copy_from_slice(source);
        }
    }

    pub fn copy_part(&mut self, other: &Self, cells: &Range<usize>) {
        for (plane, source) in self.0.iter_mut().zip(other.part(cells)) {
            plane[cells.clone()].copy_from_slice(source);
        }
    }

    #[inline]
    pub fn part(&self, cells: &Range<usize>) -> [&[f32]; 3] {
        [&self.0[0][cells.clone()], &self.0[1][cells.clone()], &self.0[2][cells.clone()]]
    }
}
