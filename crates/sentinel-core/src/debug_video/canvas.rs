//! One frame of the debug video.

use crate::bitmap::{Bitmap, Shape};
use crate::failure::Failure;
use crate::gate::{CellState, Overlay, Phase};
use crate::photo::Rgba;
use crate::picture::Rect;

type Pixel = [u8; 4];

const CHANGED: Pixel = [255, 0, 0, 255];
const RESTLESS: Pixel = [0, 90, 255, 255];
const MOVING: Pixel = [255, 230, 0, 255];
const SETTLED: Pixel = [0, 255, 0, 255];
const OUTLINE_PX: usize = 4;
/// Large enough to show single cells, and small enough to encode as fast as they come.
const SHORTEST_LONG_SIDE_PX: usize = 640;
const LONGEST_SIDE_PX: usize = 1280;

/// The video's frame. Its size is fixed, so a later picture of another shape fills only part of it.
pub(super) struct Canvas {
    pub width_px: usize,
    pub height_px: usize,
    pixels: Vec<Pixel>,
    /// The size of the latest picture, which lies at the top left.
    picture_px: (usize, usize),
}

impl Canvas {
    pub fn for_shape(shape: Shape) -> Self {
        let long_px = shape.width_px().max(shape.height_px());
        let wanted_px = long_px.clamp(SHORTEST_LONG_SIDE_PX, LONGEST_SIDE_PX);
        // Encoders need even sides.
        let scaled = |side_px: usize| (side_px * wanted_px).div_ceil(long_px).next_multiple_of(2);
        let (width_px, height_px) = (scaled(shape.width_px()), scaled(shape.height_px()));
        let pixels = vec![[0; 4]; width_px * height_px];
        Self { width_px, height_px, pixels, picture_px: (width_px, height_px) }
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Starts afresh with a picture, tinted by the state of each cell.
    pub fn show(&mut self, bitmap: &Bitmap, overlay: Overlay) -> Result<(), Failure> {
        let picture = Rgba::cropped(bitmap, Rect::WHOLE).fitted(self.width_px, self.height_px)?;
        self.picture_px = (picture.width_px, picture.height_px);
        self.pixels.fill([0; 4]);
        let sources = picture.bytes.as_chunks::<4>().0.chunks_exact(picture.width_px);
        for (y, (line, source)) in self.pixels.chunks_exact_mut(self.width_px).zip(sources).enumerate() {
            let first_cell = y * overlay.rows / picture.height_px * overlay.columns;
            for (x, (pixel, &plain)) in line.iter_mut().zip(source).enumerate() {
                *pixel = match overlay.cells.get(first_cell + x * overlay.columns / picture.width_px) {
                    Some(CellState::Changed) => tinted(plain, CHANGED),
                    Some(CellState::Restless) => tinted(plain, RESTLESS),
                    Some(CellState::Quiet) | None => plain,
                };
            }
        }
        Ok(())
    }

    /// Draws around `bounds`, so that a small change is not hidden by its own box.
    pub fn outline(&mut self, bounds: Rect, phase: Phase) {
        let edges = |start: f32, length: f32, side_px: usize| {
            let pixel = |fraction: f32| (fraction * side_px as f32).round() as usize;
            pixel(start).saturating_sub(OUTLINE_PX)..(pixel(start + length) + OUTLINE_PX).min(side_px)
        };
        let columns = edges(bounds.x, bounds.width, self.picture_px.0);
        let rows = edges(bounds.y, bounds.height, self.picture_px.1);
        for y in rows.clone() {
            for x in columns.clone() {
                let inset =
                    (x - columns.start).min(columns.end - 1 - x).min(y - rows.start).min(rows.end - 1 - y);
                if inset < OUTLINE_PX {
                    self.pixels[y * self.width_px + x] =
                        if phase == Phase::Moving { MOVING } else { SETTLED };
                }
            }
        }
    }
}

fn tinted(pixel: Pixel, tint: Pixel) -> Pixel {
    std::array::from_fn(|channel| pixel[channel].midpoint(tint[channel]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bitmap::Layout;

    const GREY: Pixel = [100, 100, 100, 255];
    const NO_CELLS: Overlay = Overlay { columns: 0, rows: 0, cells: &[] };

    fn grey(width_px: usize, height_px: usize) -> Bitmap {
        Bitmap::new(Shape::new(width_px, height_px, Layout::Rgba).unwrap(), GREY.repeat(width_px * height_px))
    }

    #[test]
    fn cells_and_boxes_land_on_their_part_of_the_picture() {
        let bitmap = grey(640, 360);
        let mut canvas = Canvas::for_shape(bitmap.shape());
        let cells = [CellState::Quiet, CellState::Changed, CellState::Restless, CellState::Quiet];
        canvas.show(&bitmap, Overlay { columns: 2, rows: 2, cells: &cells }).unwrap();
        canvas.outline(Rect { x: 0.75, y: 0.75, width: 0.25, height: 0.25 }, Phase::Settled);
        let at = |x: usize, y: usize| canvas.pixels[y * 640 + x];
        assert_eq!([at(319, 179), at(320, 179)], [GREY, [177, 50, 50, 255]]);
        assert_eq!([at(319, 180), at(320, 180)], [[50, 95, 177, 255], GREY]);
        assert_eq!([at(475, 300), at(476, 300), at(480, 300), at(639, 359)], [GREY, SETTLED, GREY, SETTLED]);
    }

    #[test]
    fn any_picture_fits_the_canvas_of_any_other() {
        let sizes = [(1, 1), (427, 241), (360, 640), (3000, 1), (1, 3000), (1920, 1080)];
        for (width_px, height_px) in sizes {
            let mut canvas = Canvas::for_shape(grey(width_px, height_px).shape());
            assert_eq!((canvas.width_px % 2, canvas.height_px % 2), (0, 0));
            for (width_px, height_px) in sizes {
                canvas.show(&grey(width_px, height_px), NO_CELLS).unwrap();
                assert_eq!(canvas.pixels[0], GREY);
                canvas.outline(Rect::WHOLE, Phase::Moving);
                assert_eq!(canvas.pixels[0], MOVING);
            }
        }
    }
}
