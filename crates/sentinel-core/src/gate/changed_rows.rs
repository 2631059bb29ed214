//! Finds the rows of cells in which a screen has changed, without reading all of it.
//!
//! Each frame hashes every fourth row of pixels, starting one row further down each time. So anything four
//! pixels tall shows at once, and the thinnest line within four frames.

use std::ops::Range;

use multiversion::multiversion;

use crate::picture::{Picture, Pixels, Plane};

/// One row of pixels in this many is checked. A larger step reads less, but finds thin lines later.
const ROW_STEP: usize = 4;
/// A row is hashed in this many independent lanes, so that the loop can be vectorised.
pub const LANES: usize = 32;

#[derive(Default)]
pub struct ChangedRows {
    /// For each plane, a digest of each row as it was when last averaged.
    digests: [Vec<u32>; 3],
    first_row: usize,
    /// For each row of cells, whether it must be averaged again.
    pub stale: Vec<bool>,
}

/// Each plane, with the bytes in a row and the number of rows.
fn planes<'a>(picture: &Picture<'a>) -> impl Iterator<Item = (Plane<'a>, usize, usize)> {
    let (width, height) = (picture.width_px, picture.height_px);
    let half = |plane| Some((plane, width.div_ceil(2), height.div_ceil(2)));
    let planes = match picture.pixels {
        Pixels::Yuv420 { y, u, v } => [Some((y, width, height)), half(u), half(v)],
        Pixels::Bgra(plane) | Pixels::Rgba(plane) => [Some((plane, 4 * width, height)), None, None],
    };
    planes.into_iter().flatten()
}

/// The rows of pixels that belong to row `band` of a grid with `bands` rows.
fn rows_of(band: usize, bands: usize, height: usize) -> Range<usize> {
    band * height / bands..(band + 1) * height / bands
}

impl ChangedRows {
    pub fn resize(&mut self, height_px: usize, bands: usize) {
        self.digests.iter_mut().for_each(|digests| digests.resize(height_px, 0));
        self.stale.resize(bands, true);
    }

    /// Updates [`Self::stale`]. With `all`, every row is stale and nothing is hashed.
    pub fn check(&mut self, picture: &Picture, all: bool) {
        self.first_row = (self.first_row + 1) % ROW_STEP;
        self.stale.fill(all);
        let bands = self.stale.len();
        let digest_of =
            |plane: Plane, bytes: usize, y: usize| digest(&plane.bytes[y * plane.stride..][..bytes]);
        for ((plane, bytes, height), digests) in planes(picture).zip(&self.digests).filter(|_| !all) {
            for y in (self.first_row..height)
                .step_by(ROW_STEP)
                .filter(|&y| digest_of(plane, bytes, y) != digests[y])
            {
                // The change may reach as far as the next rows checked, and cells overlap a little.
                let last = ((y + ROW_STEP + 1) * bands / height).min(bands - 1);
                self.stale[y.saturating_sub(ROW_STEP) * bands / height..=last].fill(true);
            }
        }
    }

    /// Stores the digests of grid row `band`. Call it just after averaging, while the pixels are in the
    /// cache.
    pub fn remember(&mut self, picture: &Picture, band: usize) {
        for ((plane, bytes, height), digests) in planes(picture).zip(&mut self.digests) {
            for y in rows_of(band, self.stale.len(), height) {
                digests[y] = digest(&plane.bytes[y * plane.stride..][..bytes]);
            }
        }
    }
}

/// One step of the hash. For a given `state`, different words give different results.
#[inline]
pub fn mix(state: u32, word: u32) -> u32 {
    (state ^ word).wrapping_mul(0x9e37_79b1).rotate_left(15)
}

#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
pub fn digest(row: &[u8]) -> u32 {
    let (blocks, rest) = row.as_chunks::<{ 4 * LANES }>();
    let mut last = [0; 4 * LANES];
    last[..rest.len()].copy_from_slice(rest);
    let mut lanes: [u32; LANES] = std::array::from_fn(|lane| lane as u32);
    for block in blocks.iter().chain([&last]) {
        for (lane, &word) in lanes.iter_mut().zip(block.as_chunks().0) {
            *lane = mix(*lane, u32::from_le_bytes(word));
        }
    }
    lanes.into_iter().fold(0, |total, lane| total.wrapping_add(mix(lane, 0)))
}
