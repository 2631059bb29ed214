//! Seeded properties of the whole path of a picture: any size, stride and format, at any times.

use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentinel_core::bitmap::{Bitmap, Layout, Shape};
use sentinel_core::clip_buffer::ClipSpan;
use sentinel_core::failure::{Code, Failure};
use sentinel_core::feed::{Feed, Options, SignalKind};
use sentinel_core::gate::{Gate, Region, SceneKind, Settings};
use sentinel_core::photo::{self, decode_still};
use sentinel_core::picture::{Picture, Pixels, Plane, Rect};
use sentinel_core::source::webcam::{Encoding, Mode};
use sentinel_core::source::{Opener, ReadOptions, Sample, Source, Stopper};

use crate::support::{LOCKSTEP, WHOLE, next, size};

const ENCODINGS: [Encoding; 7] = {
    use Encoding::{Bgr, Bgra, Grey, Nv12, Rgb, Rgba, Yuyv};
    [Nv12, Yuyv, Rgb, Bgr, Rgba, Bgra, Grey]
};

fn sizes() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![
        (1..4_usize, 1..4_usize),
        (1..200_usize, 1..200_usize),
        (1..4_usize, 1..4000_usize),
        (1..4000_usize, 1..4_usize)
    ]
}

fn modes() -> impl Strategy<Value = Mode> {
    (sizes(), prop::sample::select(&ENCODINGS[..])).prop_map(|((width_px, height_px), encoding)| Mode {
        width_px,
        height_px,
        frames_per_second: 5,
        encoding,
    })
}

/// From a speck to the whole frame.
fn boxes() -> impl Strategy<Value = Rect> {
    let span = || {
        let start = prop_oneof![Just(0.0_f32), 0.0..0.999_f32];
        (start, prop_oneof![Just(1e-4_f32), Just(1.0), 0.01..1.0_f32])
            .prop_map(|(at, part)| (at, part * (1.0 - at)))
    };
    (span(), span()).prop_map(|((x, width), (y, height))| Rect { x, y, width, height })
}

/// Mostly a frame's time on, but also standing still, going back and leaping.
fn steps_us() -> impl Strategy<Value = i64> {
    prop_oneof![20 => Just(200_000), 2 => Just(0), 6 => -5_000_000..9_000_000_i64, 1 => any::<i64>()]
}

fn settings() -> impl Strategy<Value = Settings> {
    (prop::sample::select(&[SceneKind::Camera, SceneKind::Screen][..]), 0.0..=1.0_f32)
        .prop_map(|(kind, sensitivity)| Settings { kind, sensitivity })
}

/// Patches of bright tones that `scene` decides, in rows that are padded with something else.
fn plane(rows: usize, row_bytes: usize, padding: usize, scene: usize) -> Vec<u8> {
    let tone = |x: usize, y: usize| 100 + ((x / 24 * 37 + y / 9 * 61 + 43) * (scene + 1) % 130) as u8;
    let row =
        |y| (0..row_bytes).map(move |x| tone(x, y)).chain((0..padding).map(move |x| ((x + y) * 97) as u8));
    (0..rows).flat_map(row).collect()
}

fn buffer(mode: Mode, padding: usize, scene: usize) -> Vec<u8> {
    let (width, height) = (mode.width_px, mode.height_px);
    let (rows, row_bytes) = match mode.encoding {
        Encoding::Nv12 => (height + height.div_ceil(2), 2 * width.div_ceil(2)),
        Encoding::Yuyv => (height, 4 * width.div_ceil(2)),
        Encoding::Rgb | Encoding::Bgr => (height, 3 * width),
        Encoding::Grey => (height, width),
        _ => (height, 4 * width),
    };
    plane(rows, row_bytes, padding, scene)
}

fn bitmap(mode: Mode, scene: usize) -> Bitmap {
    mode.convert(&buffer(mode, 0, scene)).unwrap()
}

fn is_within_frame(rect: Rect) -> bool {
    [(rect.x, rect.width), (rect.y, rect.height)]
        .iter()
        .all(|&(start, length)| start >= 0.0 && length > 0.0 && start + length <= 1.0001)
}

