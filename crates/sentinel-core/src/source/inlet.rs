//! Frames that the caller hands in: snapshots, a folder's images, its own pixels.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Opener, ReadOptions, Sample, Source, Stopper};
use crate::bitmap::Bitmap;
use crate::failure::Failure;

const REPEAT_STEP: Duration = Duration::from_millis(500);

/// An input that holds one frame at a time. Clones are the same inlet.
#[derive(Clone)]
pub struct Inlet {
    shared: Arc<(Mutex<Pending>, Condvar)>,
    timeout: Duration,
    repeats: bool,
    has_frames: bool,
}

#[derive(Default)]
struct Pending {
    sample: Option<Sample>,
    /// The feed is at work on the last sample that it read.
    is_in_use: bool,
    is_ended: bool,
}

impl Inlet {
    /// With `repeats`, the last picture is repeated until a new one is pushed, as for a still screen.
    pub fn new(timeout: Duration, repeats: bool) -> Self {
        Self { shared: Arc::default(), timeout, repeats, has_frames: false }
    }

    /// Adds a frame, waiting until the last was read. `None` repeats the last picture. Returns false if the
    /// input has ended.
    pub fn push(&self, bitmap: Option<Bitmap>) -> bool {
        let full = |pending: &mut Pending| pending.sample.is_some() && !pending.is_ended;
        let mut pending =
            self.shared.1.wait_while(self.pending(), full).unwrap_or_else(PoisonError::into_inner);
        if !pending.is_ended {
            pending.sample = Some(Sample { pts_us: None, bitmap, is_key: true });
            self.shared.1.notify_all();
        }
        !pending.is_ended
    }

    /// Waits until the feed has queued the signals of every frame so far. Returns false if the input has ended.
    pub fn flush(&self) -> bool {
        let busy =
            |pending: &mut Pending| (pending.sample.is_some() || pending.is_in_use) && !pending.is_ended;
        !self.shared.1.wait_while(self.pending(), busy).unwrap_or_else(PoisonError::into_inner).is_ended
    }

    /// Ends the input after the frame that it holds.
    pub fn end(&self) {
        self.pending().is_ended = true;
        self.shared.1.notify_all();
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Source for Inlet {
    fn read(&mut self, _spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        let wait = if self.repeats && self.has_frames { REPEAT_STEP } else { Duration::MAX };
        let empty = |pending: &mut Pending| pending.sample.is_none() && !pending.is_ended;
        let mut pending = self.pending();
        pending.is_in_use = false;
        self.shared.1.notify_all();
        let waited = self.shared.1.wait_timeout_while(pending, wait, empty);
        let mut pending = waited.unwrap_or_else(PoisonError::into_inner).0;
        let repeat = (!pending.is_ended).then_some(Sample { pts_us: None, bitmap: None, is_key: false });
        let sample = pending.sample.take().or(repeat);
        pending.is_in_use = true;
        drop(pending);
        self.shared.1.notify_all();
        self.has_frames = true;
        Ok(sample)
    }

    fn may_repeat(&self) -> bool {
        true
    }
}

impl Opener for Inlet {
    fn open(&self, _: ReadOptions, stopper: &Stopper) -> Result<Box<dyn Source>, Failure> {
        let inlet = self.clone();
        stopper.on_stop(move || inlet.end());
        Ok(Box::new(self.clone()))
    }

    fn is_recording(&self) -> bool {
        false
    }

    fn timeout(&self) -> Duration {
        self.timeout
    }
}
