//! The latest frame and the reference, made comparable: same grid, same light, same place.

mod probes;

use std::ops::Range;

use super::compare::{self, DIFFERS, Tolerance};
use super::downscale::Downscaler;
use super::grid::{Colour, Colours, Grid, distance, minus, quantile};
use super::light::Light;
use super::report::{SceneKind, Settings};
use super::shake::Shake;
use super::summary::{self, SAMPLES, Summary};
use super::{FrameTime, MOMENT_S};
use crate::picture::Picture;

/// Frames averaged into a new reference, to take the noise out of it. More would also average in the start of
/// a slow drift.
const AVERAGED_FRAMES: u32 = 6;
/// On a smaller grid the lighting is not fitted, since there are too few tiles to tell it from objects.
pub const MIN_CELLS_FOR_LIGHT_FIT: usize = 1000;

/// With frames further apart than this, a screen is read in full. Checking rows in turn would make a thin
/// change too late.
const FULL_READ_GAP_S: f64 = 0.3;
/// The time constant with which the allowance for shake fades. It bridges the calm between two jolts.
const SHAKE_MEMORY_S: f32 = 3.0;
/// How many times the floor of the tolerance doubles from the highest sensitivity to the lowest.
const TOLERANCE_DOUBLINGS: f32 = 1.6;
/// A screen's tolerance. Less wakes for compression in a recorded screen, and more misses thin or pale text.
const SCREEN_TOLERANCE_LEVELS: f32 = 7.0;
/// The share of local contrast added on a screen. It is small, since only compression disturbs its edges.
const SCREEN_CONTRAST_SHARE: f32 = 0.04;
/// A camera's tolerance in multiples of its noise. Less lets noise form blobs, and more misses dim objects.
const NOISE_FACTOR: f32 = 3.0;
/// The floor of a camera's tolerance, for artefacts that the noise figure misses. It is the faintest
/// difference seen on a clean camera.
const CAMERA_TOLERANCE_LEVELS: f32 = 6.0;
/// How much of a lighting correction is assumed to be wrong. Less wakes for clouds, and more misses objects
/// while the light changes.
const RELIGHTING_SHARE: f32 = 0.25;
/// The share of local contrast added on a steady camera, whose edges shimmer. More misses changes on
/// patterned ground.
const CAMERA_CONTRAST_SHARE: f32 = 0.08;
/// What each cell of shake adds to that share, since undoing a shift blurs edges.
const CONTRAST_SHARE_PER_SHAKEN_CELL: f32 = 0.7;
/// Larger shake adds no more: the blur comes only from the fraction of a cell in a shift.
const MAX_COUNTED_SHAKE_CELLS: f32 = 0.4;

/// Noise is measured only at these levels. Black bars and burnt-out skies have none, and would hide that of
/// the rest.
const UNCLIPPED_LEVELS: Range<f32> = 1.0..250.0;
/// Raises the median difference to the noise figure, since half of the cells are noisier than the median.
const NOISE_TO_MEDIAN_RATIO: f32 = 1.3;
/// Caps the first measurement, which has no history to be checked against.
const MAX_FIRST_NOISE_LEVELS: f32 = 5.0;
/// One frame's noise may be this many times the usual. More would let a change of the whole picture pass for
/// noise.
const MAX_NOISE_RISE_RATIO: f32 = 1.5;
/// Added to that, so that a burst is allowed for even where the usual noise is near zero.
const MAX_NOISE_RISE_LEVELS: f32 = 1.5;
/// Caps the noise figure, so that the tolerance never grows enough to blind the gate.
const MAX_NOISE_LEVELS: f32 = 8.0;
/// The time constant of the usual noise. It is long enough to span an encoder's bursts, and short enough to
/// follow dusk.
const NOISE_MEMORY_S: f32 = 5.0;
/// The most that one frame weighs in the usual noise, so that slow sources are smoothed too.
const MAX_NOISE_UPDATE_SHARE: f32 = 0.2;
/// Multiplies the tolerance across a change of resolution, which alters every cell a little.
const RESIZE_TOLERANCE_FACTOR: f32 = 2.0;