/// All that the gate says of a run, whose last rows go unpadded.
fn reports(settings: Settings, region: Rect, run: &[Stretch], padding: usize) -> Vec<String> {
    let (mut gate, mut said, mut pts_us) = (Gate::new(settings), Vec::new(), 0_i64);
    gate.watch(&[WHOLE, Region { id: 2, bounds: region }]);
    for (mode, frames) in run {
        let Mode { width_px, height_px, .. } = *mode;
        for &(scene, step_us) in frames {
            let halves = (height_px.div_ceil(2), width_px.div_ceil(2));
            let planes = [(height_px, 4 * width_px), (height_px, width_px), halves]
                .map(|(rows, row_bytes)| (plane(rows, row_bytes, padding, scene), row_bytes + padding));
            let [packed, y, u] = planes
                .each_ref()
                .map(|(bytes, stride)| Plane { bytes: &bytes[..bytes.len() - padding], stride: *stride });
            let pixels = match mode.encoding {
                Encoding::Rgb | Encoding::Rgba => Pixels::Rgba(packed),
                Encoding::Bgr | Encoding::Bgra => Pixels::Bgra(packed),
                _ => Pixels::Yuv420 { y, u, v: u },
            };
            pts_us = pts_us.wrapping_add(step_us);
            let report = gate.observe(&Picture { width_px, height_px, pixels }, pts_us);
            assert!(report.wakes.iter().all(|wake| is_within_frame(wake.bounds)), "{:?}", report.wakes);
            assert!(report.activity.iter().all(|activity| (0.0..=1.0).contains(&activity.strength)));
            said.push(format!("{:?} {:?}", report.wakes, report.activity));
            let overlay = gate.overlay();
            assert_eq!(overlay.cells.len(), overlay.columns * overlay.rows);
        }
    }
    said
}

/// Frames of one size and format: each one's scene, and how long after the last it comes.
type Stretch = (Mode, Vec<(usize, i64)>);

fn runs() -> impl Strategy<Value = Vec<Stretch>> {
    let frame = (prop_oneof![4 => Just(0), 1 => 0..3_usize], steps_us());
    prop::collection::vec((modes(), prop::collection::vec(frame, 1..16)), 1..4)
}

#[derive(Clone)]
struct Recording(std::vec::IntoIter<(i64, Bitmap)>);

impl Source for Recording {
    fn read(&mut self, _: &mut Vec<u8>) -> Result<Option<Sample>, Failure> {
        Ok(self.0.next().map(|(pts_us, bitmap)| Sample {
            pts_us: Some(pts_us),
            bitmap: Some(bitmap),
            is_key: true,
        }))
    }
}

impl Opener for Recording {
    fn open(&self, _: ReadOptions, _: &Stopper) -> Result<Box<dyn Source>, Failure> {
        Ok(Box::new(self.clone()))
    }

    fn is_recording(&self) -> bool {
        true
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs(30)
    }
}

/// Plays `frames` to their end, which must be a proper one, and checks that time never goes back.
fn play(feed: &Feed, frames: Vec<(i64, Bitmap)>) {
    feed.connect(Recording(frames.into_iter()));
    let mut last_us = 0;
    loop {
        let signal = next(feed, None);
        assert!(signal.t_us >= last_us, "{signal:?} after {last_us}");
        last_us = signal.t_us;
        match signal.kind {
            SignalKind::Ended => return,
            SignalKind::Failed(failure) => panic!("{failure}"),
            SignalKind::Wake(evidence) => assert!(evidence.wake.began_us <= evidence.frame.t_us),
            _ => {}
        }
    }
}

