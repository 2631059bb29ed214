//! The feed's promises, with frames drawn in memory.

use std::sync::mpsc;
use std::time::Duration;

use sentinel_core::bitmap::{Bitmap, Layout, Matrix, Shape};
use sentinel_core::failure::{Code, Failure};
use sentinel_core::feed::{Evidence, Feed, Options, Signal, SignalKind};
use sentinel_core::gate::{Phase, Region};
use sentinel_core::source::{Opener, ReadOptions, Sample, Source, Stopper};

use crate::support::{LOCKSTEP, WHOLE, ask, next};

const REAL_TIME: Options = Options { real_time: true, speed: 1000.0, ..LOCKSTEP };
const SECOND: i64 = 1_000_000;

/// A recording at 5 frames a second: a textured wall, and a white square whose side `square` gives.
#[derive(Clone, Copy)]
struct Synthetic {
    width: usize,
    count: usize,
    square: fn(usize) -> usize,
    timeout: Duration,
    /// A frame that equals the one before comes without pixels, as a screen's does.
    repeats: bool,
    shown: usize,
}

fn synthetic(count: usize, square: fn(usize) -> usize) -> Synthetic {
    Synthetic { width: 320, count, square, timeout: Duration::from_secs(30), repeats: false, shown: 0 }
}

impl Source for Synthetic {
    fn read(&mut self, _spare: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        if self.shown == self.count {
            return Ok(None);
        }
        let (width, height, side) = (self.width, self.width * 9 / 16, (self.square)(self.shown));
        let shape = Shape::new(width, height, Layout::Yuv420 { matrix: Matrix::Bt601, full_range: false })?;
        let luma =
            |x: usize, y: usize| if x.max(y) < side { 235 } else { 60 + 20 * ((x / 9 + y / 7) % 3) as u8 };
        let mut bytes: Vec<u8> = (0..height).flat_map(|y| (0..width).map(move |x| luma(x, y))).collect();
        bytes.resize(shape.byte_count(), 128);
        let pts_us = Some(self.shown as i64 * SECOND / 5);
        let is_same = self.repeats && self.shown > 0 && side == (self.square)(self.shown - 1);
        self.shown += 1;
        Ok(Some(Sample { pts_us, bitmap: (!is_same).then(|| Bitmap::new(shape, bytes)), is_key: true }))
    }
}

impl Opener for Synthetic {
    fn open(&self, _: ReadOptions, _: &Stopper) -> Result<Box<dyn Source>, Failure> {
        Ok(Box::new(*self))
    }

    fn is_recording(&self) -> bool {
        true
    }

    fn timeout(&self) -> Duration {
        self.timeout
    }
}

fn start(options: Options, input: Synthetic) -> Feed {
    let feed = Feed::new(options).unwrap();
    feed.watch(vec![WHOLE]);
    feed.connect(input);
    feed
}

/// Every wake, and the signal that ends the input.
fn drain(feed: &Feed) -> (Vec<Evidence>, Signal) {
    let mut wakes = Vec::new();
    loop {
        let signal = next(feed, None);
        match signal.kind {
            SignalKind::Wake(evidence) => wakes.push(*evidence),
            SignalKind::Ended | SignalKind::Failed(_) => return (wakes, signal),
            _ => {}
        }
    }
}

fn visitor(frame: usize) -> usize {
    [40, 60, 100, 80, 50].get(frame.wrapping_sub(50)).copied().unwrap_or(0)
}

fn code(signal: &Signal) -> Option<Code> {
    if let SignalKind::Failed(failure) = &signal.kind { Some(failure.code) } else { None }
}

#[test]
fn a_quiet_scene_wakes_once_at_the_start() {
    let (wakes, end) = drain(&start(LOCKSTEP, synthetic(300, |_| 0)));
    assert_eq!(
        wakes.iter().map(|it| (it.wake.phase, it.before.is_some())).collect::<Vec<_>>(),
        [(Phase::Start, false)]
    );
    assert_eq!((end.t_us, code(&end)), (59_800_000, None));
}

