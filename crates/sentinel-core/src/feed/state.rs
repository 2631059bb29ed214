//! What a feed's threads share, and the one place that decides when the caller is answered.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Options;
use super::gate_runner::GateRunner;
use super::key_gap::KeyGap;
use super::lens::Lens;
use super::main_stream::MainStream;
use super::queue::Queue;
use super::ring::Ring;
use super::signal::{Signal, SignalKind};
use super::timeline::Timeline;
use crate::clip_buffer::ClipBuffer;
use crate::failure::guarded;
use crate::gate::Region;
use crate::masks::Masks;
use crate::source::Stopper;

pub(super) struct Shared {
    pub options: Options,
    pub masks: Masks,
    /// Locked separately from the state, so that the caller never waits for the gate. Lock it before the
    /// state.
    pub gate_runner: Mutex<GateRunner>,
    pub state: Mutex<State>,
    /// Notifies readers, and whoever waits for them to end.
    pub reader_condvar: Condvar,
    /// Notifies the timer thread.
    pub timer_condvar: Condvar,
}

pub(super) struct State {
    pub timeline: Timeline,
    pub ring: Ring,
    pub clip_buffer: Option<Arc<ClipBuffer>>,
    pub queue: Queue,
    pub waiter: Option<Waiter>,
    pub connection: Option<Connection>,
    pub main: Option<MainStream>,
    pub lens: Option<Lens>,
    pub key_gap: KeyGap,
    pub regions: Vec<Region>,
    pub status: Status,
    pub is_nudged: bool,
    pub connections_made: u64,
    pub readers: usize,
    pub main_readers: usize,
    pub frames: u64,
    pub duration_us: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    /// In lockstep, a frame is being processed. The caller must not be answered until that is done.
    Stepping,
    /// The input has ended or was stopped, and no other has been connected.
    Disconnected,
    Closed,
}

pub(super) struct Waiter {
    pub until_us: Option<i64>,
    pub answer: Box<dyn FnOnce(Signal) + Send>,
}

/// The present input. Dropping it stops that input.
pub(super) struct Connection {
    pub number: u64,
    pub stopper: Stopper,
    pub timeout: Duration,
    /// Set while the reader is waiting for the source.
    pub reading_since: Option<Instant>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}

impl Shared {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Answers the waiting caller, if there is anything to say.
    pub fn dispatch(&self, state: &mut State) {
        let Some(waiter) = &state.waiter else { return };
        if state.status == Status::Stepping {
            return;
        }
        let t_us = state.now_us();
        let real_time = self.options.real_time;
        let is_due =
            waiter.until_us.is_some_and(|until_us| until_us <= t_us) && (real_time || state.frames > 0);
        let signal = if state.status == Status::Closed {
            Signal { t_us, kind: SignalKind::Ended }
        } else if let Some(signal) = state.queue.pop() {
            signal
        } else if std::mem::take(&mut state.is_nudged) || is_due {
            Signal { t_us, kind: SignalKind::Tick }
        } else if state.status == Status::Disconnected && !real_time {
            Signal { t_us, kind: SignalKind::Ended }
        } else {
            return;
        };
        if let Some(waiter) = state.waiter.take() {
            (waiter.answer)(signal);
        }
    }

    /// Runs `work`. A panic in it fails the present input, as any other fault would, and gives `None`.
    pub fn catch_panic<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let failure = match guarded(|| Ok(work())) {
            Ok(result) => return Some(result),
            Err(failure) => failure,
        };
        let _ = guarded(|| {
            let mut state = self.state();
            state.finish(SignalKind::Failed(failure));
            self.notify_all(&mut state);
            Ok(())
        });
        None
    }

    /// Answers the caller if possible, and notifies every thread that the state changed.
    pub fn notify_all(&self, state: &mut State) {
        self.dispatch(state);
        self.reader_condvar.notify_all();
        self.timer_condvar.notify_all();
    }
}

impl State {
    pub fn new(options: Options) -> Self {
        Self {
            timeline: Timeline::new(options.real_time.then_some(options.speed)),
            ring: Ring::default(),
            clip_buffer: None,
            queue: Queue::default(),
            waiter: None,
            connection: None,
            main: None,
            lens: None,
            key_gap: KeyGap::default(),
            regions: Vec::new(),
            status: Status::Open,
            is_nudged: false,
            connections_made: 0,
            readers: 0,
            main_readers: 0,
            frames: 0,
            duration_us: None,
        }
    }

    pub fn now_us(&self) -> i64 {
        self.timeline.now_us(Instant::now())
    }

    pub fn disconnect(&mut self) {
        if self.connection.take().is_some() {
            self.status = Status::Disconnected;
            self.timeline.release(Instant::now());
        }
    }

    /// Ends the present input and says why.
    pub fn finish(&mut self, kind: SignalKind) {
        self.disconnect();
        self.queue.push(Signal { t_us: self.now_us(), kind });
    }
}
