//! A feed: one source's gate, recent frames and timeline. They persist while inputs connect and disconnect.
//!
//! In real time a feed runs by itself. Otherwise it runs in lockstep: it advances only while a call to
//! [`Feed::next`] is waiting, so that a recording gives the same signals however slow the caller is.
//!
//! A panic on any of a feed's threads is a failure of its input, and the feed can be connected again.

mod clip_recorder;
mod frame;
mod gate_runner;
mod key_gap;
mod lens;
mod main_stream;
mod queue;
mod reader;
mod ring;
mod scheduling;
mod signal;
mod state;
mod timeline;
mod timer;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use crate::clip_buffer::{ClipBuffer, ClipHandle, ClipSpan};
use crate::debug_video::DebugVideo;
use crate::failure::{Code, Failure};
use crate::gate::{Overlay, Region, SceneKind, Settings};
use crate::masks::Masks;
use crate::picture::Rect;
use crate::source::{Opener, Stopper, StreamInput};
pub use frame::Frame;
use gate_runner::GateRunner;
use lens::Lens;
pub use lens::LensState;
use main_stream::MainStream;
use reader::{REAP_TIMEOUT, Reader};
pub use signal::{Evidence, Peaks, Signal, SignalKind};
use state::{Connection, Shared, State, Status, Waiter};

/// How a feed runs.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// For the gate.
    pub gate: Settings,
    /// Runs by itself rather than in lockstep with the caller.
    pub real_time: bool,
    /// In real time, timeline seconds to a real second.
    pub speed: f64,
    /// Each frame is a separate still image, as in a folder of snapshots.
    pub still_images: bool,
}

impl Options {
    fn frames_per_second(self) -> u32 {
        match self.gate.kind {
            SceneKind::Camera => 5,
            SceneKind::Screen => 4,
        }
    }

    fn gate_runner(self) -> GateRunner {
        GateRunner::new(self.gate, self.still_images)
    }
}

/// A feed's counters.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    /// Frames shown to the gate.
    pub frames: u64,
    /// Wakes folded into later ones because the caller fell behind.
    pub dropped_signals: u64,
    /// The length of the latest recording, if known.
    pub duration_us: Option<i64>,
    /// A camera's latest picture is blank. It is reported as covered only if that lasts.
    pub is_blank: bool,
}

/// See the [module](self). Dropping a feed closes it.
pub struct Feed(Arc<Shared>);

impl Feed {
    /// # Errors
    /// When an option is out of range.
    pub fn new(options: Options) -> Result<Self, Failure> {
        if !(options.speed.is_finite() && options.speed > 0.0) {
            return Err(Failure::new(
                Code::Invalid,
                format!("Speed must be above 0, not {}.", options.speed),
            ));
        }
        if !(0.0..=1.0).contains(&options.gate.sensitivity) {
            let message = format!("Sensitivity must be from 0 to 1, not {}.", options.gate.sensitivity);
            return Err(Failure::new(Code::Invalid, message));
        }
        let feed = Self(Arc::new(Shared {
            options,
            masks: Masks::default(),
            gate_runner: Mutex::new(options.gate_runner()),
            state: Mutex::new(State::new(options)),
            reader_condvar: Condvar::new(),
            timer_condvar: Condvar::new(),
        }));
        feed.spawn("sentinel-timer", timer::run)?;
        Ok(feed)
    }

    /// Starts reading `input`, in place of any earlier one. Its failures arrive as signals.
    pub fn connect(&self, input: impl Opener) {
        let mut state = self.0.state();
        if state.status == Status::Closed {
            return;
        }
        state.disconnect();
        let instant = Instant::now();
        state.timeline.start(instant);
        if input.is_recording() {
            let now_us = state.timeline.now_us(instant);
            state.timeline.hold_at(now_us);
        }
        state.key_gap.reconnect();
        state.connections_made += 1;
        let (number, stopper, timeout) = (state.connections_made, Stopper::default(), input.timeout());
        state.connection =
            Some(Connection { number, stopper: stopper.clone(), timeout, reading_since: Some(instant) });
        state.status = Status::Open;
        match self.spawn("sentinel-reader", move |shared| Reader::run(shared, number, &input, &stopper)) {
            Ok(()) => state.readers += 1,
            Err(failure) => state.finish(SignalKind::Failed(failure)),
        }
        self.0.notify_all(&mut state);
    }

    /// Adds each frame to `video`. Call it before connecting, since it blocks while the gate is working.
    pub fn draw_into(&self, video: DebugVideo) {
        self.0.gate_runner.lock().unwrap_or_else(PoisonError::into_inner).debug_video = Some(video);
    }

    /// Adds samples of each movement between the gate's wakes. It blocks while the gate is working on a frame.
    pub fn sample_movement(&self) {
        self.0.gate_runner.lock().unwrap_or_else(PoisonError::into_inner).samples_movement = true;
    }

    /// Receives the camera's main stream beside the input, and decodes it only for photos.
    ///
    /// # Errors
    /// When its thread cannot start. Other failures arrive as signals.
    pub fn connect_main(&self, input: StreamInput) -> Result<(), Failure> {
        let mut state = self.0.state();
        if state.status == Status::Closed {
            return Ok(());
        }
        state.connections_made += 1;
        let (number, stopper) = (state.connections_made, Stopper::default());
        // Twice the timeout, since the stream may have to wait for a key frame first.
        let (timeout, received_at) = (input.timeout.saturating_mul(2), Instant::now());
        state.main =
            Some(MainStream { number, stopper: stopper.clone(), timeout, received_at, encoded_frame: None });
        self.spawn("sentinel-main", move |shared| main_stream::run(shared, number, &input, &stopper))?;
        state.main_readers += 1;
        Ok(())
    }

