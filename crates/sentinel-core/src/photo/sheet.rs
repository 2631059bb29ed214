//! Several pictures as one, for models that take a single image.

use super::rgba::Rgba;
use super::{Options, decode_still, encode_jpeg};
use crate::bitmap::{Layout, Shape};
use crate::failure::{Code, Failure};
use crate::picture::Rect;

/// Lays `images` out in reading order as one JPEG. Cells have the first image's proportions; the
/// others are centred in theirs, on black.
///
/// # Errors
/// When there are no images, one cannot be read, or the sheet would be past the limits.
pub fn compose_sheet(images: &[Vec<u8>], columns: usize, cell_width_px: usize) -> Result<Vec<u8>, Failure> {
    if images.is_empty() || columns == 0 || cell_width_px == 0 {
        return Err(Failure::new(Code::Invalid, "A sheet needs at least one picture, column and pixel."));
    }
    let decode = |bytes: &[u8]| decode_still(bytes).map(|bitmap| Rgba::cropped(&bitmap, Rect::WHOLE));
    let first = decode(&images[0])?;
    let cell_height_px = (cell_width_px.saturating_mul(first.height_px) / first.width_px).max(1);
    let columns = columns.min(images.len());
    let width_px = cell_width_px.saturating_mul(columns);
    let height_px = cell_height_px.saturating_mul(images.len().div_ceil(columns));
    let bytes = vec![0; Shape::new(width_px, height_px, Layout::Rgba)?.byte_count()];
    let mut sheet = Rgba { width_px, height_px, bytes };

    let pictures = std::iter::once(Ok(first)).chain(images[1..].iter().map(|bytes| decode(bytes)));
    for (index, picture) in pictures.enumerate() {
        let cell = picture?.fitted(cell_width_px, cell_height_px)?;
        let left = index % columns * cell_width_px + (cell_width_px - cell.width_px) / 2;
        let top = index / columns * cell_height_px + (cell_height_px - cell.height_px) / 2;
        sheet.paste(&cell, left, top);
    }
    encode_jpeg(&sheet, Options::default().quality)
}
