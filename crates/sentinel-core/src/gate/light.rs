//! Takes changes of lighting out of a frame.
//!
//! Lighting multiplies colours, and varies smoothly from place to place. So a gain is estimated for each tile
//! and channel, with medians, which the objects in the picture do not sway.

use multiversion::multiversion;

use super::grid::{Colour, Colours, Grid, quantile};

/// The side of a tile. Smaller tiles follow shadows more closely, but also take more objects for lighting.
const TILE_CELLS: usize = 8;
/// Added to both sides of a ratio of levels, so that it stays defined and steady near black.
pub const BLACK_OFFSET_LEVELS: f32 = 6.0;
/// Above this level a channel may have been clipped, so its true value is unknown.
pub const CLIPPED_LEVEL: f32 = 240.0;

/// A tile whose gain differs by this factor from most tiles around it holds an object. More would correct
/// objects away, and less would wake for the edges of shadows.
const OUTLIER_RATIO: f32 = 1.3;

/// How fast a tile's own correction may change. It must follow a cloud's shadow, yet leave an arriving object
/// uncorrected until it is confirmed.
const DETAIL_SHARE_PER_S: f32 = 0.1;
/// Caps that change in one frame, so that slow sources do not correct an object away at once.
const MAX_DETAIL_STEP_SHARE: f32 = 0.05;
/// The most that a tile's gain may differ from its neighbourhood's. More would hide objects that enter
/// slowly.
const MAX_DETAIL_SHARE: f32 = 0.2;
/// A covered tile whose neighbours are all covered takes its gain from tiles this far away, before falling
/// back on the whole frame's.
const FAR_FILL_TILES: usize = 3;
/// Outliers are judged against tiles this far away, since an object may cover the nearest ones too.
const OUTLIER_STEP_TILES: usize = 2;

pub struct Light {
    grid: Grid,
    tiles: Grid,
    /// The nine cells that are sampled in each tile.
    sample_cells: [Vec<u32>; 9],
    ratios: [Vec<f32>; 9],
    /// Tiles that a change covers. They take their gain from the tiles around them.
    covered: Vec<bool>,
    /// What each tile must be multiplied by to look lit as the reference is.
    scales: Colours,
    /// How far each tile's own gain differs from its neighbourhood's, as a share. It follows slowly, so that
    /// a cloud's shadow is corrected but an arriving object is not.
    details: Colours,
    own: Vec<f32>,
    /// `scales`, spread across the columns of cells.
    stripes: Colours,
    across: Vec<(usize, usize, f32)>,
    /// The median of `scales`.
    pub overall: Colour,
}

/// The two tiles whose centres lie on either side of cell `at`, and how far it lies towards the second.
fn nearest_tiles(at: usize, cells: usize, tiles: usize) -> (usize, usize, f32) {
    let position = ((at as f32 + 0.5) * tiles as f32 / cells as f32 - 0.5).max(0.0);
    let first = position as usize;
    (first, (first + 1).min(tiles - 1), position.fract())
}

impl Light {
    pub fn new(grid: Grid) -> Self {
        let tiles = Grid { columns: grid.columns.div_ceil(TILE_CELLS), rows: grid.rows.div_ceil(TILE_CELLS) };
        let sample_cell = |tile: usize, slot: usize| {
            let (x, y) = tiles.place(tile);
            let x = (6 * x + 2 * (slot % 3) + 1) * grid.columns / (6 * tiles.columns);
            let y = (6 * y + 2 * (slot / 3) + 1) * grid.rows / (6 * tiles.rows);
            (y * grid.columns + x) as u32
        };
        let mut light = Self {
            grid,
            tiles,
            sample_cells: std::array::from_fn(|slot| {
                (0..tiles.cells()).map(|tile| sample_cell(tile, slot)).collect()
            }),
            ratios: std::array::from_fn(|_| vec![0.0; tiles.cells()]),
            covered: vec![false; tiles.cells()],
            scales: Colours::black(tiles.cells()),
            details: Colours::black(tiles.cells()),
            own: vec![0.0; tiles.cells()],
            stripes: Colours::black(tiles.rows * grid.columns),
            across: (0..grid.columns).map(|x| nearest_tiles(x, grid.columns, tiles.columns)).collect(),
            overall: [1.0; 3],
        };
        light.reset();
        light
    }

