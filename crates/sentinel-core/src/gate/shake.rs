//! Takes small movements of the whole camera out of a frame.

use multiversion::multiversion;

use super::grid::{Colours, Grid, Patch};
use super::light::Light;

/// Further than this many cells, the camera has been moved, which is a change.
const MAX_SHIFT_CELLS: usize = 3;
/// One landmark is chosen in each square of this many cells a side.
const LANDMARK_SPACING_CELLS: usize = 8;
/// A shift of fewer cells than this is not worth undoing.
const NEGLIGIBLE_SHIFT_CELLS: f32 = 0.03;

/// A cell of the reference whose green level shows a shift well.
struct Landmark {
    cell: usize,
    level: f32,
    slope: [f32; 2],
    /// The lighting scale there, in this frame.
    scale: f32,
}

pub struct Shake {
    grid: Grid,
    landmarks: Vec<Landmark>,
    spare: Vec<f32>,
}

/// The offset to the first of the four cells that a shifted cell is blended from, and their weights.
fn taps(shift: [f32; 2], columns: usize) -> (isize, [f32; 4]) {
    let (x, y) = (shift[0].floor(), shift[1].floor());
    let (right, down) = (shift[0] - x, shift[1] - y);
    let weights = [(1.0 - right) * (1.0 - down), right * (1.0 - down), (1.0 - right) * down, right * down];
    (y as isize * columns as isize + x as isize, weights)
}

impl Shake {
    pub fn new(grid: Grid) -> Self {
        let most = grid.columns.div_ceil(LANDMARK_SPACING_CELLS) * grid.rows.div_ceil(LANDMARK_SPACING_CELLS);
        Self { grid, landmarks: Vec::with_capacity(most), spare: vec![0.0; grid.cells()] }
    }

    pub fn choose_landmarks(&mut self, reference: &Colours) {
        let (green, Grid { columns, rows }) = (&reference.0[1], self.grid);
        let slope = |cell: usize| [1, columns].map(|step| (green[cell + step] - green[cell - step]) / 2.0);
        let steepness = |cell: usize| slope(cell).iter().map(|slope| slope.abs()).sum::<f32>();
        let (right, bottom) =
            (columns.saturating_sub(MAX_SHIFT_CELLS + 1), rows.saturating_sub(MAX_SHIFT_CELLS + 1));
        self.landmarks.clear();
        for top in (MAX_SHIFT_CELLS + 1..bottom).step_by(LANDMARK_SPACING_CELLS) {
            for left in (MAX_SHIFT_CELLS + 1..right).step_by(LANDMARK_SPACING_CELLS) {
                let square = Patch {
                    left,
                    top,
                    right: right.min(left + LANDMARK_SPACING_CELLS),
                    bottom: bottom.min(top + LANDMARK_SPACING_CELLS),
                };
                let best = self.grid.cells_in(square).max_by_key(|&cell| steepness(cell) as u32);
                if let Some(cell) = best.filter(|&cell| steepness(cell) > 3.0) {
                    self.landmarks.push(Landmark {
                        cell,
                        level: green[cell],
                        slope: slope(cell),
                        scale: 1.0,
                    });
                }
            }
        }
    }

    /// Moves `frame` back onto the reference, and says by how many cells.
    pub fn undo(&mut self, frame: &mut Colours, light: &Light) -> f32 {
        for landmark in &mut self.landmarks {
            landmark.scale = light.scale_at(landmark.cell)[1];
        }
        let Some(shift) = self.estimate(&frame.0[1]) else { return 0.0 };
        let (offset, weights) = taps(shift, self.grid.columns);
        for plane in &mut frame.0 {
            shift_plane(plane, self.grid.columns, offset, weights, &mut self.spare);
            std::mem::swap(plane, &mut self.spare);
        }
        shift[0].hypot(shift[1])
    }

    fn errors(&self, green: &[f32], shift: [f32; 2]) -> impl Iterator<Item = f32> {
        let columns = self.grid.columns;
        let (offset, weights) = taps(shift, columns);
        self.landmarks.iter().map(move |landmark| {
            let four = &green[landmark.cell.wrapping_add_signed(offset)..][..columns + 2];
            let level = four[0] * weights[0]
                + four[1] * weights[1]
                + four[columns] * weights[2]
                + four[columns + 1] * weights[3];
            Light::scaled(level, landmark.scale) - landmark.level
        })
    }

    /// Lucas-Kanade, with each landmark's say limited so that a thing in motion cannot pass for shake.
    fn estimate(&self, green: &[f32]) -> Option<[f32; 2]> {
        let mut shift = [0.0_f32; 2];
        for _ in 0..8 {
            let (mut xx, mut xy, mut yy, mut ex, mut ey) = (1.0, 0.0, 1.0, 0.0, 0.0);
            for (error, &Landmark { slope: [x, y], .. }) in self.errors(green, shift).zip(&self.landmarks) {
                let weight = 1.0 / (x * x + y * y + 2.0 * error * error + 16.0);
                (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
                (ex, ey) = (ex + weight * error * x, ey + weight * error * y);
            }
            let determinant = xx * yy - xy * xy;
            let step = [(xy * ey - yy * ex) / determinant, (xy * ex - xx * ey) / determinant];
            shift = [0, 1].map(|axis| {
                (shift[axis] + step[axis]).clamp(-(MAX_SHIFT_CELLS as f32), MAX_SHIFT_CELLS as f32)
            });
            if step[0].hypot(step[1]) < NEGLIGIBLE_SHIFT_CELLS / 2.0 {
                break;
            }
        }
        if shift[0].hypot(shift[1]) < NEGLIGIBLE_SHIFT_CELLS {
            return None;
        }
        let pairs = self.errors(green, shift).zip(self.errors(green, [0.0; 2]));
        let helped = pairs.filter(|(after, before)| after.abs() < before.abs()).count();
        (helped >= 12 && 5 * helped >= 3 * self.landmarks.len()).then_some(shift)
    }
}

/// Blends each cell from four at `offset`. Cells near the frame's edge get wrong values.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn shift_plane(plane: &[f32], columns: usize, offset: isize, weights: [f32; 4], shifted: &mut [f32]) {
    shifted.copy_from_slice(plane);
    let (first, from) = ((-offset).max(0) as usize, offset.max(0) as usize);
    let count = plane.len().saturating_sub(from + columns + 1).min(plane.len() - first);
    let tap = |step: usize| &plane[from + step..][..count];
    let taps = [tap(0), tap(1), tap(columns), tap(columns + 1)];
    for (at, value) in shifted[first..][..count].iter_mut().enumerate() {
        *value = taps[0][at] * weights[0]
            + taps[1][at] * weights[1]
            + taps[2][at] * weights[2]
            + taps[3][at] * weights[3];
    }
}