#[test]
fn a_visit_comes_with_its_best_frame_and_the_scene_before() {
    let (wakes, _) = drain(&start(LOCKSTEP, synthetic(100, visitor)));
    assert!(wakes[1..].iter().any(|it| it.peaks.frames().any(|frame| frame.t_us == 10_400_000)), "{wakes:?}");
    for evidence in &wakes[1..] {
        assert_eq!(evidence.before.as_ref().unwrap().bitmap, wakes[0].frame.bitmap);
        assert!(evidence.peaks.frames().count() <= 3);
    }
}

#[test]
fn a_visit_is_seen_alike_after_a_long_run_of_repeats() {
    let times = |repeats| {
        let late_visitor = |frame: usize| visitor(frame.wrapping_sub(103));
        let (wakes, _) = drain(&start(LOCKSTEP, Synthetic { repeats, ..synthetic(250, late_visitor) }));
        let times_of =
            |it: &Evidence| (it.wake.began_us, it.frame.t_us, it.before.as_ref().map(|frame| frame.t_us));
        wakes.iter().map(times_of).collect::<Vec<_>>()
    };
    assert!(times(false).len() > 1);
    assert_eq!(times(true), times(false));
}

#[test]
fn a_change_at_the_very_end_is_not_lost() {
    let (wakes, end) = drain(&start(LOCKSTEP, synthetic(51, visitor)));
    let last = wakes.last().unwrap();
    assert_eq!((last.frame.t_us, last.wake.began_us, end.t_us), (10 * SECOND, 10 * SECOND, 10 * SECOND));
}

#[test]
fn a_recording_of_one_frame_still_starts() {
    assert_eq!(drain(&start(LOCKSTEP, synthetic(1, |_| 0))).0[0].wake.phase, Phase::Start);
}

#[test]
fn in_lockstep_the_feed_stops_at_the_first_frame_due() {
    let feed = Feed::new(LOCKSTEP).unwrap();
    feed.connect(synthetic(100, |_| 0));
    assert!(matches!(next(&feed, None).kind, SignalKind::Online { width_px: 320, height_px: 180 }));
    for (until_us, t_us, frames) in
        [(1_100_000, 1_200_000, 7), (0, 1_200_000, 7), (3 * SECOND, 3 * SECOND, 16)]
    {
        assert_eq!(next(&feed, Some(until_us)).t_us, t_us);
        assert_eq!((feed.now_us(), feed.latest().unwrap().t_us, feed.stats().frames), (t_us, t_us, frames));
    }
    feed.nudge();
    assert!(matches!(next(&feed, None), Signal { t_us: 3_000_000, kind: SignalKind::Tick }));
    feed.watch(vec![Region { id: 7, ..WHOLE }]);
    assert_eq!(drain(&feed).0[0].wake.region, 7);
    assert!(matches!(next(&feed, None).kind, SignalKind::Ended));
}

#[test]
fn the_gate_and_the_timeline_outlive_an_input() {
    let feed = start(LOCKSTEP, synthetic(50, |_| 0));
    drain(&feed);
    feed.connect(synthetic(50, |_| 90));
    let (wakes, end) = drain(&feed);
    assert_ne!(wakes[0].wake.phase, Phase::Start);
    assert_eq!((wakes[0].wake.began_us, end.t_us), (10 * SECOND, 19_800_000));
}

#[test]
fn the_ring_is_bounded_but_holds_a_few_frames_of_any_size() {
    for (width, count, kept) in [(320, 60, 25), (1920, 10, 8), (5120, 4, 3)] {
        let feed = start(LOCKSTEP, Synthetic { width, ..synthetic(count, |_| 0) });
        drain(&feed);
        let ids: Vec<_> = feed.recent().iter().map(|frame| frame.id as usize).collect();
        assert_eq!(ids, (count - kept + 1..=count).collect::<Vec<_>>());
    }
}

