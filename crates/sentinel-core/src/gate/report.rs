//! The gate's inputs and outputs.

use crate::picture::Rect;

/// What the frames show. Screens have no noise, and one line of text matters on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    /// Video from a camera, with noise and changing light.
    Camera,
    /// A computer's display.
    Screen,
}

/// The gate's only settings.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// What the frames show.
    pub kind: SceneKind,
    /// From 0 (only plain changes wake) to 1 (the faintest do). The default is 0.5.
    pub sensitivity: f32,
}

/// A part of the frame that somebody watches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    /// The caller's name for it.
    pub id: u32,
    /// Where it is.
    pub bounds: Rect,
}

/// Where in a change a wake falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first steady picture of a region that has just come under watch. Nothing changed.
    Start,
    /// A change is under way.
    Moving,
    /// A change is over, whether or not it left anything behind.
    Settled,
}

/// A frame that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wake {
    /// The region concerned.
    pub region: u32,
    /// Where in the change this is.
    pub phase: Phase,
    /// What changed since this region's previous wake.
    pub bounds: Rect,
    /// When the change was first seen.
    pub began_us: i64,
    /// When it was strongest since the previous wake.
    pub peak_us: i64,
    /// Its [`Activity::strength`] then.
    pub peak: f32,
    /// The scene number of the region at rest: equal scenes get equal numbers. `None` while moving.
    pub scene: Option<u32>,
}

/// A region in which a change is under way in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    /// The region concerned.
    pub region: u32,
    /// The share of the region that differs from how it looked before the change.
    pub strength: f32,
    /// What has changed since this region's previous wake, or else that wake's box.
    pub bounds: Rect,
}

/// The gate's answer for one frame.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    /// At most one wake for each region; nearly always empty.
    pub wakes: &'a [Wake],
    /// The regions that are changing; empty in a quiet scene.
    pub activity: &'a [Activity],
    /// The picture has almost no edges, as behind a covered lens.
    pub featureless: bool,
}

/// The state of one cell of the gate's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum CellState {
    /// Unchanged.
    Quiet = 0,
    /// Part of a change.
    Changed = 1,
    /// In background motion within the last seconds, so only a colour outside its learned range counts here.
    Restless = 2,
}

/// What the gate saw in the latest frame, as a grid laid over the whole of it.
#[derive(Clone, Copy, Debug)]
pub struct Overlay<'a> {
    /// Cells across. Zero before the first frame.
    pub columns: usize,
    /// Cells down.
    pub rows: usize,
    /// Row by row, top first.
    pub cells: &'a [CellState],
}
