//! A feed's frame: a bitmap at a time, with what is needed to make a photo or a clip of it later.

use std::sync::Arc;

use crate::bitmap::Bitmap;
use crate::clip_buffer::Lease;
use crate::masks::{Masks, cover};
use crate::photo::Options;
use crate::picture::Rect;
use crate::source::EncodedFrame;

/// A picture on a feed's timeline. Clones share the pixels, as do the frames of a still screen.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Counts up from 1 within a feed.
    pub id: u64,
    /// When it was shown or taken.
    pub t_us: i64,
    /// The pixels that the gate saw.
    pub bitmap: Arc<Bitmap>,
    /// The masks already applied to `bitmap`.
    pub(super) masked: Arc<[Rect]>,
    /// The feed's present masks, which may have changed since.
    pub(super) masks: Masks,
    /// The camera's main stream at the same time.
    pub(super) main: Option<EncodedFrame>,
    /// Keeps the seconds around this frame in the clip buffer, if there is one.
    pub(super) _lease: Option<Lease>,
}

impl Frame {
    /// The pixels to make a photo from, with both the frame's original masks and the present ones. They come
    /// from the main stream if there is one and `options` allows more detail than `bitmap` has. Decoding that
    /// takes a while the first time.
    pub fn for_photo(&self, options: Options) -> Arc<Bitmap> {
        let (width_px, height_px) = (self.bitmap.shape().width_px(), self.bitmap.shape().height_px());
        let side_px = (options.crop.width * width_px as f32).max(options.crop.height * height_px as f32);
        let main = self
            .main
            .as_ref()
            .filter(|_| options.max_side_px as f32 > side_px)
            .and_then(EncodedFrame::bitmap);
        let (is_main, present) = (main.is_some(), self.masks.get());
        let mut bitmap = main.unwrap_or_else(|| Arc::clone(&self.bitmap));
        if is_main || present != self.masked {
            cover(&mut bitmap, &self.masked);
            cover(&mut bitmap, &present);
        }
        bitmap
    }
}

/// The memory that `frames` hold, counting shared pixels once.
pub(super) fn bytes_held<'a>(frames: impl Iterator<Item = &'a Frame>) -> usize {
    let mut bitmaps: Vec<_> = frames.map(|frame| &frame.bitmap).collect();
    bitmaps.sort_unstable_by_key(|bitmap| Arc::as_ptr(bitmap));
    bitmaps.dedup_by_key(|bitmap| Arc::as_ptr(bitmap));
    bitmaps.iter().map(|bitmap| bitmap.bytes().len()).sum()
}
