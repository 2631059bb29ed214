//! The working copy from which a photo is made: cropped, in RGB, and resized.

use std::ops::Range;

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use crate::bitmap::{Bitmap, Layout, Matrix};
use crate::failure::Failure;
use crate::picture::{Pixels, Rect};

pub(crate) struct Rgba {
    pub width_px: usize,
    pub height_px: usize,
    pub bytes: Vec<u8>,
}

impl Rgba {
    pub fn cropped(bitmap: &Bitmap, crop: Rect) -> Self {
        let picture = bitmap.picture();
        let columns = span(crop.x, crop.width, picture.width_px);
        let rows = span(crop.y, crop.height, picture.height_px);
        let (width_px, height_px) = (columns.len(), rows.len());
        let mut bytes = vec![0; 4 * width_px * height_px];
        let lines = rows.zip(bytes.chunks_exact_mut(4 * width_px));
        if let (Pixels::Yuv420 { y, u, v }, Layout::Yuv420 { matrix, full_range }) =
            (picture.pixels, bitmap.shape().layout())
        {
            let weights = Weights::new(matrix, full_range);
            for (row, line) in lines {
                let luma = &y.bytes[row * y.stride..];
                let (blue, red) = (&u.bytes[row / 2 * u.stride..], &v.bytes[row / 2 * v.stride..]);
                for (column, pixel) in columns.clone().zip(line.as_chunks_mut::<4>().0) {
                    *pixel = weights.rgba(luma[column], blue[column / 2], red[column / 2]);
                }
            }
        } else {
            for (row, line) in lines {
                let start = 4 * (row * picture.width_px + columns.start);
                line.copy_from_slice(&bitmap.bytes()[start..start + line.len()]);
            }
        }
        Self { width_px, height_px, bytes }
    }

    /// Shrunk, if need be, to fit the given size.
    pub fn within(self, width_px: usize, height_px: usize) -> Result<Self, Failure> {
        if self.width_px <= width_px && self.height_px <= height_px {
            return Ok(self);
        }
        self.fitted(width_px, height_px)
    }

    /// Shrunk or enlarged, in proportion, until it just fits the given size.
    pub fn fitted(&self, width_px: usize, height_px: usize) -> Result<Self, Failure> {
        let scale = (width_px as f64 / self.width_px as f64).min(height_px as f64 / self.height_px as f64);
        let scaled = |side_px: usize| ((side_px as f64 * scale).round() as usize).max(1);
        self.stretched(scaled(self.width_px), scaled(self.height_px))
    }

    pub fn stretched(&self, width_px: usize, height_px: usize) -> Result<Self, Failure> {
        let source = ImageRef::new(self.width_px as u32, self.height_px as u32, &self.bytes, PixelType::U8x4)
            .map_err(Failure::internal)?;
        let mut target = Image::new(width_px as u32, height_px as u32, PixelType::U8x4);
        let options =
            ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom)).use_alpha(false);
        Resizer::new().resize(&source, &mut target, &options).map_err(Failure::internal)?;
        Ok(Self { width_px, height_px, bytes: target.into_vec() })
    }

    /// `part` must fit.
    pub fn paste(&mut self, part: &Self, left_px: usize, top_px: usize) {
        for (row, line) in part.bytes.chunks_exact(4 * part.width_px).enumerate() {
            let start = 4 * ((top_px + row) * self.width_px + left_px);
            self.bytes[start..start + line.len()].copy_from_slice(line);
        }
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.bytes.as_chunks::<4>().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect()
    }
}

/// The pixels that a start and a length, both in fractions, cover: at least one.
fn span(start: f32, length: f32, side_px: usize) -> Range<usize> {
    let pixel = |fraction: f32| (f64::from(fraction) * side_px as f64).round() as usize;
    let first = pixel(start).min(side_px - 1);
    first..pixel(start + length).clamp(first + 1, side_px)
}

/// The YUV to RGB matrix, with 16 fractional bits.
pub(crate) struct Weights {
    black: i32,
    luma: i32,
    red_from_v: i32,
    green_from_u: i32,
    green_from_v: i32,
    blue_from_u: i32,
}

impl Weights {
    pub fn new(matrix: Matrix, full_range: bool) -> Self {
        let (red, blue) = match matrix {
            Matrix::Bt601 => (0.299, 0.114),
            Matrix::Bt709 => (0.2126, 0.0722),
            Matrix::Bt2020 => (0.2627, 0.0593),
        };
        let green = 1.0 - red - blue;
        let (black, luma, chroma) =
            if full_range { (0, 1.0, 2.0) } else { (16, 255.0 / 219.0, 255.0 / 112.0) };
        let fixed = |weight: f64| (weight * 65536.0).round() as i32;
        Self {
            black,
            luma: fixed(luma),
            red_from_v: fixed(chroma * (1.0 - red)),
            green_from_u: fixed(chroma * (1.0 - blue) * blue / green),
            green_from_v: fixed(chroma * (1.0 - red) * red / green),
            blue_from_u: fixed(chroma * (1.0 - blue)),
        }
    }

    pub fn rgba(&self, y: u8, u: u8, v: u8) -> [u8; 4] {
        let luma = (i32::from(y) - self.black) * self.luma + (1 << 15);
        let (u, v) = (i32::from(u) - 128, i32::from(v) - 128);
        let channel = |chroma: i32| ((luma + chroma) >> 16).clamp(0, 255) as u8;
        [
            channel(self.red_from_v * v),
            channel(-self.green_from_u * u - self.green_from_v * v),
            channel(self.blue_from_u * u),
            255,
        ]
    }
}
