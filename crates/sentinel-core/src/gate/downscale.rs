//! Averages a frame down to the grid. Only this module and `changed_rows` read pixels.

use multiversion::multiversion;

use super::changed_rows::ChangedRows;
use super::grid::{Colours, Grid, larger};
use super::report::SceneKind;
use crate::picture::{Picture, Pixels, Plane};

/// The most pixels that a cell averages, since this many bytes can be summed in 16 bits.
const MAX_SAMPLES: usize = 257;
/// The longest side of a cell's window, so that at least two rows fit within [`MAX_SAMPLES`].
const MAX_WINDOW_PX: usize = 128;

/// A camera's cells up to this tall are read in full, since they need every pixel to average out noise.
const MAX_FULLY_READ_CELL_PX: usize = 6;
/// About this many rows are read of a taller cell. More would cost time, and fewer would be noisier.
const SAMPLED_ROWS: usize = 4;
/// A camera's cell averages a window at least this wide and tall. A smaller one would leave too much noise.
const MIN_CAMERA_WINDOW_PX: usize = 4;
/// The same for the half-size chroma planes, where a wider window would smear colour over more cells.
const MIN_CHROMA_WINDOW_PX: usize = 3;

/// Equal windows spread evenly along one side of a plane. They overlap where they do not divide it.
#[derive(Default)]
struct Windows {
    starts: Vec<usize>,
    length: usize,
}

impl Windows {
    /// `count` windows over `px` pixels. Those under `min_px` are widened, to at most twice their share.
    fn new(px: usize, count: usize, min_px: usize) -> Self {
        let share = px.div_ceil(count);
        let length = min_px.clamp(share, 2 * share).min(MAX_WINDOW_PX).min(px);
        let start =
            |index: usize| (((2 * index + 1) * px / count + 1).saturating_sub(length) / 2).min(px - length);
        Self { starts: (0..count).map(start).collect(), length }
    }
}

/// Where the cells lie in planes of one size.
#[derive(Default)]
pub struct Layout {
    width_px: usize,
    across: Windows,
    down: Windows,
    row_step: usize,
}

impl Layout {
    pub fn new(width_px: usize, height_px: usize, grid: Grid, row_step: usize, min_px: usize) -> Self {
        let (across, down) =
            (Windows::new(width_px, grid.columns, min_px), Windows::new(height_px, grid.rows, min_px));
        let row_step = down.length.div_ceil(MAX_SAMPLES / across.length).max(row_step);
        Self { width_px, across, down, row_step }
    }

    /// The columns and rows of pixels that a cell is the mean of.
    #[cfg(test)]
    pub fn pixels_of(&self, (x, y): (usize, usize)) -> (std::ops::Range<usize>, impl Iterator<Item = usize>) {
        let (left, top) = (self.across.starts[x], self.down.starts[y]);
        (left..left + self.across.length, (top..top + self.down.length).step_by(self.row_step))
    }

    /// Writes the mean of each cell in `row`, for the first `OUT` of a pixel's `BYTES` bytes.
    pub fn average<const BYTES: usize, const OUT: usize>(
        &self,
        plane: Plane,
        row: usize,
        sums: &mut [u16],
        means: [&mut [f32]; OUT],
    ) {
        let sums = &mut sums[..self.width_px * BYTES];
        let rows = self.down.length.div_ceil(self.row_step);
        sum_down(
            &plane.bytes[self.down.starts[row] * plane.stride..],
            plane.stride * self.row_step,
            rows,
            sums,
        );
        sum_across::<BYTES, OUT>(sums, &self.across, 1.0 / (rows * self.across.length) as f32, means);
    }
}

pub struct Downscaler {
    grid: Grid,
    kind: SceneKind,
    size_px: (usize, usize),
    full: Layout,
    half: Layout,
    sums: Vec<u16>,
    changed_rows: ChangedRows,
}

impl Downscaler {
    pub fn new(grid: Grid, kind: SceneKind) -> Self {
        let (full, half) = Default::default();
        Self {
            grid,
            kind,
            size_px: (0, 0),
            full,
            half,
            sums: Vec::new(),
            changed_rows: ChangedRows::default(),
        }
    }

    /// Whether `row` was averaged anew in the latest frame.
    pub fn is_fresh(&self, row: usize) -> bool {
        self.changed_rows.stale[row]
    }

