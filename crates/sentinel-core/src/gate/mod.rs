//! The change gate: decides which frames are worth showing to a model. `docs/design/gate.md` explains how, and
//! defines the words used here.
//!
//! A threshold's name ends in its unit: `_S` is seconds, `_LEVELS` grey levels from 0 to 255, `_CELLS` cells
//! of the grid, `_LIMITS` multiples of a cell's tolerance, and `_SHARE`, `_RATIO` and `_FACTOR` are plain
//! numbers.

mod background_motion;
mod blobs;
mod change_map;
mod changed_rows;
mod classify;
mod compare;
mod downscale;
mod frame_pair;
mod grid;
#[cfg(test)]
mod kernel_tests;
mod light;
mod mark;
mod mark_counts;
mod pace;
mod pointer;
mod region_state;
mod report;
mod scenes;
mod screen_noise;
mod settling;
mod shake;
mod share;
mod size_factors;
mod summary;

use std::cell::OnceCell;

use crate::picture::Picture;
use change_map::ChangeMap;
use grid::Grid;
use region_state::RegionState;
pub use report::{Activity, CellState, Overlay, Phase, Region, Report, SceneKind, Settings, Wake};
use scenes::SceneSnapshots;

/// The size of a camera's grid. More cells show smaller objects, but each is noisier and all cost time.
const CAMERA_CELLS: usize = 160 * 90;
/// The size of a screen's grid, which is finer because a single character can matter.
const SCREEN_CELLS: usize = 240 * 135;
/// A longer gap between frames counts as this long, so that an outage does not erase what was learned.
const LONGEST_GAP_S: f64 = 5.0;
/// The gap assumed when a timestamp does not advance: one frame at the feed's rate for cameras.
const USUAL_GAP_S: f64 = 0.2;

/// A difference that builds up within this time is sudden, at any frame rate. It is just under one frame at 5
/// frames a second, so that faster sources are judged like that one.
const MOMENT_S: f64 = 0.18;

/// Frames further apart than this miss phases of a text cursor, which turns on or off about twice a second.
const SLOW_GAP_S: f64 = 0.6;
/// With frames further apart than this, waiting for one more would make a wake well over a second late.
const SPARSE_GAP_S: f64 = 1.2;
/// The middle of the range, at which every threshold has the value written for it.
const DEFAULT_SENSITIVITY: f32 = 0.5;

/// When a frame arrived.
#[derive(Clone, Copy, Debug)]
struct FrameTime {
    pts_us: i64,
    /// The gate's own time, which only goes forward whatever the timestamps do.
    now_s: f64,
    /// The time since the previous frame.
    elapsed_s: f64,
    /// The frame is a still image, so there is no next frame to wait for.
    still: bool,
}

impl FrameTime {
    /// Whether frames are too far apart to show a cursor blinking.
    fn is_slow(self) -> bool {
        self.elapsed_s > SLOW_GAP_S
    }

    /// Whether waiting for the next frame would make a wake late.
    fn is_sparse(self) -> bool {
        self.elapsed_s > SPARSE_GAP_S
    }
}

/// Watches one source's frames for changes. Its answers depend on frames and timestamps alone.
pub struct Gate {
    settings: Settings,
    /// What has been learned about pictures of the present shape.
    learned: Option<(ChangeMap, SceneSnapshots)>,
    last: Option<FrameTime>,
    region_states: Vec<RegionState>,
    /// The regions or the grid have changed since the last frame.
    regions_changed: bool,
    /// Every region has started, and none had anything to report of the last frame.
    idle: bool,

    wakes: Vec<Wake>,
    activity: Vec<Activity>,
    /// The overlay's cells, computed only when asked for.
    states: OnceCell<Vec<CellState>>,
}

impl Gate {
    /// A gate that watches no region yet.
    pub fn new(settings: Settings) -> Self {
        let sensitivity = if settings.sensitivity.is_nan() {
            DEFAULT_SENSITIVITY
        } else {
            settings.sensitivity.clamp(0.0, 1.0)
        };
        Self {
            settings: Settings { sensitivity, ..settings },
            learned: None,
            last: None,
            region_states: Vec::new(),
            regions_changed: false,
            idle: false,

            wakes: Vec::new(),
            activity: Vec::new(),
            states: OnceCell::new(),
        }
    }

