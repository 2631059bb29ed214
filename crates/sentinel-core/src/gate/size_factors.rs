//! Lowers the minimum size of a change inside small regions, which are drawn to watch small things such as
//! one LED.

use super::grid::{Grid, Patch};

/// A region up to this share of the frame is small. A higher value would let specks wake ordinary regions.
const SMALL_REGION_SHARE: f32 = 0.06;
/// A small region's factor starts from this, and grows with its area.
const BASE_FACTOR: f32 = 0.15;
/// How fast the factor grows with the region's share of the frame, since a larger region holds more specks.
const FACTOR_PER_SHARE: f32 = 4.0;
/// The lowest factor. It brings a camera's minimum of five cells down to one.
const MIN_FACTOR: f32 = 0.2;

/// The factor that multiplies every minimum size inside `region`.
pub fn size_factor(region: Patch, grid: Grid) -> f32 {
    let share = region.area() as f32 / grid.cells() as f32;
    if share > SMALL_REGION_SHARE { 1.0 } else { (BASE_FACTOR + FACTOR_PER_SHARE * share).max(MIN_FACTOR) }
}

/// For each cell, the lowest [`size_factor`] of the regions that cover it.
pub struct SizeFactors {
    grid: Grid,
    factors: Vec<f32>,
}

impl SizeFactors {
    pub fn new(grid: Grid) -> Self {
        Self { grid, factors: vec![1.0; grid.cells()] }
    }

    pub fn set_regions(&mut self, regions: impl Iterator<Item = Patch>) {
        self.factors.fill(1.0);
        for region in regions {
            let factor = size_factor(region, self.grid);
            for cell in self.grid.cells_in(region).take_while(|_| factor < 1.0) {
                self.factors[cell] = self.factors[cell].min(factor);
            }
        }
    }

    /// The factor at the middle of `patch`.
    pub fn at(&self, patch: Patch) -> f32 {
        self.factors[(patch.top + patch.height() / 2) * self.grid.columns + patch.left + patch.width() / 2]
    }
}
