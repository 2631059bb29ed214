//! Draws small scenes and shows them to a gate.

use std::ops::Range;

use sentinel_core::gate::{Gate, Phase, Region, SceneKind, Settings, Wake};
use sentinel_core::picture::{Picture, Pixels, Plane, Rect};

pub type Rgb = [f32; 3];

pub const RED: Rgb = [200.0, 40.0, 40.0];
/// As bright as [`RED`].
pub const GREEN: Rgb = [20.0, 132.0, 36.0];
pub const BLUE: Rgb = [25.0, 35.0, 190.0];
pub const WHITE: Rgb = [235.0; 3];
pub const BLACK: Rgb = [12.0; 3];

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

pub fn contains(outer: Rect, inner: Rect) -> bool {
    let slack = 0.02;
    outer.x <= inner.x + slack
        && outer.y <= inner.y + slack
        && outer.x + outer.width >= inner.x + inner.width - slack
        && outer.y + outer.height >= inner.y + inner.height - slack
}

/// From 0 to 1, and the same for the same key.
pub fn scatter(key: usize) -> f32 {
    let mixed = (key as u32).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ mixed >> 13) >> 8) as f32 / 16_777_216.0
}

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn plain(width: usize, height: usize, colour: Rgb) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// A room of dull boxes, the same at any size.
    pub fn room(width: usize, height: usize, seed: usize) -> Self {
        let mut room = Self::plain(width, height, [130.0, 120.0, 100.0]);
        for index in 0..160 {
            let draw = |part: usize| scatter(10_000 * seed + 10 * index + part);
            let bounds = rect(draw(0) - 0.05, draw(1) - 0.05, 0.02 + 0.12 * draw(2), 0.03 + 0.2 * draw(3));
            room.fill(bounds, [4, 5, 6].map(|part| 70.0 + 60.0 * draw(7) + 45.0 * draw(part)));
        }
        room
    }

    pub fn fill(&mut self, bounds: Rect, colour: Rgb) {
        let span = |start: f32, length: f32, count: usize| {
            let edge = |at: f32| ((at * count as f32).round() as usize).min(count);
            edge(start)..edge(start + length)
        };
        self.fill_px(
            span(bounds.x, bounds.width, self.width),
            span(bounds.y, bounds.height, self.height),
            colour,
        );
    }

    pub fn fill_px(&mut self, across: Range<usize>, down: Range<usize>, colour: Rgb) {
        for y in down {
            self.pixels[y * self.width..][across.clone()].fill(colour);
        }
    }

    /// Something like text: each of `glyphs` picks strokes of a figure eight that is 14 pixels tall.
    pub fn write(
        &mut self,
        (left, top): (usize, usize),
        glyphs: impl IntoIterator<Item = usize>,
        colour: Rgb,
    ) {
        let strokes = [
            (0, 0, 8, 2),
            (6, 0, 2, 7),
            (6, 7, 2, 7),
            (0, 12, 8, 2),
            (0, 7, 2, 7),
            (0, 0, 2, 7),
            (0, 6, 8, 2),
        ];
        for (place, glyph) in glyphs.into_iter().enumerate() {
            let lit = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f][glyph % 10];
            for (_, (x, y, width, height)) in
                strokes.iter().enumerate().filter(|(bit, _)| lit >> bit & 1 == 1)
            {
                let (x, y) = (left + 11 * place + x, top + y);
                self.fill_px(x..x + width, y..y + height, colour);
            }
        }
    }

    pub fn write_clock(&mut self, place: (usize, usize), t: f32) {
        let seconds = t as usize + 3575;
        self.write(
            place,
            [seconds / 3600, seconds / 600 % 6, seconds / 60, seconds / 10 % 6, seconds],
            WHITE,
        );
    }

    /// `shade` is given each pixel's place, in fractions of the frame.
    pub fn map(&mut self, shade: impl Fn(f32, f32, Rgb) -> Rgb) {
        for (y, row) in self.pixels.chunks_exact_mut(self.width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = shade(x as f32 / self.width as f32, y as f32 / self.height as f32, *pixel);
            }
        }
    }

    pub fn light(&mut self, gain: f32) {
        self.map(|_, _, pixel| pixel.map(|level| level * gain));
    }

    /// Moves the picture by whole pixels, roughly wrapping round.
    pub fn shift(&mut self, across: isize, down: isize) {
        let by = (down * self.width as isize + across).rem_euclid(self.pixels.len() as isize);
        self.pixels.rotate_right(by as usize);
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Bgra,
    Rgba,
    Yuv420,
}

/// A canvas as a camera would give it.
pub struct TestFrame {
    size: (usize, usize),
    format: Format,
    planes: Vec<(Vec<u8>, usize)>,
}

impl TestFrame {
    /// `noise` is a standard deviation. Rows are `padding` bytes of rubbish apart.
    pub fn of(canvas: &Canvas, format: Format, padding: usize, noise: f32, frame: usize) -> Self {
        let (width, height) = (canvas.width, canvas.height);
        let plane = |step: usize, bytes: usize, salt: usize, level: &dyn Fn(Rgb, usize) -> f32| {
            let stride = width.div_ceil(step) * bytes + padding;
            let mut plane = vec![(scatter(frame) * 255.0) as u8; stride * height.div_ceil(step) - padding];
            for (y, row) in plane.chunks_mut(stride).enumerate() {
                let pixels = canvas.pixels[y * step * width..][..width].iter().step_by(step);
                for (x, (pixel, &colour)) in row.chunks_exact_mut(bytes).zip(pixels).enumerate() {
                    let grain = 3.46 * noise * (scatter(((frame * 3 + salt) * height + y) * width + x) - 0.5);
                    for (channel, byte) in pixel.iter_mut().enumerate() {
                        *byte = (level(colour, channel) + grain + 0.5) as u8;
                    }
                }
            }
            (plane, stride)
        };
        let planes = match format {
            Format::Bgra => vec![plane(1, 4, 0, &|rgb, channel| rgb[[2, 1, 0, 0][channel]])],
            Format::Rgba => vec![plane(1, 4, 0, &|rgb, channel| rgb[channel % 3])],
            Format::Yuv420 => vec![
                plane(1, 1, 0, &|[r, g, b], _| 16.0 + 0.257 * r + 0.504 * g + 0.098 * b),
                plane(2, 1, 1, &|[r, g, b], _| 128.0 - 0.148 * r - 0.291 * g + 0.439 * b),
                plane(2, 1, 2, &|[r, g, b], _| 128.0 + 0.439 * r - 0.368 * g - 0.071 * b),
            ],
        };
        Self { size: (width, height), format, planes }
    }

