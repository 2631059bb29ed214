//! The thread that carries one input's frames through the gate and into the ring.

use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::clip_recorder::Filming;
use super::frame::Frame;
use super::lens::{Glimpse, fingerprint};
use super::main_stream::MainStream;
use super::signal::{Signal, SignalKind};
use super::state::{Connection, Shared, Stage, State};
use super::timeline::{Arrivals, Placement};
use super::watcher::Watcher;
use crate::bitmap::Bitmap;
use crate::failure::{Failure, guarded};
use crate::gate::{Region, Wake};
use crate::masks::{cover, is_blank_around};
use crate::source::{Demand, Opener, Sample, Source, Stopper};

/// How long to wait for killed children, which only a hung driver keeps alive.
pub(super) const REAP_PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Reader<'a> {
    shared: &'a Shared,
    connection: u64,
    step_us: i64,
    placement: Option<Placement>,
    arrivals: Arrivals,
    is_recording: bool,
    is_online: bool,
    /// The last picture of a source that may repeat it, in case a mask is lifted.
    unmasked: Option<Arc<Bitmap>>,
    regions: Option<Vec<Region>>,
    filming: Filming,
    spare: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub fn run(shared: &'a Shared, connection: u64, input: &dyn Opener, stopper: &Stopper) {
        let step_us = 1_000_000 / i64::from(shared.options.frames_per_second());
        let mut reader = Self {
            shared,
            connection,
            step_us,
            placement: None,
            arrivals: Arrivals::default(),
            is_recording: input.is_recording(),
            is_online: false,
            unmasked: None,
            regions: None,
            filming: Filming::new(connection),
            spare: Vec::new(),
        };
        let outcome = guarded(|| reader.read_all(input, stopper));
        let concluded = guarded(|| {
            if (reader.is_recording || outcome.is_ok()) && reader.is_online {
                reader.conclude();
            }
            Ok(())
        });
        if shared.watcher.is_poisoned() {
            // A panic may have left the gate half-updated, and the next input deserves a sound one.
            let mut watcher = reader.watcher();
            let spoilt = std::mem::replace(&mut *watcher, shared.options.watcher());
            watcher.debug_video = spoilt.debug_video;
            shared.watcher.clear_poison();
        }
        let mut state = shared.state();
        state.readers -= 1;
        if reader.connection(&mut state).is_some() {
            state.finish(outcome.and(concluded).map_or_else(SignalKind::Failed, |()| SignalKind::Ended));
        }
        shared.announce(&mut state);
    }

    fn read_all(&mut self, input: &dyn Opener, stopper: &Stopper) -> Result<(), Failure> {
        // A webcam stays busy until the previous input has let go of it.
        drop(
            self.shared
                .turn
                .wait_timeout_while(self.shared.state(), REAP_PATIENCE, |state| state.readers > 1),
        );
        let options = self.shared.options;
        let demand = Demand {
            frames_per_second: options.frames_per_second(),
            flat_out: !options.real_time || options.speed > 1.0,
        };
        let mut source = input.open(demand, stopper)?;
        while let Some(sample) = source.read(&mut self.spare)? {
            if self.show(sample, &*source).is_none() {
                break;
            }
        }
        Ok(())
    }

    /// `None` once this input has been replaced or stopped, here and below.
    fn show(&mut self, sample: Sample, source: &dyn Source) -> Option<()> {
        let Sample { pts_us, bitmap, is_key } = sample;
        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = None;
        let t_us = self.place(&mut state, pts_us);
        let state = self.await_turn(state, t_us)?;
        let (id, latest) = (state.frames + 1, state.ring.latest().cloned());
        let main = state.main.as_ref().and_then(MainStream::present);
        let has_news = self.regions.as_ref() != Some(&state.regions);
        let regions = has_news.then(|| state.regions.clone());
        let (has_lens, reel) = (state.lens.is_some(), state.reel.clone());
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
        let claim = reel.as_ref().map(|reel| reel.claim(t_us));
        let frame = Frame { id, t_us, bitmap, masked, masks, main, _claim: claim };

        let mut watcher = self.watcher();
        if let Some(regions) = regions {
            watcher.watch(self.regions.insert(regions));
        }
        let wakes = watcher.observe(&frame);
        let glimpse = has_lens.then(|| glimpse(&frame, is_key, &watcher));

        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = Some(Instant::now());
        let said_us = self.said_at(&state, &frame);
        if !std::mem::replace(&mut self.is_online, true) {
            let (width_px, height_px) = (frame.bitmap.shape().width_px(), frame.bitmap.shape().height_px());
            state.queue.push(Signal { t_us: said_us, kind: SignalKind::Online { width_px, height_px } });
            state.duration_us = source.duration_us().filter(|_| self.is_recording);
        }
        let lens = state.lens.as_mut().zip(glimpse).and_then(|(lens, glimpse)| lens.observe(glimpse));
        let key_gap =
            pts_us.filter(|_| is_key && !self.is_recording).and_then(|pts_us| state.key_gap.note(pts_us));
        for kind in lens.map(SignalKind::Lens).into_iter().chain(key_gap.map(|us| SignalKind::KeyGap { us }))
        {
            state.queue.push(Signal { t_us: said_us, kind });
        }
        report(&mut watcher, &mut state, wakes, &frame, said_us);
        state.frames = frame.id;
        state.timeline.reach(t_us);
        let evicted = state.ring.push(frame);
        state.stage = Stage::Open;
        self.shared.dispatch(&mut state);
        let is_active = watcher.is_active || self.shared.options.still_images;
        // The gate notices a movement a little after it began, and the ring still has those frames.
        let footage = match reel {
            Some(_) if is_active && !self.filming.is_busy(t_us) => state.ring.to_vec(),
            Some(_) => Vec::from_iter(state.ring.latest().cloned()),
            None => Vec::new(),
        };
        drop((state, watcher));
        if let Some(reel) = reel {
            self.filming.offer(&reel, &footage, is_active);
        }
        if let Some(bitmap) = evicted.and_then(|frame| Arc::into_inner(frame.bitmap)) {
            self.spare = bitmap.into_bytes();
        }
        Some(())
    }

    /// A live frame's own time may lie before a tick that was already given.
    fn said_at(&self, state: &State, frame: &Frame) -> i64 {
        if self.is_recording { frame.t_us } else { state.now_us().max(frame.t_us) }
    }

    /// Gives a frame its time on the timeline.
    fn place(&mut self, state: &mut State, pts_us: Option<i64>) -> i64 {
        let real_time = self.shared.options.real_time;
        let last_us = state.ring.latest().map(|frame| frame.t_us);
        let Some(pts_us) = pts_us.filter(|_| self.is_recording) else {
            let gap_us = if real_time { 1 } else { self.step_us };
            let t_us = self.arrivals.place(pts_us, last_us, state.now_us());
            return t_us.max(last_us.map_or(0, |last_us| last_us + gap_us));
        };
        let placement = self.placement.get_or_insert_with(|| {
            let instant = Instant::now();
            state.timeline.release(instant);
            let start_us =
                state.timeline.now_us(instant).max(last_us.map_or(0, |last_us| last_us + self.step_us));
            Placement::new(start_us, self.step_us)
        });
        let t_us = placement.place(pts_us);
        state.timeline.hold_at(t_us);
        if real_time {
            self.shared.alarm.notify_all();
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
                state.stage = Stage::Stepping;
                return Some(state);
            }
            let sleep = state.timeline.wait_for(t_us, Instant::now());
            state = self.shared.turn.wait_timeout(state, sleep).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Reports a change that the recording ended in the middle of.
    fn conclude(&self) -> Option<()> {
        let mut state = self.shared.state();
        self.connection(&mut state)?.reading_since = None;
        let last = state.ring.latest()?.clone();
        drop(self.await_turn(state, last.t_us)?);
        let mut watcher = self.watcher();
        let wakes = watcher.conclude(self.step_us);
        let mut state = self.shared.state();
        self.connection(&mut state)?;
        let said_us = self.said_at(&state, &last);
        report(&mut watcher, &mut state, wakes, &last, said_us);
        Some(())
    }

    fn connection<'s>(&self, state: &'s mut State) -> Option<&'s mut Connection> {
        state.connection.as_mut().filter(|connection| connection.number == self.connection)
    }

    fn watcher(&self) -> MutexGuard<'a, Watcher> {
        self.shared.watcher.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn glimpse(frame: &Frame, is_key: bool, watcher: &Watcher) -> Glimpse {
    Glimpse {
        t_us: frame.t_us,
        fingerprint: is_key.then(|| fingerprint(&frame.bitmap)),
        is_blank: watcher.is_featureless
            || (!frame.masked.is_empty() && is_blank_around(&frame.bitmap, &frame.masked)),
        is_active: watcher.is_active,
    }
}

fn report(watcher: &mut Watcher, state: &mut State, wakes: Vec<Wake>, frame: &Frame, t_us: i64) {
    for wake in wakes {
        if let Some(evidence) = watcher.evidence(wake, frame, &state.ring)
            && state.regions.iter().any(|region| region.id == wake.region)
        {
            state.queue.push(Signal { t_us, kind: SignalKind::Wake(Box::new(evidence)) });
        }
    }
}
