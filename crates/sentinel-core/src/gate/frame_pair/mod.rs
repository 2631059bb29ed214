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

/// Frames averaged into a new reference, to take the noise out of it.
const AVERAGED_FRAMES: u32 = 6;
/// With fewer cells than this, light cannot be told from things.
pub const MIN_CELLS_FOR_LIGHT_FIT: usize = 1000;

pub struct FramePair {
    pub grid: Grid,
    settings: Settings,
    downscaler: Downscaler,
    light: Light,
    shake: Shake,
    /// The frame in its own light.
    pub raw: Colours,
    /// The frame in the reference's light.
    pub frame: Colours,
    /// The frame a moment ago.
    pub previous: Colours,
    previous_age_s: f32,
    /// The scene at rest. It never follows the frames by itself, so the slowest drift adds up.
    pub reference: Colours,
    /// Each cell as of its last step.
    pub held: Colours,
    contrast: Vec<f32>,
    scales: Vec<f32>,
    pub limits: Vec<f32>,
    pub flags: Vec<u8>,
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
        self.downscaler.downscale(picture, time.elapsed_s > 0.3, &mut self.raw);
        self.summary = Summary::of(&self.raw, self.grid, &self.sampled);
    }

    /// Flags the cells of the frame just taken. `changed` are those of the change under way; without
    /// them the light is taken to be as it was.
    pub fn compare(&mut self, changed: Option<&[u32]>, elapsed_s: f32) {
        if self.is_camera() {
            self.compare_camera(changed, elapsed_s);
        } else {
            self.compare_screen();
        }
        compare::list_flagged(&self.flags, &mut self.flagged);
    }

    /// Most rows of a screen repeat exactly, and need no second thought.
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
        self.shaking = shift.max(self.shaking * (-elapsed_s / 3.0).exp());
        self.light.relight(&self.raw, &self.reference, &mut self.frame, &mut self.scales);
        self.blank_margin(shift.ceil() as usize);
        let noise = self.measure_noise(elapsed_s);
        self.flag(self.tolerance(noise), 0..self.grid.cells());
        if self.averaged < AVERAGED_FRAMES {
            self.average_in();
        }
    }

    fn tolerance(&self, noise: f32) -> Tolerance {
        let strictness = (0.8 - 1.6 * self.settings.sensitivity).exp2();
        if !self.is_camera() {
            return Tolerance { levels: 7.0 * strictness, contrast: 0.04, relighting: 0.0 };
        }
        let levels = (3.0 * noise).hypot(6.0 * strictness);
        Tolerance { levels, contrast: self.contrast_share(), relighting: 0.25 }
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

    /// A shaken frame does not show the cells at the reference's edge.
    fn blank_margin(&mut self, margin: usize) {
        let Grid { columns, rows } = self.grid;
        for y in 0..if margin > 0 { rows } else { 0 } {
            let reach = if y < margin || y + margin >= rows { columns } else { margin.min(columns) };
            for x in (0..reach).chain(columns - reach..columns) {
                self.frame.set(y * columns + x, self.reference.get(y * columns + x));
            }
        }
    }

    /// Measured afresh in each frame, because an encoder's noise comes in bursts.
    fn measure_noise(&mut self, elapsed_s: f32) -> f32 {
        self.samples.clear();
        // Black bars and burnt-out skies have no noise, and would hide that of the rest.
        let open = self.sampled.iter().filter(|&&cell| (1.0..250.0).contains(&self.raw.0[1][cell]));
        self.samples.extend(open.map(|&cell| {
            distance(self.frame.get(cell), self.reference.get(cell)) / self.scales[cell].max(0.6)
        }));
        let now = 1.3 * quantile(&mut self.samples, 0.5).unwrap_or(0.0);
        // A change of the whole picture must not pass for noise.
        let now = now.min(self.noise.map_or(5.0, |usual| 1.5 * usual + 1.5)).min(8.0);
        let usual = self.noise.get_or_insert(now);
        *usual += (now - *usual) * (elapsed_s / 5.0).min(0.2);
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
        self.limits.fill(2.0 * usual.levels);
        for cell in 0..self.grid.cells() {
            let differs = self.is_new_colour(cell, self.frame.get(cell), 1) && self.is_missing(cell);
            self.flags[cell] = if differs { DIFFERS } else { 0 };
            if !differs {
                replaced(cell, self.raw.get(cell));
            }
        }
        self.rebase_light();
        // Against the old picture, what differs has just jumped.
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
        0.08 + 0.7 * self.shaking.min(0.4)
    }
}
