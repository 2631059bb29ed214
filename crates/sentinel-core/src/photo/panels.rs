//! An alert's photo: one picture or several, with labels and marks.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::rgba::Rgba;
use super::{Options, decode_still, encode_jpeg};
use crate::act::{THUMBNAIL_SIDE, Thumbnail};
use crate::failure::{Code, Failure};
use crate::picture::Rect;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const YELLOW: [u8; 4] = [255, 214, 0, 255];
const FONT: (FontWeight, RasterHeight) = (FontWeight::Bold, RasterHeight::Size32);
/// The width of a photo with several panels. The labels' size suits it.
const WIDTH_PX: usize = 1440;
const GAP_PX: usize = 8;
/// Three panels at most this much wider than tall stand in a row. Wider ones would be too small on a phone.
const ROW_PROPORTION: f32 = 1.0;

/// One picture of an alert's photo.
pub struct MarkedImage {
    /// In any format that [`decode_still`] reads.
    pub image: Vec<u8>,
    /// Written in its top left corner, if there are several pictures. ASCII.
    pub label: String,
    /// The places to outline.
    pub marks: Vec<Rect>,
}

fn decode(image: &[u8]) -> Result<Rgba, Failure> {
    Ok(Rgba::cropped(&decode_still(image)?, Rect::WHOLE))
}

/// Thumbnails of `images`, all in the last one's proportions.
///
/// # Errors
/// When an image cannot be read.
pub fn thumbnails(images: &[Vec<u8>]) -> Result<Vec<Thumbnail>, Failure> {
    let Some(last) = images.last() else { return Ok(Vec::new()) };
    let Rgba { width_px, height_px, .. } = decode(last)?.fitted(THUMBNAIL_SIDE, THUMBNAIL_SIDE)?;
    let shrunk =
        |image: &Vec<u8>| Ok(Thumbnail::new(width_px, &decode(image)?.stretched(width_px, height_px)?.rgb()));
    images.iter().map(shrunk).collect()
}

/// Sets a pixel, unless it lies outside the picture.
fn put(picture: &mut Rgba, x: isize, y: isize, colour: [u8; 4]) {
    if (0..picture.width_px as isize).contains(&x) && (0..picture.height_px as isize).contains(&y) {
        picture.bytes.as_chunks_mut().0[y as usize * picture.width_px + x as usize] = colour;
    }
}

/// Draws clear of `mark`, so that nothing in it is hidden. The black edge shows on a yellow or white scene.
fn outline(picture: &mut Rgba, mark: Rect) {
    let line_px = (picture.width_px.max(picture.height_px) as isize / 200).max(2);
    let edges = |start: f32, length: f32, side_px: usize| {
        let pixel = |fraction: f32| (fraction * side_px as f32).round() as isize;
        ((pixel(start) - 3 * line_px).max(0), (pixel(start + length) + 3 * line_px).min(side_px as isize) - 1)
    };
    let (left, right) = edges(mark.x, mark.width, picture.width_px);
    let (top, bottom) = edges(mark.y, mark.height, picture.height_px);
    for y in top..=bottom {
        for x in left..=right {
            let inset = (x - left).min(right - x).min(y - top).min(bottom - y);
            if inset <= line_px + 1 {
                put(picture, x, y, if (1..=line_px).contains(&inset) { YELLOW } else { BLACK });
            }
        }
    }
}

fn write_label(picture: &mut Rgba, label: &str) {
    let letter_px = get_raster_width(FONT.0, FONT.1);
    for (index, letter) in format!(" {label} ").chars().enumerate() {
        let Some(glyph) = get_raster(letter, FONT.0, FONT.1) else { continue };
        for (y, row) in glyph.rows().enumerate() {
            for (x, &ink) in row.iter().enumerate() {
                put(picture, (index * letter_px + x) as isize, y as isize, [ink, ink, ink, 255]);
            }
        }
    }
}

/// Each panel's left, top, width and height in pixels. `proportion` is a picture's width over its height.
fn layout(count: usize, proportion: f32) -> Vec<[usize; 4]> {
    let cell = |column: usize, columns: usize, top: usize| {
        let width = (WIDTH_PX - (columns - 1) * GAP_PX) / columns;
        [column * (width + GAP_PX), top, width, ((width as f32 / proportion) as usize).clamp(1, WIDTH_PX)]
    };
    if count == 3 && proportion > ROW_PROPORTION {
        let middle = cell(0, 1, 0);
        return vec![cell(0, 2, middle[3] + GAP_PX), middle, cell(1, 2, middle[3] + GAP_PX)];
    }
    (0..count).map(|column| cell(column, count, 0)).collect()
}

/// One JPEG of one to three `panels`. One keeps its size. Of three wide ones, the middle one is shown large, above
/// the others. Any others stand in a row.
///
/// # Errors
/// When there are none or too many, or one cannot be read.
pub fn compose_panels(panels: &[MarkedImage]) -> Result<Vec<u8>, Failure> {
    if !(1..=3).contains(&panels.len()) {
        return Err(Failure::new(Code::Invalid, "A photo needs one, two or three panels."));
    }
    let marked = |mut picture: Rgba, panel: &MarkedImage| {
        for &mark in &panel.marks {
            outline(&mut picture, mark);
        }
        picture
    };
    let quality = Options::default().quality;
    if let [only] = panels {
        return encode_jpeg(&marked(decode(&only.image)?, only), quality);
    }
    let pictures = panels.iter().map(|panel| decode(&panel.image)).collect::<Result<Vec<_>, _>>()?;
    let cells = layout(panels.len(), pictures[0].width_px as f32 / pictures[0].height_px as f32);
    let height_px = cells.iter().map(|[_, top, _, height]| top + height).max().unwrap_or(1);
    let mut photo = Rgba { width_px: WIDTH_PX, height_px, bytes: vec![0; 4 * WIDTH_PX * height_px] };
    for ((panel, picture), [left, top, width, height]) in panels.iter().zip(pictures).zip(cells) {
        let mut cell = marked(picture.fitted(width, height)?, panel);
        write_label(&mut cell, &panel.label);
        photo.paste(&cell, left + (width - cell.width_px) / 2, top + (height - cell.height_px) / 2);
    }
    encode_jpeg(&photo, quality)
}
