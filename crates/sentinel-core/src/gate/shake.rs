//! Takes small movements of the whole camera out of a frame.

use multiversion::multiversion;

use super::grid::{Colours, Grid, Patch};
use super::light::Light;
use super::share::Share;

/// The largest shift that is undone. Beyond it the camera has been moved, which is a change.
const MAX_SHIFT_CELLS: usize = 3;
/// One landmark is chosen in each square with this side, so that no one object holds most of them.
const LANDMARK_SPACING_CELLS: usize = 8;
/// A smaller shift is left alone: the tolerance at edges covers it, and undoing it costs a pass over the
/// frame.
const NEGLIGIBLE_SHIFT_CELLS: f32 = 0.03;

/// A landmark's level must change by more than this per cell. On flatter ground, noise would look like a
/// shift.
const MIN_LANDMARK_SLOPE_LEVELS: f32 = 3.0;
/// Bounds the work when the estimate does not converge.
const MAX_ITERATIONS: usize = 8;
/// How much a large error lowers a landmark's weight. At zero, a moving object would drag the estimate along.
const OUTLIER_FACTOR: f32 = 2.0;
/// Added to each weight's divisor, so that faint landmarks, whose errors are mostly noise, weigh little.
const NOISE_SQUARED_LEVELS: f32 = 16.0;
/// A shift must improve this many landmarks. Fewer could all lie on one moving object.
const MIN_HELPED_LANDMARKS: usize = 12;
/// A shift must improve this share of all landmarks. Chance alone improves about half.
const MIN_HELPED_SHARE: Share = Share::new(3, 5);

/// A cell of the reference with a steep slope in green, where a shift is easy to measure.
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
                if let Some(cell) = best.filter(|&cell| steepness(cell) > MIN_LANDMARK_SLOPE_LEVELS) {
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

    /// Shifts `frame` back onto the reference, and returns the distance in cells.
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

    /// Estimates the shift by Lucas-Kanade. Each landmark's weight is limited, so that a moving object is not
    /// mistaken for shake.
    fn estimate(&self, green: &[f32]) -> Option<[f32; 2]> {
        let mut shift = [0.0_f32; 2];
        for _ in 0..MAX_ITERATIONS {
            let (mut xx, mut xy, mut yy, mut ex, mut ey) = (1.0, 0.0, 1.0, 0.0, 0.0);
            for (error, &Landmark { slope: [x, y], .. }) in self.errors(green, shift).zip(&self.landmarks) {
                let weight = 1.0 / (x * x + y * y + OUTLIER_FACTOR * error * error + NOISE_SQUARED_LEVELS);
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
        (helped >= MIN_HELPED_LANDMARKS && MIN_HELPED_SHARE.is_reached(helped, self.landmarks.len()))
            .then_some(shift)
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