    /// For a screen, `colours` must hold the previous answer. Without `thorough`, a change under four
    /// pixels tall may show only in a later one.
    pub fn downscale(&mut self, picture: &Picture, thorough: bool, colours: &mut Colours) {
        let (width, height) = (picture.width_px, picture.height_px);
        let resized = self.size_px != (width, height);
        if resized {
            self.changed_rows.resize(height, self.grid.rows);
            self.size_px = (width, height);
            // Rows are skipped only for cameras. On a screen, a line one pixel thick can matter.
            let cell_px = height.div_ceil(self.grid.rows);
            let row_step = if self.kind == SceneKind::Camera && cell_px > MAX_FULLY_READ_CELL_PX {
                cell_px.div_ceil(SAMPLED_ROWS)
            } else {
                1
            };

            let min_px = if self.kind == SceneKind::Camera { MIN_CAMERA_WINDOW_PX } else { 1 };
            self.full = Layout::new(width, height, self.grid, row_step, min_px);
            self.half = Layout::new(
                width.div_ceil(2),
                height.div_ceil(2),
                self.grid,
                row_step.div_ceil(2),
                min_px.min(MIN_CHROMA_WINDOW_PX),
            );
            self.sums.resize(width * 4, 0);
        }
        let is_screen = self.kind == SceneKind::Screen;
        self.changed_rows.check(picture, resized || thorough || !is_screen);
        let [reds, greens, blues] =
            colours.0.each_mut().map(|plane| plane.chunks_exact_mut(self.grid.columns));
        for (row, ((red, green), blue)) in reds.zip(greens).zip(blues).enumerate() {
            if !self.changed_rows.stale[row] {
                continue;
            }
            match picture.pixels {
                Pixels::Bgra(plane) => {
                    self.full.average::<4, 3>(plane, row, &mut self.sums, [blue, green, red]);
                }
                Pixels::Rgba(plane) => {
                    self.full.average::<4, 3>(plane, row, &mut self.sums, [red, green, blue]);
                }
                Pixels::Yuv420 { y, u, v } => {
                    self.full.average::<1, 1>(y, row, &mut self.sums, [green]);
                    self.half.average::<1, 1>(u, row, &mut self.sums, [blue]);
                    self.half.average::<1, 1>(v, row, &mut self.sums, [red]);
                    to_rgb(red, green, blue);
                }
            }
            if is_screen {
                self.changed_rows.remember(picture, row);
            }
        }
    }
}

/// Sums `rows` rows, column by column, in blocks whose sums stay in registers.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
fn sum_down(bytes: &[u8], stride: usize, rows: usize, sums: &mut [u16]) {
    const BLOCK: usize = 64;
    let (blocks, rest) = sums.as_chunks_mut::<BLOCK>();
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut totals = [0; BLOCK];
        for row in 0..rows {
            for (total, &byte) in totals.iter_mut().zip(&bytes[row * stride + index * BLOCK..][..BLOCK]) {
                *total += u16::from(byte);
            }
        }
        *block = totals;
    }
    rest.fill(0);
    for row in 0..rows {
        for (total, &byte) in rest.iter_mut().zip(&bytes[row * stride + blocks.len() * BLOCK..]) {
            *total += u16::from(byte);
        }
    }
}

/// Sums each window of a row. The usual lengths are spelt out so that each gets an unrolled loop.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
fn sum_across<const BYTES: usize, const OUT: usize>(
    sums: &[u16],
    windows: &Windows,
    weight: f32,
    means: [&mut [f32]; OUT],
) {
    macro_rules! unrolled {
        ($($length:literal)*) => {
            match windows.length {
                $($length => sum_windows::<BYTES, OUT>(sums, &windows.starts, $length, weight, means),)*
                length => sum_windows::<BYTES, OUT>(sums, &windows.starts, length, weight, means),
            }
        };
    }
    unrolled!(2 3 4 5 6 8 12 16);
}

#[expect(clippy::inline_always, reason = "must see its caller's constant length and instruction set")]
#[inline(always)]
fn sum_windows<const BYTES: usize, const OUT: usize>(
    sums: &[u16],
    starts: &[usize],
    length: usize,
    weight: f32,
    means: [&mut [f32]; OUT],
) {
    // Four 16-bit sums are added in one word. None can carry into the next, since a whole cell's sum fits 16
    // bits.
    let word = |four: &[u16; 4]| {
        u64::from(four[0]) | u64::from(four[1]) << 16 | u64::from(four[2]) << 32 | u64::from(four[3]) << 48
    };
    let mut means = means.map(|plane| &mut plane[..starts.len()]);
    for (column, &start) in starts.iter().enumerate() {
        let (fours, rest) = sums[start * BYTES..(start + length) * BYTES].as_chunks::<4>();
        let mut total: u64 = fours.iter().map(word).sum();
        if BYTES == 1 {
            total += rest.iter().map(|&sum| u64::from(sum)).sum::<u64>();
            total = total.wrapping_mul(0x0001_0001_0001_0001) >> 48;
        }
        for (channel, plane) in means.iter_mut().enumerate() {
            plane[column] = f32::from((total >> (16 * channel)) as u16) * weight;
        }
    }
}

/// Turns V, Y and U (BT.601, video range) into red, green and blue, in place.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn to_rgb(red: &mut [f32], green: &mut [f32], blue: &mut [f32]) {
    for ((red, green), blue) in red.iter_mut().zip(green).zip(blue) {
        let (y, u, v) = (1.164 * (*green - 16.0), *blue - 128.0, *red - 128.0);
        *red = larger(y + 1.596 * v, 0.0);
        *green = larger(y - 0.392 * u - 0.813 * v, 0.0);
        *blue = larger(y + 2.017 * u, 0.0);
    }
}
