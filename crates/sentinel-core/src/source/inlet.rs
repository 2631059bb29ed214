//! Frames that the caller hands in: snapshots, a folder's images, its own pixels.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Demand, Opener, Sample, Source, Stopper};
use crate::bitmap::Bitmap;
use crate::failure::Failure;

const REPEAT_STEP: Duration = Duration::from_millis(500);

/// An input that holds one frame at a time. Clones are the same inlet.
#[derive(Clone)]
pub struct Inlet {
    shared: Arc<(Mutex<Slot>, Condvar)>,
    patience: Duration,
    repeats: bool,
    has_frames: bool,
}

#[derive(Default)]
struct Slot {
    sample: Option<Sample>,
    is_ended: bool,
}

impl Inlet {
    /// With `repeats`, a picture holds until the next, as a still screen's does.
    pub fn new(patience: Duration, repeats: bool) -> Self {
        Self { shared: Arc::default(), patience, repeats, has_frames: false }
    }

    /// Waits for room. `None` repeats the last picture. False when nobody reads any more.
    pub fn push(&self, bitmap: Option<Bitmap>) -> bool {
        let full = |slot: &mut Slot| slot.sample.is_some() && !slot.is_ended;
        let mut slot = self.shared.1.wait_while(self.slot(), full).unwrap_or_else(PoisonError::into_inner);
        if !slot.is_ended {
            slot.sample = Some(Sample { pts_us: None, bitmap, is_key: true });
            self.shared.1.notify_all();
        }
        !slot.is_ended
    }

    /// Ends the input after the frame that it holds.
    pub fn end(&self) {
        self.slot().is_ended = true;
        self.shared.1.notify_all();
    }

    fn slot(&self) -> MutexGuard<'_, Slot> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Source for Inlet {
    fn read(&mut self, _spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        let wait = if self.repeats && self.has_frames { REPEAT_STEP } else { Duration::MAX };
        let empty = |slot: &mut Slot| slot.sample.is_none() && !slot.is_ended;
        let waited = self.shared.1.wait_timeout_while(self.slot(), wait, empty);
        let mut slot = waited.unwrap_or_else(PoisonError::into_inner).0;
        let repeat = (!slot.is_ended).then_some(Sample { pts_us: None, bitmap: None, is_key: false });
        let sample = slot.sample.take().or(repeat);
        drop(slot);
        self.shared.1.notify_all();
        self.has_frames = true;
        Ok(sample)
    }

    fn may_repeat(&self) -> bool {
        true
    }
}

impl Opener for Inlet {
    fn open(&self, _: Demand, stopper: &Stopper) -> Result<Box<dyn Source>, Failure> {
        let inlet = self.clone();
        stopper.on_stop(move || inlet.end());
        Ok(Box::new(self.clone()))
    }

    fn is_recording(&self) -> bool {
        false
    }

    fn patience(&self) -> Duration {
        self.patience
    }
}