pub struct FramePair {
    pub grid: Grid,
    settings: Settings,
    downscaler: Downscaler,
    light: Light,
    shake: Shake,
    /// The frame before lighting correction.
    pub raw: Colours,
    /// The frame, corrected to the reference's lighting.
    pub frame: Colours,
    /// The corrected frame a moment ago, against which jumps are measured.
    pub previous: Colours,
    previous_age_s: f32,
    /// The scene at rest. It does not fade towards the frames, so even the slowest drift adds up.
    pub reference: Colours,
    /// Each cell's colour at its last step.
    pub held: Colours,
    contrast: Vec<f32>,
    scales: Vec<f32>,
    /// How far each cell may differ, in grey levels.
    pub limits: Vec<f32>,
    pub flags: Vec<u8>,
    /// The cells that have any flag.
    pub flagged: Vec<u32>,
    pub summary: Summary,
    sampled: [usize; SAMPLES],
    samples: Vec<f32>,
    noise: Option<f32>,
    /// The largest recent shake, in cells.
    shaking: f32,
    averaged: u32,
}

impl FramePair {
    pub fn new(grid: Grid, settings: Settings) -> Self {
        let cells = grid.cells();
        Self {
            grid,
            settings,
            downscaler: Downscaler::new(grid, settings.kind),
            light: Light::new(grid),
            shake: Shake::new(grid),
            raw: Colours::black(cells),
            frame: Colours::black(cells),
            previous: Colours::black(cells),
            previous_age_s: 0.0,
            reference: Colours::black(cells),
            held: Colours::black(cells),
            contrast: vec![0.0; cells],
            scales: vec![1.0; cells],
            limits: vec![0.0; cells],
            flags: vec![0; cells],
            flagged: Vec::with_capacity(cells),
            summary: Summary::default(),
            sampled: summary::sampled_cells(grid),
            samples: Vec::with_capacity(SAMPLES),
            noise: None,
            shaking: 0.0,
            averaged: 0,
        }
    }

    pub fn is_camera(&self) -> bool {
        self.settings.kind == SceneKind::Camera
    }

    pub fn take(&mut self, picture: &Picture, time: FrameTime) {
        self.downscaler.downscale(picture, time.elapsed_s > FULL_READ_GAP_S, &mut self.raw);
        self.summary = Summary::of(&self.raw, self.grid, &self.sampled);
    }

    /// Flags the cells of the frame just taken. The lighting fit leaves out the cells in `changed`. With
    /// `None`, the previous fit is kept.
    pub fn compare(&mut self, changed: Option<&[u32]>, elapsed_s: f32) {
        if self.is_camera() {
            self.compare_camera(changed, elapsed_s);
        } else {
            self.compare_screen();
        }
        compare::list_flagged(&self.flags, &mut self.flagged);
    }

    /// Compares only the rows that changed or were flagged, since most rows of a screen repeat exactly.
    fn compare_screen(&mut self) {
        for y in 0..self.grid.rows {
            let row = y * self.grid.columns..(y + 1) * self.grid.columns;
            let flagged = self.flags[row.clone()].iter().fold(0, |any, flags| any | flags) != 0;
            let same = || compare::same(self.raw.part(&row), self.frame.part(&row));
            if flagged || (self.downscaler.is_fresh(y) && !same()) {
                self.previous.copy_part(&self.frame, &row);
                self.frame.copy_part(&self.raw, &row);
                self.flag(self.tolerance(0.0), row);
            }
        }
    }

