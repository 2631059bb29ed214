//! Works out which cells are part of a change in each frame. All regions share the result.

mod cells;
mod changes;

use super::FrameTime;
use super::background_motion::BackgroundMotion;
use super::blobs::{BlobClass, Blobs};
use super::frame_pair::FramePair;
use super::grid::{Colours, Grid, Patch, opponent};
use super::mark;
use super::mark_counts::MarkTable;
use super::report::{CellState, SceneKind, Settings};
use super::screen_noise::ScreenNoise;
use super::settling::Settling;
use super::size_factors::SizeFactors;
use super::summary::Summary;
use crate::gate::share::Share;
use crate::picture::Picture;

/// A change that covers more than this share of the grid leaves too little to fit the lighting to, and ends
/// with a new reference.
const LARGE_CHANGE_SHARE: Share = Share::new(1, 5);

/// A large change is over once more than this share has settled. Waiting for all of it would let one moving
/// corner hold up the new reference.
const SETTLED_SHARE: Share = Share::new(9, 10);
/// Once the lighting differs from the reference's by this factor, the reference is retaken. The tolerance
/// grows with the correction, so a higher ratio would miss faint changes.
const REBASE_LIGHT_RATIO: f32 = 1.3;
/// The least time between new references for lighting, so that flicker does not cause one in every frame.
const MIN_REBASE_GAP_S: f64 = 2.0;

pub struct ChangeMap {
    settings: Settings,
    pub pair: FramePair,
    pub size_factors: SizeFactors,
    background: BackgroundMotion,
    blobs: Blobs,
    screen_noise: ScreenNoise,
    /// Each cell's uncorrected colour at its last step.
    held_raw: Colours,
    /// The picture from which scene numbers are taken. Only changes alter it, so noise and background motion
    /// do not make a new scene.
    pub scene: Colours,
    pub mark_table: MarkTable,
    marks: Vec<u16>,
    marks_before: Vec<u16>,
    changed: Vec<u32>,
    changed_before: Vec<u32>,
    /// The changed cells that have a sharp edge. They are objects, so the lighting fit leaves them out.
    edges: Vec<u32>,
    /// Contains every candidate, changed or moved cell.
    extent: Patch,
    /// The whole picture was replaced in this frame.
    pub replaced: bool,
    /// Present while there is no steady picture to compare with.
    settling: Option<Settling>,
    size_px: (usize, usize),
    /// The summary of the reference.
    usual: Summary,
    rebased_s: f64,
}

impl ChangeMap {
    pub fn new(grid: Grid, settings: Settings, now_s: f64) -> Self {
        let cells = grid.cells();
        Self {
            settings,
            pair: FramePair::new(grid, settings),
            size_factors: SizeFactors::new(grid),
            background: BackgroundMotion::new(grid, settings.kind),
            blobs: Blobs::new(cells),
            screen_noise: ScreenNoise::default(),
            held_raw: Colours::black(cells),
            scene: Colours::black(cells),
            mark_table: MarkTable::new(grid),
            marks: vec![0; cells],
            marks_before: vec![0; cells],
            changed: Vec::with_capacity(cells),
            changed_before: Vec::with_capacity(cells),
            edges: Vec::with_capacity(cells),
            extent: Patch::default(),
            replaced: false,
            settling: Some(Settling::new(false, now_s)),
            size_px: (0, 0),
            usual: Summary::default(),
            rebased_s: now_s,
        }
    }

    /// A change map for pictures of another shape. It keeps the reference and the scene, but learns
    /// background motion afresh.
    pub fn regridded(&mut self, grid: Grid, now_s: f64) -> Self {
        let mut next = Self {
            settling: self.settling.take(),
            usual: self.usual,
            ..Self::new(grid, self.settings, now_s)
        };
        next.pair.reference.resample(grid, &self.pair.reference, self.pair.grid);
        next.scene.resample(grid, &self.scene, self.pair.grid);
        next
    }

    /// Whether there is a steady reference to compare with.
    pub fn is_running(&self) -> bool {
        self.settling.is_none()
    }

