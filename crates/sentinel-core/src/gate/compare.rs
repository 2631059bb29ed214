//! The cell-by-cell comparison that every frame goes through.

use multiversion::multiversion;

use super::grid::{Colours, Grid, distance, larger};

/// The cell differs from the reference by more than its limit.
pub const DIFFERS: u8 = 1;
/// The cell differs by more than its limit from its colour at its last step.
pub const STEPS: u8 = 2;

/// Correcting a brighter frame scales its noise down, but the tolerance follows only to this factor, because
/// the reference's own noise stays.
pub const MIN_NOISE_SCALE_FACTOR: f32 = 0.6;
/// The share of a cell's level that counts like contrast in the allowance for relighting. Without it, bright
/// plain surfaces would wake when the light changes.
const RELIGHTING_LEVEL_SHARE: f32 = 0.25;

/// How much a cell may differ and still count as unchanged. The three parts add up to its limit.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// Grey levels before lighting correction: the noise, and a floor.
    pub levels: f32,
    /// A share of the contrast around the cell: edges are never quite repeatable.
    pub contrast: f32,
    /// A share of the cell's contrast and level for each unit of relighting, which is never exact.
    pub relighting: f32,
}

/// Computes each cell's limit, in the reference's light, from its lighting scale, contrast and level.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn set_limits(
    tolerance: Tolerance,
    scales: &[f32],
    contrast: &[f32],
    levels: &[f32],
    limits: &mut [f32],
) {
    for (((limit, &scale), &contrast), &level) in limits.iter_mut().zip(scales).zip(contrast).zip(levels) {
        let relit_by = (scale - 1.0).abs() / larger(scale, 1.0);
        *limit = tolerance.levels * larger(scale, MIN_NOISE_SCALE_FACTOR)
            + tolerance.contrast * contrast
            + tolerance.relighting * relit_by * (contrast + RELIGHTING_LEVEL_SHARE * level);
    }
}

/// Sets [`DIFFERS`] and [`STEPS`] for each cell.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn flag(frame: [&[f32]; 3], reference: [&[f32]; 3], held: [&[f32]; 3], limits: &[f32], flags: &mut [u8]) {
    let count = flags.len();
    let (frame, reference, held) = (cut(frame, count), cut(reference, count), cut(held, count));
    let limits = &limits[..count];
    for cell in 0..count {
        let at = |planes: [&[f32]; 3]| [planes[0][cell], planes[1][cell], planes[2][cell]];
        let differs = distance(at(frame), at(reference)) > limits[cell];
        let steps = distance(at(frame), at(held)) > limits[cell];
        flags[cell] = (u8::from(differs) * DIFFERS) | (u8::from(steps) * STEPS);
    }
}

/// Cuts planes to one known length, so that loops over them need no bounds checks.
#[inline]
fn cut(planes: [&[f32]; 3], count: usize) -> [&[f32]; 3] {
    [&planes[0][..count], &planes[1][..count], &planes[2][..count]]
}

/// Whether two stretches of colours are equal to the bit.
#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn same(one: [&[f32]; 3], other: [&[f32]; 3]) -> bool {
    let mut unlike = 0;
    for (one, other) in one.into_iter().zip(other) {
        unlike |= one.iter().zip(other).fold(0, |bits, (a, b)| bits | (a.to_bits() ^ b.to_bits()));
    }
    unlike == 0
}

/// Lists the cells that have any flag, skipping empty stretches a word at a time.
pub fn list_flagged(flags: &[u8], cells: &mut Vec<u32>) {
    cells.clear();
    for (index, stretch) in flags.chunks(16).enumerate() {
        if stretch != [0; 16] {
            let flagged = stretch.iter().enumerate().filter(|(_, flags)| **flags != 0);
            cells.extend(flagged.map(|(at, _)| (index * 16 + at) as u32));
        }
    }
}

/// The largest distance from a cell's colour to those of its four neighbours.
pub fn contrast_at(colours: &Colours, grid: Grid, cell: usize) -> f32 {
    let own = colours.get(cell);
    grid.beside(cell, 1).into_iter().fold(0.0, |most, other| larger(most, distance(own, colours.get(other))))
}
