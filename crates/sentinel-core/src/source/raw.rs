//! Raw pixels from the caller, whose size is checked exactly: a guess at padding would shear the picture.

use super::webcam::{Encoding, Mode};
use crate::bitmap::{Layout, Shape};
use crate::failure::{Code, Failure};

/// The mode with which to convert `length` bytes in the named format.
///
/// # Errors
/// When the format is unknown, the size is past the limit, or the length does not fit it.
pub fn mode_of(format: &str, width_px: usize, height_px: usize, length: usize) -> Result<Mode, Failure> {
    Shape::new(width_px, height_px, Layout::Rgba)?;
    let (area, pairs) = (width_px * height_px, width_px.div_ceil(2));
    let (encoding, expected) = match format {
        "rgba" => (Encoding::Rgba, 4 * area),
        "bgra" => (Encoding::Bgra, 4 * area),
        "rgb" => (Encoding::Rgb, 3 * area),
        "bgr" => (Encoding::Bgr, 3 * area),
        "grey" => (Encoding::Grey, area),
        "yuyv" => (Encoding::Yuyv, 4 * pairs * height_px),
        "nv12" => (Encoding::Nv12, 2 * pairs * (height_px + height_px.div_ceil(2))),
        _ => {
            return Err(Failure::new(
                Code::Invalid,
                "The format must be rgba, bgra, rgb, bgr, grey, yuyv or nv12.",
            ));
        }
    };
    if length != expected {
        let message = format!(
            "{width_px}x{height_px} {format} takes {expected} bytes, not {length}. Check the size and the format."
        );
        return Err(Failure::new(Code::Invalid, message));
    }
    Ok(Mode { width_px, height_px, frames_per_second: 0, encoding })
}
