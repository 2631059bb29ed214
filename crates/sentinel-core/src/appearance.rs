//! A short description of a picture's colours and layout. Pictures that look alike get descriptions that are
//! close together, by Euclidean distance.

use std::f32::consts::TAU;

use crate::picture::{Picture, Pixels, Rect};

const HUES: usize = 12;
const BRIGHTNESSES: usize = 6;
const COLUMNS: usize = 12;
const ROWS: usize = 8;
/// Each cell of the layout is sampled at this many points across and down, whatever the picture's size.
const POINTS_PER_SIDE: usize = 10;
/// The chroma at which a point begins to count as coloured, and at which it counts fully: once for any tint, and
/// once for a vivid colour. The ramps keep noise from moving points in and out.
const CHROMA_RAMPS: [(f32, f32); 2] = [(6.6, 15.4), (20.0, 37.0)];
/// Added to a share before its square root, so that a few stray points of a rare colour count for little.
const NOISE_SHARE: f32 = 0.0002;
/// Brightness and layout change with every shadow and every step, so they count for less than colour.
const BRIGHTNESS_WEIGHT: f32 = 0.25;
const LAYOUT_WEIGHT: f32 = 0.035;

/// Luma from 0 to 1, and the two chroma values around 0 on video's 8-bit scale.
fn colour_at(pixels: Pixels<'_>, column: usize, row: usize) -> [f32; 3] {
    let (plane, red_offset) = match pixels {
        Pixels::Yuv420 { y, u, v } => {
            return [
                f32::from(y.bytes[row * y.stride + column]) / 255.0,
                f32::from(u.bytes[row / 2 * u.stride + column / 2]) - 128.0,
                f32::from(v.bytes[row / 2 * v.stride + column / 2]) - 128.0,
            ];
        }
        Pixels::Rgba(plane) => (plane, 0),
        Pixels::Bgra(plane) => (plane, 2),
    };
    let channel = |offset: usize| f32::from(plane.bytes[row * plane.stride + 4 * column + offset]);
    let (red, green, blue) = (channel(red_offset), channel(1), channel(2 - red_offset));
    let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    [luma / 255.0, 0.496 * (blue - luma), 0.627 * (red - luma)]
}

/// Shares `weight` between the two bins around `position`. The last bin is next to the first.
fn add_between(bins: &mut [f32], position: f32, weight: f32) {
    let (lower, upper_share) = (position as usize, position.fract());
    bins[lower % bins.len()] += weight * (1.0 - upper_share);
    bins[(lower + 1) % bins.len()] += weight * upper_share;
}

/// Describes the part of `picture` within `bounds`: its shares of each hue and brightness, then its layout.
///
/// Shares are given as square roots, so that a small patch of a new colour outweighs more of a common one.
pub fn describe(picture: &Picture<'_>, bounds: Rect) -> Vec<f32> {
    let (across, down) = (COLUMNS * POINTS_PER_SIDE, ROWS * POINTS_PER_SIDE);
    let pixel = |start: f32, length: f32, point: usize, points: usize, side_px: usize| {
        let fraction = start + length * (point as f32 + 0.5) / points as f32;
        ((fraction * side_px as f32) as usize).min(side_px - 1)
    };
    let mut hues = [[0.0; HUES]; CHROMA_RAMPS.len()];
    let mut brightnesses = [0.0; BRIGHTNESSES];
    let mut layout = [0.0; COLUMNS * ROWS];
    for y in 0..down {
        let row = pixel(bounds.y, bounds.height, y, down, picture.height_px);
        for x in 0..across {
            let column = pixel(bounds.x, bounds.width, x, across, picture.width_px);
            let [luma, u, v] = colour_at(picture.pixels, column, row);
            add_between(&mut brightnesses, luma * (BRIGHTNESSES - 1) as f32, 1.0);
            layout[y / POINTS_PER_SIDE * COLUMNS + x / POINTS_PER_SIDE] += luma;
            let chroma = (u * u + v * v).sqrt();
            if chroma > CHROMA_RAMPS[0].0 {
                let hue = (v.atan2(u) / TAU + 1.0) * HUES as f32;
                for (bins, (low, high)) in hues.iter_mut().zip(CHROMA_RAMPS) {
                    add_between(bins, hue, ((chroma - low) / (high - low)).clamp(0.0, 1.0));
                }
            }
        }
    }
    let root_share = |count: &f32| (count / (across * down) as f32 + NOISE_SHARE).sqrt();
    // The layout is relative to its mean, so that a camera's exposure does not change it.
    let mean = layout.iter().sum::<f32>() / layout.len() as f32;
    let cell_points = (POINTS_PER_SIDE * POINTS_PER_SIDE) as f32;
    (hues.as_flattened().iter().map(root_share))
        .chain(brightnesses.iter().map(|count| BRIGHTNESS_WEIGHT * root_share(count)))
        .chain(layout.iter().map(|sum| LAYOUT_WEIGHT * (sum - mean) / cell_points))
        .collect()
}
