//! The change gate: decides which frames deserve a look. `docs/gate.md` tells how.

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
mod size_factors;
mod summary;

use std::cell::OnceCell;

use crate::picture::Picture;
use change_map::ChangeMap;
use grid::Grid;
use region_state::RegionState;
pub use report::{Activity, CellState, Overlay, Phase, Region, Report, SceneKind, Settings, Wake};
use scenes::SceneSnapshots;

const CAMERA_CELLS: usize = 160 * 90;
const SCREEN_CELLS: usize = 240 * 135;
/// A longer gap between frames counts as this long, so that it wipes out nothing learned.
const LONGEST_GAP_S: f64 = 5.0;
/// What a frame counts as when its timestamp is no later than the last.
const USUAL_GAP_S: f64 = 0.2;

/// What happens within this time is sudden, at any frame rate.
const MOMENT_S: f64 = 0.18;

/// When a frame came.
#[derive(Clone, Copy, Debug)]
struct FrameTime {
    pts_us: i64,
    /// The gate's own time, which only goes forward.
    now_s: f64,
    elapsed_s: f64,
    /// No next frame can be waited for.
    still: bool,
}

impl FrameTime {
    /// Whether frames come too seldom to show a blink as a blink.
    fn is_slow(self) -> bool {
        self.elapsed_s > 0.6
    }

    /// Whether waiting for the next frame would make a wake late.
    fn is_sparse(self) -> bool {
        self.elapsed_s > 1.2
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
    /// Worked out only when somebody asks.
    states: OnceCell<Vec<CellState>>,
}

impl Gate {
    /// A gate that watches no region yet.
    pub fn new(settings: Settings) -> Self {
        let sensitivity =
            if settings.sensitivity.is_nan() { 0.5 } else { settings.sensitivity.clamp(0.0, 1.0) };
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

    /// Takes an image that stands alone: a difference wakes at once, as settled.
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
