//! Privacy masks: parts of the frame that are blacked out before anything else sees it.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use crate::bitmap::{Bitmap, Layout};
use crate::picture::Rect;

/// A feed's present masks. Its frames share them, so that a new mask also applies to frames taken earlier.
#[derive(Clone, Debug, Default)]
pub struct Masks(Arc<Mutex<Arc<[Rect]>>>);

impl Masks {
    pub(crate) fn set(&self, boxes: Vec<Rect>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = boxes.into();
    }

    pub(crate) fn get(&self) -> Arc<[Rect]> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The pixels that a box touches along one side, widened to whole pairs because YUV pairs share their colour.
fn span(start: f32, length: f32, size_px: usize) -> Range<usize> {
    let pairs = |edge: f32| f64::from(edge) * size_px as f64 / 2.0;
    let end = (2 * pairs(start + length).ceil() as usize).min(size_px);
    (2 * pairs(start).floor() as usize).min(end)..end
}

/// Blacks out `boxes`. Copies the pixels first if they are shared.
pub fn cover(bitmap: &mut Arc<Bitmap>, boxes: &[Rect]) {
    let shape = bitmap.shape();
    let (width, height) = (shape.width_px(), shape.height_px());
    for rect in boxes {
        let bytes = Arc::make_mut(bitmap).bytes_mut();
        let (columns, rows) = (span(rect.x, rect.width, width), span(rect.y, rect.height, height));
        match shape.layout() {
            Layout::Rgba => fill(bytes, 4 * width, &(4 * columns.start..4 * columns.end), rows, 0),
            Layout::Yuv420 { full_range, .. } => {
                let (luma, chroma) = bytes.split_at_mut(width * height);
                fill(luma, width, &columns, rows.clone(), if full_range { 0 } else { 16 });
                let half = |range: &Range<usize>| range.start / 2..range.end.div_ceil(2);
                for plane in chroma.chunks_exact_mut(chroma.len() / 2) {
                    fill(plane, width.div_ceil(2), &half(&columns), half(&rows), 128);
                }
            }
        }
    }
}

fn fill(plane: &mut [u8], stride: usize, columns: &Range<usize>, rows: Range<usize>, value: u8) {
    for row in rows {
        plane[row * stride..][columns.clone()].fill(value);
    }
}

/// Whether the picture outside the masks is one flat tone. The gate cannot tell, since it sees the masks'
/// edges as detail.
pub(crate) fn is_blank_around(bitmap: &Bitmap, boxes: &[Rect]) -> bool {
    /// Samples along each side.
    const POINTS: usize = 48;
    /// The most that flat samples may differ. It is above the sensor noise left in the mean of a few pixels.
    const FLAT_LEVELS: usize = 16;
    /// Each sample is the mean of this many pixels, to reduce noise.
    const RUN_PX: usize = 8;
    let shape = bitmap.shape();
    let (width, height) = (shape.width_px(), shape.height_px());
    // Green stands in for luma.
    let (step, offset) = if shape.layout() == Layout::Rgba { (4, 1) } else { (1, 0) };
    let hidden: Vec<_> = boxes
        .iter()
        .map(|rect| (span(rect.x, rect.width, width), span(rect.y, rect.height, height)))
        .collect();
    let (mut least, mut most) = (usize::MAX, 0);
    for point in 0..POINTS * POINTS {
        let (x, y) = (point % POINTS * width / POINTS, point / POINTS * height / POINTS);
        let run = x..(x + RUN_PX).min(width);
        if hidden
            .iter()
            .any(|(columns, rows)| rows.contains(&y) && run.start < columns.end && columns.start < run.end)
        {
            continue;
        }
        let sum: usize =
            run.clone().map(|x| usize::from(bitmap.bytes()[(y * width + x) * step + offset])).sum();
        (least, most) = (least.min(sum / run.len()), most.max(sum / run.len()));
        if most - least > FLAT_LEVELS {
            return false;
        }
    }
    true
}
