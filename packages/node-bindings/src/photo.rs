//! Encoding, on the libuv pool.

use std::sync::Arc;

use napi::bindgen_prelude::{AsyncTask, Buffer};
use napi::{Env, Result, Task};
use napi_derive::napi;
use sentinel_core::bitmap::Bitmap;
use sentinel_core::failure::{Failure, guarded};
use sentinel_core::{masks, photo};

use crate::convert;

type Encoded = std::result::Result<Vec<u8>, Failure>;

/// Work that yields an encoded image.
pub struct Encode(Option<Box<dyn FnOnce() -> Encoded + Send>>);

impl Encode {
    pub(crate) fn start(work: impl FnOnce() -> Encoded + Send + 'static) -> AsyncTask<Self> {
        AsyncTask::new(Self(Some(Box::new(work))))
    }
}

#[napi]
impl Task for Encode {
    type Output = Encoded;
    type JsValue = Buffer;

    fn compute(&mut self) -> Result<Encoded> {
        Ok(self.0.take().map_or_else(|| Err(Failure::internal("a task ran twice")), guarded))
    }

    fn resolve(&mut self, env: Env, output: Encoded) -> Result<Buffer> {
        output.map(Buffer::from).map_err(|failure| convert::error(env, failure))
    }
}

/// What part of a frame to take, and how finely.
#[napi(object)]
#[derive(Default)]
pub struct PhotoOptions {
    /// Shrinks the photo until neither side is longer. Never enlarges.
    pub max_side: Option<f64>,
    /// JPEG quality from 1 to 100. The default is 85.
    pub quality: Option<f64>,
    /// `[x, y, width, height]` in fractions of the frame.
    pub crop: Option<Vec<f64>>,
    /// For a JPEG: takes the pixels that the gate saw, and never those of a camera's main stream.
    pub gated: Option<bool>,
}

impl PhotoOptions {
    pub(crate) fn checked(self) -> Result<photo::Options> {
        let mut options = photo::Options::default();
        if let Some(max_side) = self.max_side {
            options.max_side_px = convert::whole_number("maxSide", max_side, 1)? as usize;
        }
        if let Some(quality) = self.quality {
            options.quality = convert::whole_number("quality", quality, 1)?.min(100) as u8;
        }
        if let Some(crop) = self.crop {
            options.crop = convert::rect(&crop)?;
        }
        Ok(options)
    }
}

/// The grid of a sheet.
#[napi(object)]
pub struct SheetOptions {
    /// Pictures in a row.
    pub columns: f64,
    /// Each picture's width in pixels. Its height follows the first picture's proportions.
    pub cell_width: f64,
}

/// Several pictures, in reading order, as one JPEG.
#[napi(catch_unwind)]
pub fn compose_sheet(jpegs: Vec<Buffer>, options: SheetOptions) -> Result<AsyncTask<Encode>> {
    let columns = convert::whole_number("columns", options.columns, 1)? as usize;
    let cell_width_px = convert::whole_number("cellWidth", options.cell_width, 1)? as usize;
    let images: Vec<_> = jpegs.iter().map(|jpeg| snapshot(jpeg)).collect();
    Ok(Encode::start(move || photo::compose_sheet(&images, columns, cell_width_px)))
}

/// Any JPEG, PNG, GIF, WebP, BMP or TIFF as an upright JPEG. Rejects with the `code` `not-image`, or
/// `too-large` past 64 MB or 64 megapixels. `masks` are boxes to black out before it is cropped.
#[napi(catch_unwind)]
pub fn normalize_image(
    bytes: Buffer,
    options: Option<PhotoOptions>,
    masks: Option<Vec<Vec<f64>>>,
) -> Result<AsyncTask<Encode>> {
    reencode(&bytes, options, masks, photo::jpeg)
}

/// As `normalizeImage`, but as a PNG.
#[napi(catch_unwind)]
pub fn normalize_image_as_png(
    bytes: Buffer,
    options: Option<PhotoOptions>,
    masks: Option<Vec<Vec<f64>>>,
) -> Result<AsyncTask<Encode>> {
    reencode(&bytes, options, masks, photo::png)
}

/// As `normalizeImage`, but as `Frame.tensor` gives it.
#[napi(catch_unwind)]
pub fn image_tensor(bytes: Buffer, options: PhotoOptions) -> Result<AsyncTask<Encode>> {
    reencode(&bytes, Some(options), None, photo::tensor)
}

/// Completes a JPEG that lacks only its end marker. Rejects with the `code` `not-image` if pixels are missing too.
#[napi(catch_unwind)]
pub fn with_end_marker(bytes: Buffer) -> AsyncTask<Encode> {
    let bytes = snapshot(&bytes);
    Encode::start(move || photo::with_end_marker(&bytes))
}

fn reencode(
    bytes: &[u8],
    options: Option<PhotoOptions>,
    masks: Option<Vec<Vec<f64>>>,
    encode: fn(&Bitmap, photo::Options) -> Encoded,
) -> Result<AsyncTask<Encode>> {
    let options = options.unwrap_or_default().checked()?;
    let masks =
        masks.unwrap_or_default().iter().map(|mask| convert::rect(mask)).collect::<Result<Vec<_>>>()?;
    let bytes = snapshot(bytes);
    Ok(Encode::start(move || {
        let mut bitmap = Arc::new(photo::decode_still(&bytes)?);
        masks::cover(&mut bitmap, &masks);
        encode(&bitmap, options)
    }))
}

/// Copies an image, since JavaScript may write to its buffer while another thread reads. An oversized one is
/// cut to one byte past the limit, which is enough for it to be refused.
pub(crate) fn snapshot(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len().min(photo::MAX_IMAGE_BYTES + 1)].to_vec()
}
