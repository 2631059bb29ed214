//! Somebody who draws a small region cares about smaller things, such as one LED.

use super::grid::{Grid, Patch};

/// What every least size is multiplied by inside `region`.
pub fn size_factor(region: Patch, grid: Grid) -> f32 {
    let share = region.area() as f32 / grid.cells() as f32;
    if share > 0.06 { 1.0 } else { (0.15 + 4.0 * share).max(0.2) }
}

/// The least [`size_factor`] of the regions over each cell.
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
