//! Webcams, through nokhwa.

use std::convert::Infallible;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use nokhwa::utils::{
    ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType, frame_formats,
};
use nokhwa::{Camera, NokhwaError};
use sentinel_core::failure::Failure;
use sentinel_core::source::webcam::{Encoding, Mode, explain};

/// The least time between frames sent. It is a little under a fifth of a second, so that a webcam at 5 frames
/// a second loses none to jitter.
const STEP: Duration = Duration::from_millis(180);
/// Many webcams begin with black frames while they find their exposure.
const WARM_UP: Duration = Duration::from_secs(1);
/// A damaged frame now and then is normal over USB. This many in a row is not.
const MAX_DAMAGED: u32 = 25;

pub fn run(index: u32) -> Result<Infallible, Failure> {
    if !is_permitted() {
        return Err(explain(index, "permission denied"));
    }
    let failed = |error: NokhwaError| explain(index, &error.to_string());
    let mut camera = open(index).map_err(failed)?;
    let mode = mode(camera.camera_format());
    let mut due = Instant::now() + WARM_UP;
    let mut damaged = 0;
    loop {
        // Every frame is taken, or the driver's queue would go stale; only those due are converted.
        let buffer = camera.frame_raw().map_err(failed)?;
        let now = Instant::now();
        if now < due {
            continue;
        }
        match mode.convert(&buffer) {
            Ok(bitmap) => {
                (due, damaged) = (now + STEP, 0);
                crate::send(Some(&bitmap));
            }
            Err(failure) if damaged == MAX_DAMAGED => return Err(failure),
            Err(_) => damaged += 1,
        }
    }
}

/// Each webcam's number and name.
pub fn list() -> Result<Vec<[String; 2]>, Failure> {
    let cameras = nokhwa::query(ApiBackend::Auto).map_err(|error| explain(0, &error.to_string()))?;
    Ok(cameras.iter().map(|camera| [camera.index().as_string(), camera.human_name()]).collect())
}

/// Asks the user on macOS. Elsewhere the answer is yes at once.
fn is_permitted() -> bool {
    let (sender, answer) = mpsc::channel();
    nokhwa::nokhwa_initialize(move |granted| {
        let _ = sender.send(granted);
    });
    // Shorter than the feed's timeout, so that an unanswered dialog is not reported as a stall.
    answer.recv_timeout(Duration::from_secs(12)).unwrap_or(false)
}

fn open(index: u32) -> Result<Camera, NokhwaError> {
    let with = |wanted| {
        Camera::new(CameraIndex::Index(index), RequestedFormat::with_formats(wanted, frame_formats()))
    };
    let mut first = with(RequestedFormatType::None)?;
    let formats = first.compatible_camera_formats().unwrap_or_default();
    let best = formats.into_iter().min_by_key(|format| mode(*format).cost());
    drop(first);
    let start = |wanted| {
        let mut camera = with(wanted)?;
        camera.open_stream()?;
        Ok(camera)
    };
    // Try more than one mode, since drivers list modes that they then refuse.
    match best.map(|format| start(RequestedFormatType::Exact(format))) {
        Some(Ok(camera)) => Ok(camera),
        _ => start(RequestedFormatType::None),
    }
}

fn mode(format: CameraFormat) -> Mode {
    Mode {
        width_px: format.width() as usize,
        height_px: format.height() as usize,
        frames_per_second: format.frame_rate(),
        encoding: match format.format() {
            FrameFormat::NV12 => Encoding::Nv12,
            FrameFormat::YUYV => Encoding::Yuyv,
            FrameFormat::RAWRGB => Encoding::Rgb,
            FrameFormat::RAWBGR => Encoding::Bgr,
            FrameFormat::MJPEG => Encoding::Mjpeg,
            FrameFormat::GRAY => Encoding::Grey,
        },
    }
}
