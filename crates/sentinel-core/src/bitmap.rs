//! Owned pixels, with their size and layout.

use crate::failure::{Code, Failure};
use crate::picture::{Picture, Pixels, Plane};

/// The most pixels that a frame may have.
pub const MAX_PIXELS: usize = 64_000_000;

/// The weights with which red, green and blue were mixed into luma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matrix {
    /// Standard definition, JPEG, and video that does not say.
    Bt601,
    /// High definition.
    Bt709,
    /// Ultra-high definition.
    Bt2020,
}

/// How a [`Bitmap`]'s bytes are laid out. Rows are never padded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Luma, then both chroma planes at half the size, rounded up.
    Yuv420 {
        /// The colour weights.
        matrix: Matrix,
        /// Black is 0 and white 255, rather than 16 and 235.
        full_range: bool,
    },
    /// Red, green, blue and an ignored byte.
    Rgba,
}

/// A size within the limits, and a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    width_px: usize,
    height_px: usize,
    layout: Layout,
}

impl Shape {
    /// # Errors
    /// When there are no pixels, or more than [`MAX_PIXELS`].
    pub fn new(width_px: usize, height_px: usize, layout: Layout) -> Result<Self, Failure> {
        let size = format_args!("The picture is {width_px}x{height_px}");
        match width_px.saturating_mul(height_px) {
            0 => Err(Failure::new(Code::Decoder, format!("{size}, which is empty. Check its source."))),
            1..=MAX_PIXELS => Ok(Self { width_px, height_px, layout }),
            _ => Err(Failure::new(
                Code::TooLarge,
                format!("{size}, over the limit of 64 megapixels. Scale it down first."),
            )),
        }
    }

    /// Width.
    pub fn width_px(self) -> usize {
        self.width_px
    }

    /// Height.
    pub fn height_px(self) -> usize {
        self.height_px
    }

    /// Layout.
    pub fn layout(self) -> Layout {
        self.layout
    }

    /// The bytes that a bitmap of this shape takes.
    pub fn byte_count(self) -> usize {
        let area = self.width_px * self.height_px;
        match self.layout {
            Layout::Yuv420 { .. } => area + 2 * self.width_px.div_ceil(2) * self.height_px.div_ceil(2),
            Layout::Rgba => 4 * area,
        }
    }
}

/// An upright picture that owns its bytes.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    shape: Shape,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// # Panics
    /// When `bytes` is not as long as `shape` requires.
    pub fn new(shape: Shape, bytes: Vec<u8>) -> Self {
        assert_eq!(bytes.len(), shape.byte_count(), "the bytes do not fit {shape:?}");
        Self { shape, bytes }
    }

    /// Size and layout.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The pixels.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// Gives the buffer up for reuse.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Borrows the pixels as planes.
    pub fn picture(&self) -> Picture<'_> {
        let Shape { width_px, height_px, layout } = self.shape;
        let pixels = match layout {
            Layout::Rgba => Pixels::Rgba(Plane { bytes: &self.bytes, stride: 4 * width_px }),
            Layout::Yuv420 { .. } => {
                let (y, chroma) = self.bytes.split_at(width_px * height_px);
                let (u, v) = chroma.split_at(chroma.len() / 2);
                let stride = width_px.div_ceil(2);
                Pixels::Yuv420 {
                    y: Plane { bytes: y, stride: width_px },
                    u: Plane { bytes: u, stride },
                    v: Plane { bytes: v, stride },
                }
            }
        };
        Picture { width_px, height_px, pixels }
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.shape.fmt(formatter)
    }
}