    pub fn picture(&self) -> Picture<'_> {
        let plane = |index: usize| Plane { bytes: &self.planes[index].0, stride: self.planes[index].1 };
        let pixels = match self.format {
            Format::Bgra => Pixels::Bgra(plane(0)),
            Format::Rgba => Pixels::Rgba(plane(0)),
            Format::Yuv420 => Pixels::Yuv420 { y: plane(0), u: plane(1), v: plane(2) },
        };
        Picture { width_px: self.size.0, height_px: self.size.1, pixels }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TimedWake {
    pub t: f32,
    pub wake: Wake,
}

pub fn phases(wakes: &[TimedWake]) -> Vec<Phase> {
    wakes.iter().map(|woken| woken.wake.phase).collect()
}

pub struct Player {
    pub gate: Gate,
    pub backdrop: Canvas,
    pub fps: f32,
    pub noise: f32,
    pub format: Format,
    pub padding: usize,
    pub stills: bool,
    /// The scene number of the first start.
    pub first_scene: Option<u32>,
    /// The time and strength of each active frame of the latest play.
    pub activity: Vec<(f32, f32)>,
    pub featureless: bool,
    now_s: f64,
    frames: usize,
}

impl Player {
    pub fn new(kind: SceneKind, backdrop: Canvas, fps: f32) -> Self {
        let noise = if kind == SceneKind::Camera { 2.0 } else { 0.0 };
        Self {
            gate: gate(kind, 0.5),
            backdrop,
            fps,
            noise,
            format: Format::Yuv420,
            padding: 0,
            stills: false,
            first_scene: None,
            activity: Vec::new(),
            featureless: false,
            now_s: 0.0,
            frames: 0,
        }
    }

    pub fn camera(fps: f32) -> Self {
        Self::new(SceneKind::Camera, Canvas::room(320, 180, 1), fps)
    }

    /// Plays the bare backdrop until well after the start.
    pub fn started(mut self) -> Self {
        let wakes = self.play(4.0_f32.max(3.0 / self.fps), |_, _| {});
        assert!(!wakes.is_empty() && phases(&wakes).iter().all(|&phase| phase == Phase::Start), "{wakes:?}");
        self.first_scene = wakes[0].wake.scene;
        self
    }

    /// Times, in `draw` and in the answer, count from the start of this play.
    pub fn play(&mut self, seconds: f32, draw: impl Fn(f32, &mut Canvas)) -> Vec<TimedWake> {
        let mut wakes = Vec::new();
        self.activity.clear();
        for frame in 0..(seconds * self.fps).round() as usize {
            let (t, mut canvas) = (frame as f32 / self.fps, self.backdrop.clone());
            draw(t, &mut canvas);
            let shot = TestFrame::of(&canvas, self.format, self.padding, self.noise, self.frames);
            let observe = if self.stills { Gate::observe_still } else { Gate::observe };
            let report = observe(&mut self.gate, &shot.picture(), (self.now_s * 1e6).round() as i64);
            wakes.extend(report.wakes.iter().map(|&wake| TimedWake { t, wake }));
            self.activity.extend(report.activity.iter().map(|activity| (t, activity.strength)));
            self.featureless = report.featureless;
            (self.now_s, self.frames) = (self.now_s + 1.0 / f64::from(self.fps), self.frames + 1);
        }
        wakes
    }

    #[track_caller]
    pub fn never_wakes(&mut self, seconds: f32, draw: impl Fn(f32, &mut Canvas)) {
        let wakes = self.play(seconds, draw);
        assert!(wakes.is_empty(), "{wakes:?}");
    }

    /// For a change that is there from the first frame of the play.
    #[track_caller]
    pub fn wakes_once(&mut self, seconds: f32, draw: impl Fn(f32, &mut Canvas)) -> Wake {
        let wakes = self.play(seconds, draw);
        assert_eq!(phases(&wakes), [Phase::Settled], "at {} fps: {wakes:?}", self.fps);
        assert!(wakes[0].t <= 1.0, "late at {} fps: {wakes:?}", self.fps);
        wakes[0].wake
    }
}

/// A gate that watches the whole frame.
pub fn gate(kind: SceneKind, sensitivity: f32) -> Gate {
    let mut gate = Gate::new(Settings { kind, sensitivity });
    gate.watch(&[Region { id: 0, bounds: Rect::WHOLE }]);
    gate
}

/// Somebody who has come `share` of the way across the frame.
pub fn walker(canvas: &mut Canvas, share: f32, coat: Rgb) {
    let x = 1.1 * share - 0.1;
    canvas.fill(rect(x, 0.5, 0.07, 0.3), coat);
    canvas.fill(rect(x + 0.02, 0.42, 0.03, 0.08), [215.0, 170.0, 150.0]);
}