    /// From now on, signals when the picture is blank, or has been identical for `frozen_after_us` (0 for
    /// never).
    pub fn check_lens(&self, frozen_after_us: i64) {
        self.0.state().lens = Some(Lens::new(frozen_after_us));
    }

    /// Keeps a [clip buffer](crate::clip_buffer) from now on.
    pub fn keep_clip_buffer(&self, clip_span: ClipSpan) {
        self.0.state().clip_buffer = Some(Arc::new(ClipBuffer::new(clip_span, self.0.masks.clone())));
    }

    /// The clip around `t_us`, which should be the time of a frame that is still held. `None` without a clip
    /// buffer.
    pub fn hold_clip(&self, t_us: i64) -> Option<ClipHandle> {
        let clip_buffer = self.0.state().clip_buffer.clone()?;
        Some(ClipHandle::new(clip_buffer, t_us))
    }

    /// Replaces the privacy masks.
    pub fn mask(&self, boxes: Vec<Rect>) {
        self.0.masks.set(boxes);
    }

    /// Calls `read` with what the gate saw in the latest frame.
    pub fn overlay<T>(&self, read: impl FnOnce(Overlay) -> T) -> T {
        read(self.0.gate_runner.lock().unwrap_or_else(PoisonError::into_inner).overlay())
    }

    /// Stops the input.
    pub fn disconnect(&self) {
        self.change(State::disconnect);
    }

    /// Replaces the watched regions, from the next frame on.
    pub fn watch(&self, regions: Vec<Region>) {
        let mut state = self.0.state();
        state.queue.keep_regions(|id| regions.iter().any(|region| region.id == id));
        state.regions = regions;
    }

    /// Calls `answer` once with the next signal, which is a tick if `until_us` comes first. It may be
    /// called on any thread, at once or later, and must neither block nor use the feed.
    ///
    /// # Errors
    /// When an earlier call is still waiting.
    pub fn next(
        &self,
        until_us: Option<i64>,
        answer: impl FnOnce(Signal) + Send + 'static,
    ) -> Result<(), Failure> {
        let mut state = self.0.state();
        if state.waiter.is_some() {
            return Err(Failure::new(Code::Invalid, "Only one call to next may wait at a time."));
        }
        state.waiter = Some(Waiter { until_us, answer: Box::new(answer) });
        self.change_held(state, |state| state.timeline.start(Instant::now()));
        Ok(())
    }

    /// Makes the waiting call to [`Feed::next`], or else a later one, answer with a tick.
    pub fn nudge(&self) {
        self.change(|state| state.is_nudged = true);
    }

    /// The current time on the timeline.
    pub fn now_us(&self) -> i64 {
        let now_us = self.0.catch_panic(|| self.0.state().now_us());
        now_us.unwrap_or_else(|| self.latest().map_or(0, |frame| frame.t_us))
    }

    /// The newest frame.
    pub fn latest(&self) -> Option<Frame> {
        self.0.state().ring.latest().cloned()
    }

    /// The recent frames, oldest first.
    pub fn recent(&self) -> Vec<Frame> {
        self.0.state().ring.to_vec()
    }

    /// The counters.
    pub fn stats(&self) -> Stats {
        let state = self.0.state();
        Stats {
            frames: state.frames,
            dropped_signals: state.queue.folded(),
            duration_us: state.duration_us,
            is_blank: state.lens.as_ref().is_some_and(Lens::is_blank),
        }
    }

    /// Stops for good, and calls `done` from another thread once child processes have gone.
    ///
    /// # Errors
    /// When that thread cannot start. The feed is closed all the same.
    pub fn close(&self, done: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
        self.shut();
        self.spawn("sentinel-close", |shared| {
            shared.catch_panic(|| {
                let is_busy = |state: &mut State| state.readers + state.main_readers > 0;
                drop(shared.reader_condvar.wait_timeout_while(shared.state(), REAP_TIMEOUT, is_busy));
                // Frees the frames now, rather than when the caller lets go of the feed.
                if let Ok(mut gate_runner) = shared.gate_runner.try_lock() {
                    *gate_runner = shared.options.gate_runner();
                }
            });
            done();
        })
    }

    fn shut(&self) {
        self.change(|state| {
            (state.connection, state.main) = (None, None);
            state.status = Status::Closed;
            state.queue.clear();
            state.ring = ring::Ring::default();
            state.clip_buffer = None;
            state.timeline.release(Instant::now());
        });
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        self.change_held(self.0.state(), change);
    }

    /// Never panics, since callers make changes from callbacks and destructors.
    fn change_held(&self, mut state: MutexGuard<State>, change: impl FnOnce(&mut State)) {
        self.0.catch_panic(move || {
            change(&mut state);
            self.0.notify_all(&mut state);
        });
    }

    fn spawn(&self, name: &str, work: impl FnOnce(&Shared) + Send + 'static) -> Result<(), Failure> {
        let shared = Arc::clone(&self.0);
        let thread =
            thread::Builder::new().name(name.into()).spawn(move || shared.catch_panic(|| work(&shared)));
        thread.map(drop).map_err(|error| Failure::no_thread(&error))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.shut();
    }
}