/// The brightest channel of each pixel of a photo of the feed's latest frame.
fn levels(feed: &Feed) -> Vec<u8> {
    let options = photo::Options::default();
    let png = photo::png(&feed.latest().unwrap().for_photo(options), options).unwrap();
    image::load_from_memory(&png)
        .unwrap()
        .into_rgb8()
        .pixels()
        .map(|pixel| pixel[0].max(pixel[1]).max(pixel[2]))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(96, |cases| cases.parse().unwrap()),
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn padding_changes_nothing_that_the_gate_says(
        settings in settings(), region in boxes(), run in runs(), padding in 1..70_usize,
    ) {
        prop_assert_eq!(reports(settings, region, &run, padding), reports(settings, region, &run, 0));
    }

    #[test]
    fn padding_changes_no_pixel_and_a_short_buffer_is_refused(
        mode in modes(), padding in 1..70_usize, kept in 0.0..1.0_f64,
    ) {
        prop_assert!(mode.convert(&buffer(mode, padding, 0)).unwrap() == bitmap(mode, 0));
        let whole = buffer(mode, 0, 0);
        let short = &whole[..(kept * whole.len() as f64) as usize];
        match mode.convert(short) {
            Err(failure) => prop_assert_eq!(failure.code, Code::Decoder),
            // It is taken for the NV12 that macOS calls YUYV.
            Ok(_) => prop_assert!(mode.encoding == Encoding::Yuyv && 4 * short.len() >= 3 * whole.len()),
        }
    }

    #[test]
    fn any_crop_of_any_picture_is_a_jpeg_within_its_limit(
        mode in modes(), crop in boxes(), max_side_px in 1..300_usize, quality in 1..=100_u8,
    ) {
        let jpeg = photo::jpeg(&bitmap(mode, 0), photo::Options { max_side_px, quality, crop }).unwrap();
        let (width, height) = size(&decode_still(&jpeg).unwrap());
        let wanted = (crop.width * mode.width_px as f32).max(crop.height * mode.height_px as f32);
        prop_assert!(width <= mode.width_px && height <= mode.height_px && width.max(height) <= max_side_px);
        prop_assert!((width.max(height) as f32 - wanted.min(max_side_px as f32)).abs() <= 1.01);
    }

    #[test]
    fn a_mask_hides_every_pixel_under_it_and_little_else(mode in modes(), mask in boxes(), is_late: bool) {
        let feed = Feed::new(LOCKSTEP).unwrap();
        feed.mask(if is_late { Vec::new() } else { vec![mask] });
        play(&feed, vec![(0, bitmap(mode, 0))]);
        feed.mask(vec![mask]);
        for (at, level) in levels(&feed).into_iter().enumerate() {
            // How far the pixel is outside the mask, which is below zero when they overlap.
            let outside = |pixel: usize, start: f32, length: f32, side: usize| {
                (start * side as f32 - (pixel + 1) as f32).max(pixel as f32 - (start + length) * side as f32)
            };
            let across = outside(at % mode.width_px, mask.x, mask.width, mode.width_px);
            let distance = across.max(outside(at / mode.width_px, mask.y, mask.height, mode.height_px));
            prop_assert!(if level == 0 { distance < 1.01 } else { distance > -0.01 }, "{at}: {level}");
        }
    }

    #[test]
    fn any_run_plays_to_its_end_and_leaves_a_clip(
        gate in settings(), region in boxes(), mask in boxes(), run in runs(), still_images: bool,
    ) {
        let feed = Feed::new(Options { gate, still_images, ..LOCKSTEP }).unwrap();
        feed.watch(vec![WHOLE, Region { id: 2, bounds: region }]);
        feed.mask(vec![mask]);
        feed.check_lens(1_000_000);
        feed.keep_clip_buffer(ClipSpan { before_us: 3_000_000, after_us: 3_000_000 });
        let (mut frames, mut pts_us) = (Vec::new(), 0_i64);
        for (mode, (scene, step_us)) in run.iter().flat_map(|(mode, frames)| frames.iter().map(move |it| (mode, it))) {
            pts_us = pts_us.wrapping_add(*step_us);
            frames.push((pts_us, bitmap(*mode, *scene)));
        }
        // The second connection carries on from wherever the first has left the timeline.
        play(&feed, frames.clone());
        play(&feed, frames.clone());
        prop_assert_eq!(feed.stats().frames, 2 * frames.len() as u64);
        feed.mask(vec![region]);
        let shots = feed.hold_clip(feed.latest().unwrap().t_us).unwrap().shots().unwrap();
        prop_assert!(!shots.is_empty() && shots.is_sorted_by_key(|shot| shot.t_us));
        for shot in shots {
            prop_assert_eq!(size(&decode_still(&shot.jpeg).unwrap()), (shot.width_px, shot.height_px));
            prop_assert!(shot.width_px.max(shot.height_px) <= 1440);
        }
    }
}

#[test]
fn a_picture_too_long_for_jpeg_is_shrunk_to_fit() {
    let long = Bitmap::new(Shape::new(70_000, 1, Layout::Rgba).unwrap(), vec![200; 280_000]);
    let jpeg = photo::jpeg(&long, photo::Options::default()).unwrap();
    assert!(jpeg.windows(4).any(|sides| sides == [0, 1, 0xff, 0xdc]), "it is not 65,500 by 1");
}

#[test]
fn a_panic_in_the_callers_own_answer_fails_the_input_and_no_more() {
    let feed = Feed::new(Options { real_time: true, ..LOCKSTEP }).unwrap();
    // The first is answered on this thread, and the second by the timer.
    for wait_us in [0, 50_000] {
        let (called, handled) = mpsc::channel();
        let answer = move |_| {
            called.send(()).unwrap();
            panic!("on purpose");
        };
        feed.next(Some(feed.now_us() + wait_us), answer).unwrap();
        handled.recv().unwrap();
        assert!(matches!(next(&feed, None).kind, SignalKind::Failed(Failure { code: Code::Internal, .. })));
        assert!(matches!(next(&feed, Some(feed.now_us() + 1000)).kind, SignalKind::Tick));
    }
}
