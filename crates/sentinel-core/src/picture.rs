//! Borrowed pixels and boxes within them: the types that sources, the gate and photos share.

/// Rows of bytes that may be padded.
#[derive(Clone, Copy, Debug)]
pub struct Plane<'a> {
    /// The rows, top first. The last one need not be padded.
    pub bytes: &'a [u8],
    /// Bytes from the start of one row to the start of the next.
    pub stride: usize,
}

/// How a picture's bytes are laid out.
#[derive(Clone, Copy, Debug)]
pub enum Pixels<'a> {
    /// Planar 4:2:0. The chroma planes are half the size, rounded up.
    Yuv420 {
        /// Luma.
        y: Plane<'a>,
        /// Blue-difference chroma.
        u: Plane<'a>,
        /// Red-difference chroma.
        v: Plane<'a>,
    },
    /// Blue, green, red and an ignored byte.
    Bgra(Plane<'a>),
    /// Red, green, blue and an ignored byte.
    Rgba(Plane<'a>),
}

/// An upright picture of at least one pixel.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// Width.
    pub width_px: usize,
    /// Height.
    pub height_px: usize,
    /// The bytes.
    pub pixels: Pixels<'a>,
}

/// A box in fractions of the frame, so that it keeps its meaning at any resolution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// Left edge.
    pub x: f32,
    /// Top edge.
    pub y: f32,
    /// Width.
    pub width: f32,
    /// Height.
    pub height: f32,
}

impl Rect {
    /// The whole frame.
    pub const WHOLE: Self = Self { x: 0.0, y: 0.0, width: 1.0, height: 1.0 };
}
