//! The thread that carries one input's frames through the gate and into the ring.

use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::clip_recorder::ClipRecorder;
use super::frame::Frame;
use super::gate_runner::GateRunner;
use super::lens::{LensSample, fingerprint};
use super::main_stream::MainStream;
use super::scheduling::switch_less_often;
use super::signal::{Signal, SignalKind};
use super::state::{Connection, Shared, State, Status};
use super::timeline::{LiveTimes, RecordingTimes};
use crate::bitmap::Bitmap;
use crate::failure::{Failure, guarded};
use crate::gate::{Region, Wake};
use crate::masks::{cover, is_blank_around};
use crate::source::{Opener, ReadOptions, Sample, Source, Stopper};

/// How long to wait for killed child processes to exit. Only a hung driver takes longer.
pub(super) const REAP_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Reader<'a> {
    shared: &'a Shared,
    connection: u64,
    step_us: i64,
    recording_times: Option<RecordingTimes>,
    live_times: LiveTimes,
    is_recording: bool,
    is_online: bool,
    /// The last picture without masks, kept for a source that may repeat it, in case a mask is removed.
    unmasked: Option<Arc<Bitmap>>,
    regions: Option<Vec<Region>>,
    clip_recorder: ClipRecorder,
    spare: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub fn run(shared: &'a Shared, connection: u64, input: &dyn Opener, stopper: &Stopper) {
        switch_less_often();
        let step_us = 1_000_000 / i64::from(shared.options.frames_per_second());
        let mut reader = Self {
            shared,
            connection,
            step_us,
            recording_times: None,
            live_times: LiveTimes::default(),
            is_recording: input.is_recording(),
            is_online: false,
            unmasked: None,
            regions: None,
            clip_recorder: ClipRecorder::new(connection),
            spare: Vec::new(),
        };
        let outcome = guarded(|| reader.read_all(input, stopper));
        let concluded = guarded(|| {
            if (reader.is_recording || outcome.is_ok()) && reader.is_online {
                reader.conclude();
            }
            Ok(())
        });
        if shared.gate_runner.is_poisoned() {
            // A panic may have left the gate half-updated, so the next input gets a new one.
            let mut gate_runner = reader.gate_runner();
            let poisoned = std::mem::replace(&mut *gate_runner, shared.options.gate_runner());
            gate_runner.debug_video = poisoned.debug_video;
            shared.gate_runner.clear_poison();
        }
        let mut state = shared.state();
        state.readers -= 1;
        if reader.connection(&mut state).is_some() {
            state.finish(outcome.and(concluded).map_or_else(SignalKind::Failed, |()| SignalKind::Ended));
        }
        shared.notify_all(&mut state);
    }

    fn read_all(&mut self, input: &dyn Opener, stopper: &Stopper) -> Result<(), Failure> {
        // A webcam stays busy until the previous input has let go of it.
        drop(
            self.shared
                .reader_condvar
                .wait_timeout_while(self.shared.state(), REAP_TIMEOUT, |state| state.readers > 1),
        );
        let options = self.shared.options;
        let read_options = ReadOptions {
            frames_per_second: options.frames_per_second(),
            full_speed: !options.real_time || options.speed > 1.0,
        };
        let mut source = input.open(read_options, stopper)?;
        while let Some(sample) = source.read(&mut self.spare)? {
            let handled =
                if source.is_waiting() { self.restart_timeout() } else { self.show(sample, &*source) };
            if handled.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn restart_timeout(&self) -> Option<()> {
        self.connection(&mut self.shared.state())?.reading_since = Some(Instant::now());
        Some(())
    }

    /// Passes one sample through the gate and queues its signals. Like the methods below, it returns `None`
    /// once this input has been replaced or stopped.
    fn show(&mut self, sample: Sample, source: &dyn Source) -> Option<()> {
        let Sample { pts_us, bitmap, is_key } = sample;
        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = None;
        let t_us = self.place(&mut state, pts_us);
        let state = self.await_turn(state, t_us)?;
        let (id, latest) = (state.frames + 1, state.ring.latest().cloned());
        let main = state.main.as_ref().and_then(MainStream::present);
        let regions_changed = self.regions.as_ref() != Some(&state.regions);
        let regions = regions_changed.then(|| state.regions.clone());
        let (has_lens, clip_buffer) = (state.lens.is_some(), state.clip_buffer.clone());
        drop(state);

        let masks = self.shared.masks.clone();
        let masked = masks.get();
        let same = latest.as_ref().filter(|latest| bitmap.is_none() && latest.masked == masked);
        let bitmap = if let Some(same) = same {
            Arc::clone(&same.bitmap)
        } else {
            let mut bitmap = bitmap
                .map(Arc::new)
                .or_else(|| self.unmasked.take())
                .or(latest.map(|latest| latest.bitmap))?;
            self.unmasked = source.may_repeat().then(|| Arc::clone(&bitmap));
            cover(&mut bitmap, &masked);
            bitmap
        };
        let lease = clip_buffer.as_ref().map(|clip_buffer| clip_buffer.lease(t_us));
        let frame = Frame { id, t_us, bitmap, masked, masks, main, _lease: lease };

        let mut gate_runner = self.gate_runner();
        if let Some(regions) = regions {
            gate_runner.watch(self.regions.insert(regions));
        }
        let wakes = gate_runner.observe(&frame);
        let lens_sample = has_lens.then(|| lens_sample(&frame, is_key, &gate_runner));

        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = Some(Instant::now());
        let signal_us = self.signal_time_us(&state, &frame);
        if !std::mem::replace(&mut self.is_online, true) {
            let (width_px, height_px) = (frame.bitmap.shape().width_px(), frame.bitmap.shape().height_px());
            state.queue.push(Signal { t_us: signal_us, kind: SignalKind::Online { width_px, height_px } });
            state.duration_us = source.duration_us().filter(|_| self.is_recording);
        }
        let lens =
            state.lens.as_mut().zip(lens_sample).and_then(|(lens, lens_sample)| lens.observe(lens_sample));
        let key_gap =
            pts_us.filter(|_| is_key && !self.is_recording).and_then(|pts_us| state.key_gap.note(pts_us));
        for kind in lens.map(SignalKind::Lens).into_iter().chain(key_gap.map(|us| SignalKind::KeyGap { us }))
        {
            state.queue.push(Signal { t_us: signal_us, kind });
        }
        report(&mut gate_runner, &mut state, wakes, &frame, signal_us);
        state.frames = frame.id;
        state.timeline.reach(t_us);
        let evicted = state.ring.push(frame);
        state.status = Status::Open;
        self.shared.dispatch(&mut state);
        let is_active = gate_runner.is_active || self.shared.options.still_images;
        // The gate notices a movement a little after it began, so add the earlier frames from the ring to the
        // clip too.
        let clip_frames = match clip_buffer {
            Some(_) if is_active && !self.clip_recorder.is_busy(t_us) => state.ring.to_vec(),
            Some(_) => Vec::from_iter(state.ring.latest().cloned()),
            None => Vec::new(),
        };
        drop((state, gate_runner));
        if let Some(clip_buffer) = clip_buffer
            && let Some(failure) = self.clip_recorder.offer(&clip_buffer, &clip_frames, is_active)
        {
            let kind = SignalKind::Warning(format!("A clip will lack pictures. {}", failure.message));
            let mut state = self.shared.state();
            let t_us = state.now_us();
            state.queue.push(Signal { t_us, kind });
            self.shared.dispatch(&mut state);
        }
        if let Some(bitmap) = evicted.and_then(|frame| Arc::into_inner(frame.bitmap)) {
            self.spare = bitmap.into_bytes();
        }
        Some(())
    }

    /// The time for a frame's signals. A live frame's own time may be earlier than a tick that was already
    /// sent, and signals must not go back in time.
    fn signal_time_us(&self, state: &State, frame: &Frame) -> i64 {
        if self.is_recording { frame.t_us } else { state.now_us().max(frame.t_us) }
    }

    /// Gives a frame its time on the timeline.
    fn place(&mut self, state: &mut State, pts_us: Option<i64>) -> i64 {
        let real_time = self.shared.options.real_time;
        let last_us = state.ring.latest().map(|frame| frame.t_us);
        let Some(pts_us) = pts_us.filter(|_| self.is_recording) else {
            let gap_us = if real_time { 1 } else { self.step_us };
            let t_us = self.live_times.place(pts_us, last_us, state.now_us());
            return t_us.max(last_us.map_or(0, |last_us| last_us + gap_us));
        };
        let recording_times = self.recording_times.get_or_insert_with(|| {
            let instant = Instant::now();
            state.timeline.release(instant);
            let start_us =
                state.timeline.now_us(instant).max(last_us.map_or(0, |last_us| last_us + self.step_us));
            RecordingTimes::new(start_us, self.step_us)
        });
        let t_us = recording_times.place(pts_us);
        state.timeline.hold_at(t_us);
        if real_time {
            self.shared.timer_condvar.notify_all();
        }
        t_us
    }

    /// Waits for the frame's time or, when not in real time, for the caller to ask for more.
    fn await_turn(&self, mut state: MutexGuard<'a, State>, t_us: i64) -> Option<MutexGuard<'a, State>> {
        loop {
            self.connection(&mut state)?;
            if self.shared.options.real_time {
                if state.now_us() >= t_us {
                    return Some(state);
                }
            } else if state.waiter.is_some() {
                state.status = Status::Stepping;
                return Some(state);
            }
            let sleep = state.timeline.wait_for(t_us, Instant::now());
            state = self
                .shared
                .reader_condvar
                .wait_timeout(state, sleep)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
    }

    /// Reports a change that the recording ended in the middle of.
    fn conclude(&self) -> Option<()> {
        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = None;
        let last = state.ring.latest()?.clone();
        drop(self.await_turn(state, last.t_us)?);
        let mut gate_runner = self.gate_runner();
        let wakes = gate_runner.conclude(self.step_us);
        let mut state = self.shared.state();
        self.connection(&mut state)?;
        let signal_us = self.signal_time_us(&state, &last);
        report(&mut gate_runner, &mut state, wakes, &last, signal_us);
        Some(())
    }

    fn connection<'s>(&self, state: &'s mut State) -> Option<&'s mut Connection> {
        state.connection.as_mut().filter(|connection| connection.number == self.connection)
    }

    fn gate_runner(&self) -> MutexGuard<'a, GateRunner> {
        self.shared.gate_runner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn lens_sample(frame: &Frame, is_key: bool, gate_runner: &GateRunner) -> LensSample {
    LensSample {
        t_us: frame.t_us,
        fingerprint: is_key.then(|| fingerprint(&frame.bitmap)),
        is_blank: gate_runner.is_featureless
            || (!frame.masked.is_empty() && is_blank_around(&frame.bitmap, &frame.masked)),
        is_active: gate_runner.is_active,
    }
}

fn report(gate_runner: &mut GateRunner, state: &mut State, wakes: Vec<Wake>, frame: &Frame, t_us: i64) {
    let mut all: Vec<_> =
        wakes.into_iter().filter_map(|wake| gate_runner.evidence(wake, frame, &state.ring)).collect();
    all.extend(gate_runner.samples(frame, &state.ring));
    for evidence in all {
        if state.regions.iter().any(|region| region.id == evidence.wake.region) {
            state.queue.push(Signal { t_us, kind: SignalKind::Wake(Box::new(evidence)) });
        }
    }
}
