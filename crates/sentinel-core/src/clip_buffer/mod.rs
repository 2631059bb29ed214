//! The clip buffer: small JPEGs of the seconds around each frame that may yet become an event.
//!
//! Every frame of a feed holds a lease on the seconds around it. So keeping a frame for a verdict, however
//! long that takes, keeps its clip too. Shots that no lease covers are dropped.

mod halve;
mod store;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::bitmap::Bitmap;
use crate::failure::Failure;
use crate::masks::{Masks, cover};
use crate::photo::{self, decode_still};
use crate::picture::Rect;
use halve::halved;
use store::ShotStore;

/// Pictures are halved until neither side is longer.
const MAX_SIDE_PX: usize = 1440;
const QUALITY: u8 = 75;

/// How far a clip extends on each side of its frame.
#[derive(Clone, Copy, Debug)]
pub struct ClipSpan {
    /// Time before the frame.
    pub before_us: i64,
    /// Time after the frame.
    pub after_us: i64,
}

/// A time whose surrounding shots are kept for as long as any clone of this lives.
pub(crate) type Lease = Arc<i64>;

/// One picture of a clip. It is shown until the next.
#[derive(Clone, Debug)]
pub struct Shot {
    /// On the feed's timeline.
    pub t_us: i64,
    /// Width.
    pub width_px: usize,
    /// Height.
    pub height_px: usize,
    /// The picture.
    pub jpeg: Arc<[u8]>,
    masked: Arc<[Rect]>,
    /// The connection that it came from. A shot from before a reconnection must not start a later clip.
    connection: u64,
}

#[derive(Debug)]
pub(crate) struct ClipBuffer {
    clip_span: ClipSpan,
    masks: Masks,
    store: Mutex<ShotStore>,
}

impl ClipBuffer {
    pub fn new(clip_span: ClipSpan, masks: Masks) -> Self {
        Self { clip_span, masks, store: Mutex::new(ShotStore::new(clip_span)) }
    }

    pub fn lease(&self, t_us: i64) -> Lease {
        self.store().lease(t_us)
    }

    pub fn clip_span(&self) -> ClipSpan {
        self.clip_span
    }

    /// Stores a small JPEG of `bitmap`, in which the boxes in `masked` are already blacked out.
    pub fn add(
        &self,
        t_us: i64,
        bitmap: &Arc<Bitmap>,
        masked: &Arc<[Rect]>,
        connection: u64,
    ) -> Result<(), Failure> {
        let mut bitmap = Arc::clone(bitmap);
        while bitmap.shape().width_px().max(bitmap.shape().height_px()) > MAX_SIDE_PX {
            bitmap = Arc::new(halved(&bitmap)?);
        }
        let shot = Shot {
            t_us,
            width_px: bitmap.shape().width_px(),
            height_px: bitmap.shape().height_px(),
            jpeg: encoded(&bitmap)?,
            masked: Arc::clone(masked),
            connection,
        };
        self.store().add(shot);
        Ok(())
    }

    fn store(&self) -> MutexGuard<'_, ShotStore> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn encoded(bitmap: &Bitmap) -> Result<Arc<[u8]>, Failure> {
    Ok(photo::jpeg(bitmap, photo::Options { quality: QUALITY, ..photo::Options::default() })?.into())
}

/// Keeps the shots around one time, including those still to come. It stays valid after its feed has closed.
#[derive(Clone, Debug)]
pub struct ClipHandle {
    clip_buffer: Arc<ClipBuffer>,
    lease: Lease,
}

impl ClipHandle {
    pub(crate) fn new(clip_buffer: Arc<ClipBuffer>, t_us: i64) -> Self {
        Self { lease: clip_buffer.lease(t_us), clip_buffer }
    }

    /// The shots so far, oldest first, with both their original masks and the present ones. The first may be
    /// older than the clip's start, and then shows the scene at that start.
    ///
    /// # Errors
    /// Only on an internal fault.
    pub fn shots(&self) -> Result<Vec<Shot>, Failure> {
        let mut shots = self.clip_buffer.store().around(*self.lease).to_vec();
        let present = self.clip_buffer.masks.get();
        for shot in shots.iter_mut().filter(|shot| shot.masked != present) {
            let mut bitmap = Arc::new(decode_still(&shot.jpeg)?);
            cover(&mut bitmap, &present);
            shot.jpeg = encoded(&bitmap)?;
        }
        Ok(shots)
    }
}