    /// Replaces the watched regions. One whose id and bounds are unchanged keeps its state; any
    /// other gets a [`Phase::Start`] wake with the next steady frame.
    pub fn watch(&mut self, regions: &[Region]) {
        self.region_states.retain(|state| regions.contains(&state.region));
        for &region in regions {
            if self.region_states.iter().all(|state| state.region != region) {
                self.region_states.push(RegionState::new(region));
            }
        }
        self.regions_changed = true;
        self.wakes.reserve(regions.len());
        self.activity.reserve(regions.len());
    }

    /// Takes the next frame of a moving source.
    ///
    /// # Panics
    /// If the picture is empty, or its planes are too short for its size.
    pub fn observe(&mut self, picture: &Picture, pts_us: i64) -> Report<'_> {
        self.advance(picture, pts_us, false)
    }

    /// Takes a still image. A difference from the previous one wakes at once, as settled.
    ///
    /// # Panics
    /// As [`Self::observe`] does.
    pub fn observe_still(&mut self, picture: &Picture, pts_us: i64) -> Report<'_> {
        self.advance(picture, pts_us, true)
    }

    /// What the gate saw in the latest frame.
    pub fn overlay(&self) -> Overlay<'_> {
        let Some((change_map, _)) = &self.learned else { return Overlay { columns: 0, rows: 0, cells: &[] } };
        let grid = change_map.pair.grid;
        let cells =
            self.states.get_or_init(|| (0..grid.cells()).map(|cell| change_map.state(cell)).collect());
        Overlay { columns: grid.columns, rows: grid.rows, cells }
    }

    fn time(&mut self, pts_us: i64, still: bool) -> FrameTime {
        let elapsed_s = match self.last {
            _ if still => LONGEST_GAP_S,
            Some(last) if pts_us > last.pts_us => {
                (pts_us.abs_diff(last.pts_us) as f64 / 1e6).min(LONGEST_GAP_S)
            }
            _ => USUAL_GAP_S,
        };
        let now_s = self.last.map_or(0.0, |last| last.now_s + elapsed_s);
        *self.last.insert(FrameTime { pts_us, now_s, elapsed_s, still })
    }

    fn advance(&mut self, picture: &Picture, pts_us: i64, still: bool) -> Report<'_> {
        let time = self.time(pts_us, still);
        let cells = if self.settings.kind == SceneKind::Camera { CAMERA_CELLS } else { SCREEN_CELLS };
        let grid = Grid::fitting(picture.width_px, picture.height_px, cells);
        let (change_map, snapshots) = self.learned.get_or_insert_with(|| {
            (ChangeMap::new(grid, self.settings, time.now_s), SceneSnapshots::new(grid, 0))
        });
        if change_map.pair.grid != grid {
            (*change_map, *snapshots) =
                (change_map.regridded(grid, time.now_s), SceneSnapshots::new(grid, snapshots.issued));
            self.regions_changed = true;
        }
        if std::mem::take(&mut self.regions_changed) {
            self.idle = false;
            change_map
                .size_factors
                .set_regions(self.region_states.iter().map(|state| grid.patch(state.region.bounds)));
        }
        snapshots.next_frame();
        change_map.advance(picture, time);
        self.states.take();
        self.wakes.clear();
        self.activity.clear();
        if !(self.idle && change_map.is_quiet()) {
            for state in &mut self.region_states {
                let (wake, activity) = state.advance(change_map, snapshots, time);
                self.wakes.extend(wake);
                self.activity.extend(activity);
            }
            self.idle = change_map.is_quiet() && self.activity.is_empty();
        }
        Report {
            wakes: &self.wakes,
            activity: &self.activity,
            featureless: change_map.pair.summary.is_featureless(),
        }
    }
}
