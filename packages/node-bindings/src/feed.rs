//! The feed, with its options and counters.

use std::sync::Arc;
use std::time::Duration;

use napi::bindgen_prelude::{Object, Uint8Array};
use napi::{Env, Result};
use napi_derive::napi;
use sentinel_core::gate::{self, SceneKind, Settings};
use sentinel_core::{clip_buffer, feed, source};

use crate::clip_handle::ClipHandle;
use crate::convert::{self, invalid, whole_number};
use crate::debug_video::DebugVideo;
use crate::frame::Frame;
use crate::inlet::{Inlet, InletOptions};
use crate::input::{Input, Stream};
use crate::signal::Signal;

/// How a feed runs.
#[napi(object)]
pub struct FeedOptions {
    /// The frames show a computer's screen rather than a camera's view.
    pub screen: bool,
    /// From 0 to 1. The default is 0.5.
    pub sensitivity: Option<f64>,
    /// Runs by itself. Otherwise it runs at full speed, but only while a call to `next` is waiting.
    pub real_time: bool,
    /// In real time, timeline seconds to a real second. The default is 1.
    pub speed: Option<f64>,
    /// Each frame is a separate still image, as in a folder of snapshots.
    pub still_images: Option<bool>,
}

/// A part of the frame to watch.
#[napi(object)]
pub struct Region {
    /// The caller's name for it.
    pub id: f64,
    /// `[x, y, width, height]` in fractions of the frame.
    #[napi(js_name = "box")]
    pub bounds: Vec<f64>,
}

/// A feed's counters.
#[napi(object)]
pub struct FeedStats {
    /// Frames shown to the gate.
    pub frames: f64,
    /// Wakes folded into later ones because the caller fell behind.
    pub dropped_signals: f64,
    /// The recording's length, once it is online and if the file states it.
    pub duration_seconds: Option<f64>,
    /// A camera's latest picture is blank. It is reported as covered only if that lasts.
    pub blank: bool,
}

/// The gate's view of the latest frame, as a grid over the whole of it.
#[napi(object, object_from_js = false)]
pub struct Overlay {
    /// Cells across. Zero before the first frame.
    pub columns: u32,
    /// Cells down.
    pub rows: u32,
    /// Row by row: 0 is quiet, 1 changed and 2 restless (in background motion).
    pub cells: Uint8Array,
}

/// One source's gate, recent frames and timeline. They persist while inputs connect and disconnect.
#[napi]
pub struct Feed(Arc<feed::Feed>);

#[napi]
impl Feed {
    /// Nothing is read until `connect`, and nothing wakes until `watch`.
    #[napi(constructor, catch_unwind)]
    pub fn new(env: Env, options: FeedOptions) -> Result<Self> {
        crate::allocator::return_freed_memory();
        let kind = if options.screen { SceneKind::Screen } else { SceneKind::Camera };
        let feed = feed::Feed::new(feed::Options {
            gate: Settings { kind, sensitivity: options.sensitivity.unwrap_or(0.5) as f32 },
            real_time: options.real_time,
            speed: options.speed.unwrap_or(1.0),
            still_images: options.still_images.unwrap_or(false),
        });
        Ok(Self(Arc::new(feed.map_err(|failure| convert::error(env, failure))?)))
    }

    /// Starts reading, in place of any earlier input. The gate's memory and the timeline carry on.
    #[napi(catch_unwind)]
    pub fn connect(&self, input: Input) -> Result<()> {
        self.0.connect(input.checked()?);
        Ok(())
    }

    /// Adds a wake marked `sample` at every third frame of a movement.
    #[napi(catch_unwind)]
    pub fn sample_movement(&self) {
        self.0.sample_movement();
    }

    /// Adds each frame to `video`. Call it before `connect`.
    #[napi(catch_unwind)]
    pub fn draw_into(&self, video: &DebugVideo) {
        self.0.draw_into(video.0.clone());
    }

    /// As `connect`, for frames that the caller hands in.
    #[napi(catch_unwind)]
    pub fn connect_inlet(&self, options: InletOptions) -> Result<Inlet> {
        let timeout = options.patience_seconds.map(|seconds| convert::duration("patienceSeconds", seconds));
        let inlet =
            source::Inlet::new(timeout.unwrap_or(Ok(Duration::MAX))?, options.repeats.unwrap_or(false));
        self.0.connect(inlet.clone());
        Ok(Inlet(inlet))
    }

    /// Receives the camera's main stream beside the input. It is decoded only for photos whose size allows
    /// more detail than the input has.
    #[napi(catch_unwind)]
    pub fn connect_main(&self, env: Env, stream: Stream) -> Result<()> {
        let input = stream.checked(source::Decoding::default())?;
        self.0.connect_main(input).map_err(|failure| convert::error(env, failure))
    }

    /// Signals when the picture is blank, or has been identical for `frozenSeconds` (0 for never).
    #[napi(catch_unwind)]
    pub fn check_lens(&self, frozen_seconds: f64) {
        self.0.check_lens(convert::microseconds(frozen_seconds));
    }

