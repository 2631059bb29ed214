//! Halves a bitmap in its own colour space, which is much cheaper than the resize used for photos.

use crate::bitmap::{Bitmap, Layout, Shape};
use crate::failure::Failure;

/// Odd sides are rounded up.
pub(super) fn halved(bitmap: &Bitmap) -> Result<Bitmap, Failure> {
    let (width, height) = (bitmap.shape().width_px(), bitmap.shape().height_px());
    let shape = Shape::new(width.div_ceil(2), height.div_ceil(2), bitmap.shape().layout())?;
    let mut bytes = Vec::with_capacity(shape.byte_count());
    if shape.layout() == Layout::Rgba {
        halve_plane::<4>(bitmap.bytes(), width, &mut bytes);
    } else {
        let (luma, chroma) = bitmap.bytes().split_at(width * height);
        halve_plane::<1>(luma, width, &mut bytes);
        for plane in chroma.chunks_exact(chroma.len() / 2) {
            halve_plane::<1>(plane, width.div_ceil(2), &mut bytes);
        }
    }
    Ok(Bitmap::new(shape, bytes))
}

fn halve_plane<const CHANNELS: usize>(plane: &[u8], width: usize, halved: &mut Vec<u8>) {
    for rows in plane.as_chunks::<CHANNELS>().0.chunks(2 * width) {
        let (upper, odd) = rows[..width].as_chunks::<2>();
        let lower = rows[rows.len() - width..].as_chunks::<2>().0;
        let start = halved.len();
        halved.resize(start + upper.len() * CHANNELS, 0);
        let means = halved[start..].as_chunks_mut::<CHANNELS>().0;
        for (mean, (above, below)) in means.iter_mut().zip(upper.iter().zip(lower)) {
            *mean = std::array::from_fn(|channel| {
                let sum = |[left, right]: &[[u8; CHANNELS]; 2]| {
                    u16::from(left[channel]) + u16::from(right[channel])
                };
                ((sum(above) + sum(below) + 2) / 4) as u8
            });
        }
        halved.extend(odd.iter().flatten());
    }
}
