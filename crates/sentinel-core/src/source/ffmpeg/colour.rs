//! Turns HDR and wide-gamut frames into ordinary ones, which they would otherwise pass for with dull, brownish colours.
//!
//! ffmpeg's own filter for this needs a library that many builds lack, and would have to be chosen before the first
//! frame has said what its colours are.

use crate::bitmap::{Bitmap, Layout, Matrix, Shape};
use crate::photo::Weights;

/// How a signal's level stands for light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Transfer {
    #[default]
    Standard,
    /// Hybrid log-gamma, which phones record.
    Hlg,
    /// The perceptual quantiser of HDR10.
    Pq,
}

/// Which red, green and blue the signal is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Primaries {
    #[default]
    Bt709,
    DisplayP3,
    Bt2020,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Colours {
    pub transfer: Transfer,
    pub primaries: Primaries,
}

/// How bright a white sheet is in HDR, by ITU-R BT.2408.
const WHITE_NITS: f32 = 203.0;
const GAMMA: f32 = 2.4;
/// In HDR, light above this share of white is compressed, so that highlights keep some detail.
const KNEE: f32 = 0.6;
const LEVEL_STEPS: usize = 1024;

impl Transfer {
    /// The light for a level from 0 to 1, where white is 1. The constants are those of ITU-R BT.2100.
    fn light(self, level: f32) -> f32 {
        match self {
            Self::Standard => level.powf(GAMMA),
            Self::Hlg => {
                let scene = if level <= 0.5 {
                    level * level / 3.0
                } else {
                    (((level - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
                };
                scene.powf(1.2) * 1000.0 / WHITE_NITS
            }
            Self::Pq => {
                let power = level.powf(1.0 / 78.843_75);
                let ratio = (power - 0.835_937_5).max(0.0) / (18.851_563 - 18.6875 * power);
                ratio.powf(1.0 / 0.159_301_76) * 10_000.0 / WHITE_NITS
            }
        }
    }
}

impl Primaries {
    fn to_bt709(self) -> [[f32; 3]; 3] {
        match self {
            Self::Bt709 => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::DisplayP3 => [[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0982]],
            Self::Bt2020 => {
                [[1.6605, -0.5876, -0.0729], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1188]]
            }
        }
    }
}

struct Conversion {
    lights: [f32; 256],
    mix: [[f32; 3]; 3],
    knee: f32,
    /// From 0 to 255, by the square root of the light, which gives the shadows enough steps.
    levels: [f32; LEVEL_STEPS + 1],
}

impl Conversion {
    fn new(Colours { transfer, primaries }: Colours) -> Self {
        Self {
            lights: std::array::from_fn(|level| transfer.light(level as f32 / 255.0)),
            mix: primaries.to_bt709(),
            knee: if transfer == Transfer::Standard { 1.0 } else { KNEE },
            levels: std::array::from_fn(|step| 255.0 * (step as f32 / LEVEL_STEPS as f32).powf(2.0 / GAMMA)),
        }
    }

    fn rgb(&self, [red, green, blue, _]: [u8; 4]) -> [f32; 3] {
        let [red, green, blue] = [red, green, blue].map(|level| self.lights[usize::from(level)]);
        let light = self.mix.map(|row| (row[0] * red + row[1] * green + row[2] * blue).max(0.0));
        // All three are scaled alike, which keeps the hue.
        let peak = light[0].max(light[1]).max(light[2]);
        let (over, room) = (peak - self.knee, 1.0 - self.knee);
        let scale = if over > 0.0 { (self.knee + room * over / (over + room)) / peak } else { 1.0 };
        light.map(|light| {
            self.levels[(((light * scale).sqrt() * LEVEL_STEPS as f32) as usize).min(LEVEL_STEPS)]
        })
    }
}

/// `bitmap` in the colours of an ordinary screen.
pub(super) fn to_standard(bitmap: Bitmap, colours: Colours) -> Bitmap {
    let shape = bitmap.shape();
    let (width_px, height_px) = (shape.width_px(), shape.height_px());
    let standard =
        Shape::new(width_px, height_px, Layout::Yuv420 { matrix: Matrix::Bt709, full_range: true });
    let (Layout::Yuv420 { matrix, full_range }, Ok(standard), false) =
        (shape.layout(), standard, colours == Colours::default())
    else {
        return bitmap;
    };
    let (weights, conversion) = (Weights::new(matrix, full_range), Conversion::new(colours));
    let mut bytes = bitmap.into_bytes();
    let (luma, chroma) = bytes.split_at_mut(width_px * height_px);
    let (blues, reds) = chroma.split_at_mut(chroma.len() / 2);
    let stride = width_px.div_ceil(2);
    for (index, (u, v)) in blues.iter_mut().zip(reds).enumerate() {
        let (left, top) = (2 * (index % stride), 2 * (index / stride));
        let (mut blue_sum, mut red_sum, mut count) = (0.0, 0.0, 0.0);
        for row in top..(top + 2).min(height_px) {
            for y in &mut luma[row * width_px..][left..(left + 2).min(width_px)] {
                let [red, green, blue] = conversion.rgb(weights.rgba(*y, *u, *v));
                let level = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
                *y = (level + 0.5) as u8;
                (blue_sum, red_sum, count) = (blue_sum + blue - level, red_sum + red - level, count + 1.0);
            }
        }
        *u = (128.5 + blue_sum / count / 1.8556) as u8;
        *v = (128.5 + red_sum / count / 1.5748) as u8;
    }
    Bitmap::new(standard, bytes)
}
