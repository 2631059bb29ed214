//! The result that all regions share: which cells are part of a change in this frame.

mod cells;
mod changes;

use super::Tick;
use super::blobs::{Blobs, Finding};
use super::focus::Focus;
use super::furniture::Furniture;
use super::grid::{Colours, Grid, Patch, opponent};
use super::habits::Habits;
use super::mark;
use super::report::{CellState, SceneKind, Settings};
use super::summary::Summary;
use super::tally::Tallies;
use super::upheaval::Upheaval;
use super::view::View;
use crate::picture::Picture;

/// A change of more than one cell in this many ends with a new reference.
const LARGE_CHANGE: usize = 5;

pub struct Detector {
    settings: Settings,
    pub view: View,
    pub focus: Focus,
    habits: Habits,
    blobs: Blobs,
    furniture: Furniture,
    /// The frame's own colours at each cell's last step.
    held_raw: Colours,
    /// The scene as changes have left it. Noise, light, habits and old news never touch it.
    pub scene: Colours,
    pub tallies: Tallies,
    marks: Vec<u16>,
    marks_before: Vec<u16>,
    changed: Vec<u32>,
    changed_before: Vec<u32>,
    /// The changed cells that are surely not light, and so have no say in its fit.
    edges: Vec<u32>,
    /// Bounds every sighted, changed or stirred cell.
    extent: Patch,
    /// The whole picture was replaced in this frame.
    pub replaced: bool,
    /// Present while there is no steady picture to compare with.
    upheaval: Option<Upheaval>,
    size_px: (usize, usize),
    /// The summary of the reference.
    usual: Summary,
    rebased_s: f64,
}

impl Detector {
    pub fn new(grid: Grid, settings: Settings, now_s: f64) -> Self {
        let cells = grid.cells();
        Self {
            settings,
            view: View::new(grid, settings),
            focus: Focus::new(grid),
            habits: Habits::new(grid, settings.kind),
            blobs: Blobs::new(cells),
            furniture: Furniture::default(),
            held_raw: Colours::black(cells),
            scene: Colours::black(cells),
            tallies: Tallies::new(grid),
            marks: vec![0; cells],
            marks_before: vec![0; cells],
            changed: Vec::with_capacity(cells),
            changed_before: Vec::with_capacity(cells),
            edges: Vec::with_capacity(cells),
            extent: Patch::default(),
            replaced: false,
            upheaval: Some(Upheaval::new(false, now_s)),
            size_px: (0, 0),
            usual: Summary::default(),
            rebased_s: now_s,
        }
    }

    /// A detector for pictures of another shape, which knows this one's scene but not its habits.
    pub fn regridded(&mut self, grid: Grid, now_s: f64) -> Self {
        let mut next = Self {
            upheaval: self.upheaval.take(),
            usual: self.usual,
            ..Self::new(grid, self.settings, now_s)
        };
        next.view.reference.resample(grid, &self.view.reference, self.view.grid);
        next.scene.resample(grid, &self.scene, self.view.grid);
        next
    }

    pub fn is_running(&self) -> bool {
        self.upheaval.is_none()
    }

    /// Whether this frame holds nothing for any region.
    pub fn is_quiet(&self) -> bool {
        self.is_running() && !self.replaced && self.extent.area() == 0
    }

    pub fn is_filmed(&self) -> bool {
        self.settings.kind == SceneKind::Camera
    }

    pub fn state(&self, cell: usize) -> CellState {
        if self.marks[cell] & mark::CHANGED != 0 {
            CellState::Changed
        } else if self.habits.is_restless(cell) {
            CellState::Restless
        } else {
            CellState::Quiet
        }
    }

    pub fn advance(&mut self, picture: &Picture, tick: Tick) {
        self.view.take(picture, tick);
        std::mem::swap(&mut self.marks, &mut self.marks_before);
        std::mem::swap(&mut self.changed, &mut self.changed_before);
        self.marks.fill(0);
        self.changed.clear();
        (self.extent, self.replaced) = (Patch::default(), false);
        self.habits.advance(tick);
        let size_px = (picture.width_px, picture.height_px);
        let resized = std::mem::replace(&mut self.size_px, size_px) != size_px;
        let (summary, filmed) = (self.view.summary, self.is_filmed());
        if self.is_running() && filmed && summary.is_unlike(self.usual) {
            self.upheaval = Some(Upheaval::new(true, tick.now_s));
        }
        if self.is_running() {
            if resized {
                self.view.rebase_resolution(|cell, colour| self.scene.set(cell, colour));
                self.held_raw.copy_from(&self.view.reference);
                self.usual = summary;
            }
            // Under a change this large there is no telling what the light does.
            let lit = self.changed_before.len() <= self.view.grid.cells() / LARGE_CHANGE;
            self.view.compare(lit.then_some(&self.edges), tick.elapsed_s as f32);
            self.edges.clear();
            self.mark_cells();
            self.mark_blobs(tick);
            if !filmed {
                self.calm_blinkers();
            }
            self.follow_whole_picture(tick);
        } else if let Some(upheaval) =
            self.upheaval.take_if(|upheaval| !filmed || upheaval.is_over(summary, tick))
        {
            self.replaced = upheaval.replaces;
            self.rebase(tick);
        }
        self.tallies.count(&self.marks, self.extent);
    }

    fn rebase(&mut self, tick: Tick) {
        self.view.rebase();
        self.scene.copy_from(&self.view.raw);
        self.held_raw.copy_from(&self.view.raw);
        self.edges.clear();
        self.changed.clear();
        self.marks.iter_mut().for_each(|marks| *marks &= !mark::CHANGED);
        (self.usual, self.rebased_s) = (self.view.summary, tick.now_s);
    }

    /// Takes a new reference after a change of most of the picture, or of its light.
    fn follow_whole_picture(&mut self, tick: Tick) {
        let cells = self.view.grid.cells();
        let large =
            self.blobs.list.iter().filter(|blob| blob.finding == Finding::Change && blob.was_changed > 0);
        let (area, settled) = large.fold((0, 0), |sum, blob| (sum.0 + blob.area, sum.1 + blob.settled));
        if settled > cells / LARGE_CHANGE && 10 * settled > 9 * area {
            self.rebase(tick);
        } else if self.view.relit_by() > 1.3 && self.extent.area() == 0 && tick.now_s - self.rebased_s > 2.0 {
            for cell in 0..cells {
                let [then, now] =
                    [&self.view.frame, &self.view.raw].map(|colours| opponent(colours.get(cell))[0]);
                self.habits.relight(cell, (now + 1.0) / (then.max(0.0) + 1.0));
                self.scene.set(cell, self.view.in_present_light(cell, self.scene.get(cell)));
            }
            self.view.rebase_light();
            (self.usual, self.rebased_s) = (self.view.summary, tick.now_s);
        }
    }
}