    fn compare_camera(&mut self, changed: Option<&[u32]>, elapsed_s: f32) {
        self.previous_age_s += elapsed_s;
        if self.previous_age_s >= MOMENT_S as f32 {
            std::mem::swap(&mut self.frame, &mut self.previous);
            self.previous_age_s = 0.0;
        }
        if let Some(changed) = changed.filter(|_| self.grid.cells() >= MIN_CELLS_FOR_LIGHT_FIT) {
            self.light.fit(&self.raw, &self.reference, changed, elapsed_s);
        }
        let shift = self.shake.undo(&mut self.raw, &self.light);
        self.shaking = shift.max(self.shaking * (-elapsed_s / SHAKE_MEMORY_S).exp());
        self.light.relight(&self.raw, &self.reference, &mut self.frame, &mut self.scales);
        self.blank_margin(shift.ceil() as usize);
        let noise = self.measure_noise(elapsed_s);
        self.flag(self.tolerance(noise), 0..self.grid.cells());
        if self.averaged < AVERAGED_FRAMES {
            self.average_in();
        }
    }

    fn tolerance(&self, noise: f32) -> Tolerance {
        let strictness = (TOLERANCE_DOUBLINGS / 2.0 - TOLERANCE_DOUBLINGS * self.settings.sensitivity).exp2();
        if !self.is_camera() {
            return Tolerance {
                levels: SCREEN_TOLERANCE_LEVELS * strictness,
                contrast: SCREEN_CONTRAST_SHARE,
                relighting: 0.0,
            };
        }
        let levels = (NOISE_FACTOR * noise).hypot(CAMERA_TOLERANCE_LEVELS * strictness);
        Tolerance { levels, contrast: self.contrast_share(), relighting: RELIGHTING_SHARE }
    }

    fn flag(&mut self, tolerance: Tolerance, cells: Range<usize>) {
        let [frame, reference, held] =
            [&self.frame, &self.reference, &self.held].map(|colours| colours.part(&cells));
        let limits = &mut self.limits[cells.clone()];
        compare::set_limits(
            tolerance,
            &self.scales[cells.clone()],
            &self.contrast[cells.clone()],
            reference[1],
            limits,
        );
        compare::flag(frame, reference, held, limits, &mut self.flags[cells]);
    }

    /// Copies the reference into the frame's margin, since a shifted frame does not show those cells.
    fn blank_margin(&mut self, margin: usize) {
        let Grid { columns, rows } = self.grid;
        for y in 0..if margin > 0 { rows } else { 0 } {
            let reach = if y < margin || y + margin >= rows { columns } else { margin.min(columns) };
            for x in (0..reach).chain(columns - reach..columns) {
                self.frame.set(y * columns + x, self.reference.get(y * columns + x));
            }
        }
    }

    /// The noise in grey levels. It is measured in each frame, because an encoder's noise comes in bursts.
    fn measure_noise(&mut self, elapsed_s: f32) -> f32 {
        self.samples.clear();

        let open = self.sampled.iter().filter(|&&cell| (UNCLIPPED_LEVELS).contains(&self.raw.0[1][cell]));
        self.samples.extend(open.map(|&cell| {
            distance(self.frame.get(cell), self.reference.get(cell))
                / self.scales[cell].max(compare::MIN_NOISE_SCALE_FACTOR)
        }));
        let now = NOISE_TO_MEDIAN_RATIO * quantile(&mut self.samples, 0.5).unwrap_or(0.0);
        // A change of the whole picture must not pass for noise.
        let now =
            now.min(self.noise.map_or(MAX_FIRST_NOISE_LEVELS, |usual| {
                MAX_NOISE_RISE_RATIO * usual + MAX_NOISE_RISE_LEVELS
            }))
            .min(MAX_NOISE_LEVELS);
        let usual = self.noise.get_or_insert(now);
        *usual += (now - *usual) * (elapsed_s / NOISE_MEMORY_S).min(MAX_NOISE_UPDATE_SHARE);
        now.max(*usual)
    }