    /// Whether this frame holds nothing for any region.
    pub fn is_quiet(&self) -> bool {
        self.is_running() && !self.replaced && self.extent.area() == 0
    }

    pub fn is_camera(&self) -> bool {
        self.settings.kind == SceneKind::Camera
    }

    pub fn state(&self, cell: usize) -> CellState {
        if self.marks[cell] & mark::CHANGED != 0 {
            CellState::Changed
        } else if self.background.is_blinking(cell) {
            CellState::Restless
        } else {
            CellState::Quiet
        }
    }

    pub fn advance(&mut self, picture: &Picture, time: FrameTime) {
        self.pair.take(picture, time);
        std::mem::swap(&mut self.marks, &mut self.marks_before);
        std::mem::swap(&mut self.changed, &mut self.changed_before);
        self.marks.fill(0);
        self.changed.clear();
        (self.extent, self.replaced) = (Patch::default(), false);
        self.background.advance(time);
        let size_px = (picture.width_px, picture.height_px);
        let resized = std::mem::replace(&mut self.size_px, size_px) != size_px;
        let (summary, is_camera) = (self.pair.summary, self.is_camera());
        if self.is_running() && is_camera && summary.is_unlike(self.usual) {
            self.settling = Some(Settling::new(true, time.now_s));
        }
        if self.is_running() {
            if resized {
                self.pair.rebase_resolution(|cell, colour| self.scene.set(cell, colour));
                self.held_raw.copy_from(&self.pair.reference);
                self.usual = summary;
            }
            // The lighting cannot be fitted under a large change, so the previous fit stays.
            let lit = self.changed_before.len() <= LARGE_CHANGE_SHARE.of(self.pair.grid.cells());
            self.pair.compare(lit.then_some(&self.edges), time.elapsed_s as f32);
            self.edges.clear();
            self.mark_cells();
            self.mark_blobs(time);
            if !is_camera {
                self.ignore_blinking_cells();
            }
            self.follow_whole_picture(time);
        } else if let Some(settling) =
            self.settling.take_if(|settling| !is_camera || settling.is_over(summary, time))
        {
            self.replaced = settling.replaces;
            self.rebase(time);
        }
        self.mark_table.count(&self.marks, self.extent);
    }

    fn rebase(&mut self, time: FrameTime) {
        self.pair.rebase();
        self.scene.copy_from(&self.pair.raw);
        self.held_raw.copy_from(&self.pair.raw);
        self.edges.clear();
        self.changed.clear();
        self.marks.iter_mut().for_each(|marks| *marks &= !mark::CHANGED);
        (self.usual, self.rebased_s) = (self.pair.summary, time.now_s);
    }

    /// Takes a new reference after a change of most of the picture, or of its light.
    fn follow_whole_picture(&mut self, time: FrameTime) {
        let cells = self.pair.grid.cells();
        let large =
            self.blobs.list.iter().filter(|blob| blob.class == BlobClass::Change && blob.was_changed > 0);
        let (area, settled) = large.fold((0, 0), |sum, blob| (sum.0 + blob.area, sum.1 + blob.settled));
        if settled > LARGE_CHANGE_SHARE.of(cells) && SETTLED_SHARE.is_exceeded(settled, area) {
            self.rebase(time);
        } else if self.pair.relit_by() > REBASE_LIGHT_RATIO
            && self.extent.area() == 0
            && time.now_s - self.rebased_s > MIN_REBASE_GAP_S
        {
            for cell in 0..cells {
                let [then, now] =
                    [&self.pair.frame, &self.pair.raw].map(|colours| opponent(colours.get(cell))[0]);
                self.background.relight(cell, (now + 1.0) / (then.max(0.0) + 1.0));
                self.scene.set(cell, self.pair.in_present_light(cell, self.scene.get(cell)));
            }
            self.pair.rebase_light();
            (self.usual, self.rebased_s) = (self.pair.summary, time.now_s);
        }
    }
}
