//! The reel: small JPEGs of the seconds around each moment that may yet become an event.
//!
//! Every frame carries a [`Lease`] on the seconds around it. So whoever keeps a frame for a verdict,
//! however long that takes, keeps its clip too, and what nobody claims is dropped.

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

/// How far a clip reaches from its moment.
#[derive(Clone, Copy, Debug)]
pub struct ClipSpan {
    /// The lead-in.
    pub before_us: i64,
    /// The sequel.
    pub after_us: i64,
}

/// Keeps the shots around a moment for as long as any clone of it lives.
pub(crate) type Lease = Arc<i64>;

/// One picture of a clip. It stands until the next.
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
    /// What was seen before a source dropped out does not stand for what came after.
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

/// The seconds around one moment, those still to come included. It outlives its feed.
#[derive(Clone, Debug)]
pub struct ClipHandle {
    clip_buffer: Arc<ClipBuffer>,
    lease: Lease,
}

impl ClipHandle {
    pub(crate) fn new(clip_buffer: Arc<ClipBuffer>, t_us: i64) -> Self {
        Self { lease: clip_buffer.lease(t_us), clip_buffer }
    }

    /// The shots so far, oldest first, under every mask of then and now. The first may be older than
    /// the lead-in, which it then opens.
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