    fn average_in(&mut self) {
        self.averaged += 1;
        let share = 1.0 / self.averaged as f32;
        for (reference, frame) in self.reference.0.iter_mut().zip(&self.frame.0) {
            for ((then, now), flags) in reference.iter_mut().zip(frame).zip(&self.flags) {
                *then += if flags & DIFFERS == 0 { (now - *then) * share } else { 0.0 };
            }
        }
    }

    /// How many times brighter or darker the frame is than the reference: 1 or more.
    pub fn relit_by(&self) -> f32 {
        self.light.overall.iter().fold(1.0, |most, scale| scale.max(1.0 / scale).max(most))
    }

    /// A colour of `cell` in the reference's light, as it would look in the frame's.
    pub fn in_present_light(&self, cell: usize, colour: Colour) -> Colour {
        let (scale, raw) = (self.light.scale_at(cell), self.raw.get(cell));
        let offset = minus(colour, self.frame.get(cell));
        [0, 1, 2].map(|channel| (raw[channel] + offset[channel] / scale[channel]).max(0.0))
    }

    /// Makes the frame the reference.
    pub fn rebase(&mut self) {
        self.reference.copy_from(&self.raw);
        self.flags.fill(0);
        self.flagged.clear();
        self.adopt_light();
    }

    /// Makes the frame the reference, except where the two differ.
    pub fn rebase_light(&mut self) {
        for cell in 0..self.grid.cells() {
            let kept = self.flags[cell] & DIFFERS != 0;
            let colour =
                if kept { self.in_present_light(cell, self.reference.get(cell)) } else { self.raw.get(cell) };
            self.reference.set(cell, colour);
        }
        self.adopt_light();
    }

    /// Makes a frame of another resolution the reference, except where it plainly shows something else.
    /// `replaced` is told of each cell that was taken.
    pub fn rebase_resolution(&mut self, mut replaced: impl FnMut(usize, Colour)) {
        self.light.fit(&self.raw, &self.reference, &[], 0.0);
        if !self.is_camera() {
            self.light.reset();
        }
        self.light.relight(&self.raw, &self.reference, &mut self.frame, &mut self.scales);
        let usual = self.tolerance(self.noise.unwrap_or(0.0));
        self.limits.fill(RESIZE_TOLERANCE_FACTOR * usual.levels);
        for cell in 0..self.grid.cells() {
            let differs = self.is_new_colour(cell, self.frame.get(cell), 1) && self.is_missing(cell);
            self.flags[cell] = if differs { DIFFERS } else { 0 };
            if !differs {
                replaced(cell, self.raw.get(cell));
            }
        }
        self.rebase_light();
        // Start from the old picture, so that whatever differs is seen to jump.
        self.held.copy_from(&self.reference);
        self.frame.copy_from(&self.reference);
    }

    fn adopt_light(&mut self) {
        self.frame.copy_from(&self.raw);
        self.held.copy_from(&self.raw);
        self.light.reset();
        self.averaged = 1;
        for (cell, contrast) in self.contrast.iter_mut().enumerate() {
            *contrast = compare::contrast_at(&self.reference, self.grid, cell);
        }
        self.previous.copy_from(&self.raw);
        self.scales.fill(1.0);
        self.flag(self.tolerance(self.noise.unwrap_or(0.0)), 0..self.grid.cells());
        self.refresh_landmarks();
    }

    pub fn refresh_landmarks(&mut self) {
        if self.is_camera() {
            self.shake.choose_landmarks(&self.reference);
        }
    }

    /// Takes one cell of the frame into the reference.
    pub fn absorb(&mut self, cell: usize) {
        self.reference.set(cell, self.frame.get(cell));
        self.contrast[cell] = compare::contrast_at(&self.frame, self.grid, cell);
    }

    fn contrast_share(&self) -> f32 {
        CAMERA_CONTRAST_SHARE + CONTRAST_SHARE_PER_SHAKEN_CELL * self.shaking.min(MAX_COUNTED_SHAKE_CELLS)
    }
}