    /// Clears the correction, for a reference that was just taken in the present light.
    pub fn reset(&mut self) {
        self.overall = [1.0; 3];
        self.details.0.iter_mut().for_each(|plane| plane.fill(0.0));
        self.scales.0.iter_mut().chain(&mut self.stripes.0).for_each(|plane| plane.fill(1.0));
    }

    fn tile_of(&self, cell: usize) -> usize {
        let (x, y) = self.grid.place(cell);
        y * self.tiles.rows / self.grid.rows * self.tiles.columns + x * self.tiles.columns / self.grid.columns
    }

    /// Roughly what `cell` is multiplied by.
    pub fn scale_at(&self, cell: usize) -> Colour {
        self.scales.get(self.tile_of(cell))
    }

    /// One colour as [`Self::relight`] would give it, given its scale.
    pub fn scaled(value: f32, scale: f32) -> f32 {
        (value + BLACK_OFFSET_LEVELS) * scale - BLACK_OFFSET_LEVELS
    }

    /// Estimates each tile's gain from `frame` to `reference`, leaving out the tiles with `changed` cells.
    pub fn fit(&mut self, frame: &Colours, reference: &Colours, changed: &[u32], elapsed_s: f32) {
        self.covered.fill(false);
        for &cell in changed {
            let tile = self.tile_of(cell as usize);
            self.covered[tile] = true;
        }
        for channel in 0..3 {
            let (now, then) = (&frame.0[channel], &reference.0[channel]);
            for (ratios, sample_cells) in self.ratios.iter_mut().zip(&self.sample_cells) {
                for (ratio, &cell) in ratios.iter_mut().zip(sample_cells) {
                    *ratio = (then[cell as usize] + BLACK_OFFSET_LEVELS)
                        / (now[cell as usize] + BLACK_OFFSET_LEVELS);
                }
            }
            median_of_nine(&self.ratios, &mut self.scales.0[channel]);
            self.cover_outliers(channel);
        }
        for channel in 0..3 {
            self.fill_covered(channel);
            self.own.copy_from_slice(&self.scales.0[channel]);
            gather_neighbours(&self.own, self.tiles, 1, &mut self.ratios);
            median_of_nine(&self.ratios, &mut self.scales.0[channel]);
            self.add_details(channel, (DETAIL_SHARE_PER_S * elapsed_s).min(MAX_DETAIL_STEP_SHARE));
            let stripes = self.stripes.0[channel].chunks_exact_mut(self.grid.columns);
            for (stripe, scales) in stripes.zip(self.scales.0[channel].chunks_exact(self.tiles.columns)) {
                for (scale, &(first, second, share)) in stripe.iter_mut().zip(&self.across) {
                    *scale = scales[first] + (scales[second] - scales[first]) * share;
                }
            }
        }
    }

    /// Gives each covered tile the median gain of the uncovered tiles around it.
    fn fill_covered(&mut self, channel: usize) {
        let (scales, gains) = (&mut self.scales.0[channel], &mut self.ratios[0]);
        let mut gather = |scales: &[f32], tiles: &mut dyn Iterator<Item = usize>| {
            let open = tiles.filter(|&tile| !self.covered[tile]);
            let count = gains.iter_mut().zip(open).map(|(gain, tile)| *gain = scales[tile]).count();
            quantile(&mut gains[..count], 0.5)
        };
        let overall = gather(scales, &mut (0..scales.len())).unwrap_or(self.overall[channel]);
        self.overall[channel] = overall;
        for tile in (0..scales.len()).filter(|&tile| self.covered[tile]) {
            scales[tile] = gather(scales, &mut self.tiles.around(tile, 1))
                .or_else(|| gather(scales, &mut self.tiles.around(tile, FAR_FILL_TILES)))
                .unwrap_or(overall);
        }
    }

    /// Marks as covered the tiles whose gain is far from that of tiles further off. They hold an object that
    /// has just arrived and is not known as a change yet.
    fn cover_outliers(&mut self, channel: usize) {
        let gains = &self.scales.0[channel];
        gather_neighbours(gains, self.tiles, OUTLIER_STEP_TILES, &mut self.ratios);
        median_of_nine(&self.ratios, &mut self.own);
        for ((covered, &gain), &wider) in self.covered.iter_mut().zip(gains).zip(&self.own) {
            *covered |= gain > OUTLIER_RATIO * wider || wider > OUTLIER_RATIO * gain;
        }
    }