    /// Replaces the boxes that are blacked out: for the gate from the next frame on, and for photos at once.
    #[napi(catch_unwind)]
    pub fn mask(&self, boxes: Vec<Vec<f64>>) -> Result<()> {
        self.0.mask(boxes.iter().map(|numbers| convert::rect(numbers)).collect::<Result<_>>()?);
        Ok(())
    }

    /// From now on, keeps small pictures of the seconds before and after each frame that is still held.
    #[napi(catch_unwind)]
    pub fn keep_clip_buffer(&self, before_seconds: f64, after_seconds: f64) {
        let [before_us, after_us] =
            [before_seconds, after_seconds].map(|time| convert::microseconds(time).max(0));
        self.0.keep_clip_buffer(clip_buffer::ClipSpan { before_us, after_us });
    }

    /// Holds the buffered pictures around `t`, the time of a frame that is still held. Null without a clip buffer.
    #[napi(catch_unwind)]
    pub fn hold_clip(&self, t: f64) -> Option<ClipHandle> {
        self.0.hold_clip(convert::microseconds(t)).map(|clip| ClipHandle(Some(clip).into()))
    }

    /// The gate's view of the latest frame.
    #[napi(catch_unwind)]
    pub fn overlay(&self) -> Overlay {
        self.0.overlay(|overlay| Overlay {
            columns: overlay.columns as u32,
            rows: overlay.rows as u32,
            cells: overlay.cells.iter().map(|state| *state as u8).collect::<Vec<_>>().into(),
        })
    }

    /// Stops the input.
    #[napi(catch_unwind)]
    pub fn disconnect(&self) {
        self.0.disconnect();
    }

    /// Replaces the watched regions, from the next frame on.
    #[napi(catch_unwind)]
    pub fn watch(&self, regions: Vec<Region>) -> Result<()> {
        let mut checked: Vec<gate::Region> = Vec::new();
        for region in regions {
            let id = whole_number("A region's id", region.id, 0)?;
            if checked.iter().any(|earlier| earlier.id == id) {
                return Err(invalid(format!("Two regions have the id {id}. Give each its own.")));
            }
            checked.push(gate::Region { id, bounds: convert::rect(&region.bounds)? });
        }
        self.0.watch(checked);
        Ok(())
    }

    /// The next signal, which is a tick if `untilSeconds` comes first. One call may wait at a time.
    /// A wake's `frame` is the one at which the gate decided, `peaks` are up to three frames of the
    /// change, strongest first, `peak` is its strength then, and `before` shows the scene before it.
    #[napi(catch_unwind, ts_return_type = "Promise<Signal>")]
    pub fn next<'env>(&self, env: &'env Env, until_seconds: Option<f64>) -> Result<Object<'env>> {
        if until_seconds.is_some_and(f64::is_nan) {
            return Err(invalid("untilSeconds must be a number, not NaN.".into()));
        }
        let (deferred, promise) = env.create_deferred()?;
        // Garbage collection must not close a feed that somebody is waiting on.
        let feed = Arc::clone(&self.0);
        let answer = move |signal| {
            deferred.resolve(move |env| {
                convert::caught(env, || {
                    drop(feed);
                    Signal::convert(env, signal)
                })
            });
        };
        self.0
            .next(until_seconds.map(convert::microseconds), answer)
            .map_err(|failure| convert::error(*env, failure))?;
        Ok(promise)
    }

    /// Resolves the waiting `next` with a tick. If none is waiting, the first later one that has no signal
    /// gets it.
    #[napi(catch_unwind)]
    pub fn nudge(&self) {
        self.0.nudge();
    }

    /// The current time on the timeline, in seconds.
    #[napi(catch_unwind)]
    pub fn now(&self) -> f64 {
        convert::seconds(self.0.now_us())
    }

    /// The newest frame.
    #[napi(catch_unwind)]
    pub fn latest(&self, env: Env) -> Result<Option<Frame>> {
        self.0.latest().map(|frame| Frame::hold(env, &frame)).transpose()
    }

    /// The recent frames, oldest first.
    #[napi(catch_unwind)]
    pub fn recent(&self, env: Env) -> Result<Vec<Frame>> {
        self.0.recent().iter().map(|frame| Frame::hold(env, frame)).collect()
    }

    /// The counters.
    #[napi(catch_unwind)]
    pub fn stats(&self) -> FeedStats {
        let stats = self.0.stats();
        FeedStats {
            frames: stats.frames as f64,
            dropped_signals: stats.dropped_signals as f64,
            duration_seconds: stats.duration_us.map(convert::seconds),
            blank: stats.is_blank,
        }
    }

    /// Stops for good, and resolves once child processes have gone. `next` then resolves `ended`.
    #[napi(catch_unwind, ts_return_type = "Promise<void>")]
    pub fn close<'env>(&self, env: &'env Env) -> Result<Object<'env>> {
        let (deferred, promise) = env.create_deferred()?;
        self.0
            .close(move || deferred.resolve(|_| Ok(())))
            .map_err(|failure| convert::error(*env, failure))?;
        Ok(promise)
    }
}