#[test]
fn a_slow_caller_loses_neither_the_first_change_nor_the_last() {
    let input = Synthetic {
        width: 1280,
        ..synthetic(400, |frame| if frame >= 50 && frame % 25 < 2 { 200 + frame } else { 0 })
    };
    let options = Options { still_images: true, ..REAL_TIME };
    let (all, _) = drain(&start(Options { real_time: false, ..options }, input));
    let feed = start(options, input);
    while feed.stats().frames < 400 {
        std::thread::yield_now();
    }
    let (kept, _) = drain(&feed);
    let dropped = feed.stats().dropped_signals as usize;
    assert!(dropped > 0 && kept.len() + dropped == all.len(), "{} + {dropped} of {}", kept.len(), all.len());
    assert_eq!(kept[0].wake.began_us, all[0].wake.began_us);
    assert_eq!(kept[0].before.as_ref().unwrap().id, all[0].frame.id);
    assert_eq!(kept.last().unwrap().wake, all.last().unwrap().wake);
}

#[test]
fn in_real_time_ticks_come_with_no_input() {
    let signal = next(&Feed::new(REAL_TIME).unwrap(), Some(5 * SECOND));
    assert!(matches!(signal.kind, SignalKind::Tick) && signal.t_us >= 5 * SECOND);
}

#[test]
fn in_real_time_a_recording_keeps_its_own_times() {
    let times = |options| {
        let (wakes, _) = drain(&start(options, synthetic(100, visitor)));
        wakes.iter().map(|it| it.frame.t_us).collect::<Vec<_>>()
    };
    assert_eq!(times(REAL_TIME), times(LOCKSTEP));
}

#[test]
fn a_stalled_input_fails_and_closing_does_not_wait_for_it() {
    let hang = |frame| {
        if frame == 3 {
            loop {
                std::thread::park();
            }
        }
        0
    };
    let feed = start(REAL_TIME, Synthetic { timeout: Duration::from_millis(100), ..synthetic(9, hang) });
    assert_eq!(code(&drain(&feed).1), Some(Code::Stalled));
    let pending = ask(&feed, None);
    assert_eq!(feed.next(None, drop).unwrap_err().code, Code::Invalid);
    let (sender, closed) = mpsc::channel();
    feed.close(move || sender.send(()).unwrap()).unwrap();
    assert!(matches!(pending().kind, SignalKind::Ended));
    closed.recv_timeout(Duration::from_secs(30)).unwrap();
}

#[test]
fn a_panic_is_a_failure_and_the_feed_lives_on() {
    let feed = start(LOCKSTEP, synthetic(9, |frame| if frame == 3 { panic!("on purpose") } else { 0 }));
    assert_eq!(code(&drain(&feed).1), Some(Code::Internal));
    feed.connect(synthetic(9, |_| 0));
    assert_eq!((code(&drain(&feed).1), feed.stats().frames), (None, 12));
}

#[test]
fn samples_carry_every_frame_of_a_movement_and_leave_the_gates_wakes_as_they_were() {
    let growing = synthetic(100, |frame| 4 * frame.clamp(20, 60) - 80);
    let feed = Feed::new(LOCKSTEP).unwrap();
    feed.sample_movement();
    feed.watch(vec![WHOLE]);
    feed.connect(growing);
    let (all, plain) = (drain(&feed).0, drain(&start(LOCKSTEP, growing)).0);

    let of_gate = all.iter().filter(|evidence| !evidence.is_sample).map(|evidence| evidence.wake);
    assert!(of_gate.eq(plain.iter().map(|evidence| evidence.wake)));
    let carried: Vec<u64> =
        all.iter().flat_map(|evidence| evidence.peaks.frames()).map(|frame| frame.id).collect();
    assert!((30..60).all(|id| carried.contains(&id)), "{carried:?}");
    assert_eq!(all.last().unwrap().wake.phase, Phase::Settled);
}