    fn add_details(&mut self, channel: usize, max_change: f32) {
        let tiles = self.scales.0[channel].iter_mut().zip(&mut self.details.0[channel]).zip(&self.own);
        for ((scale, detail), own) in tiles {
            *detail += ((own / *scale - 1.0).clamp(-MAX_DETAIL_SHARE, MAX_DETAIL_SHARE) - *detail)
                .clamp(-max_change, max_change);
            *scale *= 1.0 + *detail;
        }
    }

    /// Writes `frame` as it would look in the reference's light, and the green scale of each cell.
    pub fn relight(&self, frame: &Colours, reference: &Colours, relit: &mut Colours, scales: &mut [f32]) {
        let columns = self.grid.columns;
        for y in 0..self.grid.rows {
            let (above, below, share) = nearest_tiles(y, self.grid.rows, self.tiles.rows);
            let row = y * columns..(y + 1) * columns;
            // Green goes last, so that its scale is the one left in `scales`.
            for channel in [0, 2, 1] {
                let stripe = |index: usize| &self.stripes.0[channel][index * columns..][..columns];
                relight_row(
                    [&frame.0[channel][row.clone()], &reference.0[channel][row.clone()]],
                    [stripe(above), stripe(below)],
                    share,
                    &mut relit.0[channel][row.clone()],
                    &mut scales[row.clone()],
                );
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn relight_row(
    pictures: [&[f32]; 2],
    stripes: [&[f32]; 2],
    share: f32,
    relit: &mut [f32],
    scales: &mut [f32],
) {
    let count = relit.len();
    let (frame, reference) = (&pictures[0][..count], &pictures[1][..count]);
    let (above, below, scales) = (&stripes[0][..count], &stripes[1][..count], &mut scales[..count]);
    for x in 0..count {
        let scale = above[x] + (below[x] - above[x]) * share;
        let (now, then) = (frame[x], reference[x]);
        let value = Light::scaled(now, scale);
        let clipped = (if value < then { now } else { then }) > CLIPPED_LEVEL;
        relit[x] = if clipped { then } else { value };
        scales[x] = scale;
    }
}

/// Lists, for each tile, its own value and those of the eight tiles `step` away.
fn gather_neighbours(values: &[f32], Grid { columns, rows }: Grid, step: usize, lists: &mut [Vec<f32>; 9]) {
    let shift = step.min(columns);
    for (slot, list) in lists.iter_mut().enumerate() {
        for (y, list) in list.chunks_exact_mut(columns).enumerate() {
            let from = (y + slot / 3 * step).checked_sub(step).filter(|&from| from < rows).unwrap_or(y);
            let row = &values[from * columns..][..columns];
            list.copy_from_slice(row);
            match slot % 3 {
                0 => list[shift..].copy_from_slice(&row[..columns - shift]),
                1 => list[..columns - shift].copy_from_slice(&row[shift..]),
                _ => {}
            }
        }
    }
}

/// The median at each position of nine equally long lists.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn median_of_nine(lists: &[Vec<f32>; 9], medians: &mut [f32]) {
    let low = |a: f32, b: f32| if a < b { a } else { b };
    let high = |a: f32, b: f32| if a > b { a } else { b };
    let middle = |a: f32, b: f32, c: f32| high(low(a, b), low(high(a, b), c));
    let count = medians.len();
    let three =
        |first: usize| (&lists[first][..count], &lists[first + 1][..count], &lists[first + 2][..count]);
    let threes = (three(0), three(3), three(6));
    for (at, median) in medians.iter_mut().enumerate() {
        let sorted = |(a, b, c): (&[f32], &[f32], &[f32])| {
            (low(low(a[at], b[at]), c[at]), middle(a[at], b[at], c[at]), high(high(a[at], b[at]), c[at]))
        };
        let (a, b, c) = (sorted(threes.0), sorted(threes.1), sorted(threes.2));
        *median = middle(high(high(a.0, b.0), c.0), middle(a.1, b.1, c.1), low(low(a.2, b.2), c.2));
    }
}
