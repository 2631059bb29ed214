//! A video of what the gate sees: each frame that it was shown, with its findings drawn on top.

mod canvas;
mod encoder;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::bitmap::Bitmap;
use crate::failure::Failure;
use crate::gate::{Overlay, Phase, Wake};
use canvas::Canvas;
use encoder::Encoder;

/// How long a wake's box stays on screen. One frame would pass too quickly to be seen.
const BOX_LINGERS_US: i64 = 1_000_000;

/// Clones share one video. Its file is not touched before the first frame.
#[derive(Clone)]
pub struct DebugVideo(Arc<Mutex<Progress>>);

enum Progress {
    Waiting { path: PathBuf, ffmpeg: PathBuf },
    Writing(Writer),
    Finished(Result<(), Failure>),
}

struct Writer {
    canvas: Canvas,
    encoder: Encoder,
    /// Recent wakes, with their times.
    boxes: Vec<(i64, Wake)>,
}

impl DebugVideo {
    /// The ending of `path` chooses the format.
    pub fn new(path: PathBuf, ffmpeg: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Progress::Waiting { path, ffmpeg })))
    }

    /// Blocks while the encoder is behind. A failure ends the video, and is kept for [`Self::finish`].
    pub(crate) fn add(&self, t_us: i64, bitmap: &Bitmap, overlay: Overlay, wakes: &[Wake]) {
        let mut progress = self.progress();
        if let Progress::Waiting { path, ffmpeg } = &*progress {
            let canvas = Canvas::for_shape(bitmap.shape());
            *progress = match Encoder::start(ffmpeg, path, canvas.width_px, canvas.height_px) {
                Ok(encoder) => Progress::Writing(Writer { canvas, encoder, boxes: Vec::new() }),
                Err(failure) => Progress::Finished(Err(failure)),
            };
        }
        if let Progress::Writing(writer) = &mut *progress
            && let Err(failure) = writer.add(t_us, bitmap, overlay, wakes)
        {
            *progress = Progress::Finished(Err(failure));
        }
    }

    /// Blocks until the file is complete. Later frames are ignored.
    ///
    /// # Errors
    /// When any of the video could not be written.
    pub fn finish(&self) -> Result<(), Failure> {
        match std::mem::replace(&mut *self.progress(), Progress::Finished(Ok(()))) {
            Progress::Waiting { .. } => Ok(()),
            Progress::Writing(mut writer) => writer.encoder.finish(),
            Progress::Finished(outcome) => outcome,
        }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    fn add(&mut self, t_us: i64, bitmap: &Bitmap, overlay: Overlay, wakes: &[Wake]) -> Result<(), Failure> {
        self.boxes.retain(|(woken_us, _)| t_us - woken_us < BOX_LINGERS_US);
        let changes = wakes.iter().filter(|wake| wake.phase != Phase::Start);
        self.boxes.extend(changes.map(|&wake| (t_us, wake)));

        self.canvas.show(bitmap, overlay)?;
        for (_, wake) in &self.boxes {
            self.canvas.outline(wake.bounds, wake.phase);
        }
        self.encoder.write(self.canvas.bytes(), t_us)
    }
}
