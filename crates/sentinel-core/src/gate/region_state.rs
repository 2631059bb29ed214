//! One region's story: when the shared marks inside it amount to a wake.

use super::blobs::{CURSOR_CELLS, STEADY_S};
use super::change_map::ChangeMap;
use super::grid::{Grid, Patch};
use super::mark_counts::MarkCounts;
use super::pace::{DriftPace, MovementPace, NovelPace};
use super::report::{Activity, Phase, Region, Wake};
use super::scenes::{SceneHistory, SceneSnapshots};
use super::size_factors::size_factor;
use super::{FrameTime, MOMENT_S};

/// A moving thing is given this long to come into view.
const FIRST_WAKE_S: f64 = 0.55;
/// The rest that ends a change that was over at once, and one that went on.
const SHORT_REST_S: f64 = 0.35;
const LONG_REST_S: f64 = 1.35;
/// A change this soon after another in the same place is more of the same.
const REPEAT_S: f64 = 3.0;
/// Whole pictures that follow each other faster than this are flashing.
const FLASH_S: f64 = 2.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ChangeKind {
    /// Only light and shade have crept.
    Shadow,
    Drift,
    Jump,
}

/// A change under way.
struct Change {
    began: FrameTime,
    /// In how many frames it stirred.
    moving_frames: u32,
    /// The boldest that it has been.
    kind: ChangeKind,
    repeat: bool,
    /// In cells.
    largest: usize,
    /// Present once it has had a `Moving` wake.
    movement: Option<MovementPace>,
    /// When something began beside it that no wake has shown yet, and its size.
    novel: Option<(f64, usize)>,
}

pub struct RegionState {
    pub region: Region,
    /// The region's cells, and the grid that they belong to.
    cells: Option<(Grid, Patch)>,
    change: Option<Change>,
    /// When the present run of sightings began.
    first_seen: Option<FrameTime>,
    moved_s: f64,
    replaced_s: f64,
    /// Cells that stirred, and that jumped, in the last moment, however many frames it held.
    recent_cells: [f32; 2],
    /// What has stirred since the previous wake, and the strongest frame.
    moved: Patch,
    peak: Option<(i64, f32)>,
    /// What the previous wake was about, and when it came.
    woken: Patch,
    woken_s: f64,
    /// The previous change's pace, which an encore takes up.
    last_movement: Option<MovementPace>,
    /// The latest change came soon after the one before, in the same place.
    followed: bool,
    novel_pace: NovelPace,
    drift_pace: DriftPace,
    shadow_pace: DriftPace,
    /// The longest recent pause within a drift.
    drift_pause_s: f64,
    scenes: SceneHistory,
}

impl RegionState {
    pub fn new(region: Region) -> Self {
        Self {
            region,
            cells: None,
            change: None,
            first_seen: None,
            moved_s: 0.0,
            replaced_s: f64::MIN,
            recent_cells: [0.0; 2],
            moved: Patch::default(),
            peak: None,
            woken: Patch::default(),
            woken_s: 0.0,
            last_movement: None,
            followed: false,
            novel_pace: NovelPace::default(),
            drift_pace: DriftPace::OBJECTS,
            shadow_pace: DriftPace::SHADOWS,
            drift_pause_s: 0.0,
            scenes: SceneHistory::new(),
        }
    }

    pub fn advance(
        &mut self,
        change_map: &ChangeMap,
        snapshots: &mut SceneSnapshots,
        time: FrameTime,
    ) -> (Option<Wake>, Option<Activity>) {
        if !change_map.is_running() {
            return (None, None);
        }
        let (grid, is_first) = (change_map.pair.grid, self.cells.is_none());
        let patch = self.cells_in(grid);
        self.scenes.keep(snapshots);
        if is_first {
            let scene = self.scenes.number(snapshots, change_map, patch, false);
            return (Some(self.wake(Phase::Start, grid, time, Some(scene))), None);
        }
        let mut counts = change_map.mark_table.of(patch);
        // Flashing lights replace the picture over and over, which is paced as one movement.
        let flashing = change_map.replaced
            && time.now_s - std::mem::replace(&mut self.replaced_s, time.now_s) < FLASH_S
            && !time.still;
        if flashing {
            counts = MarkCounts::all_jumped(patch);
        }
        self.note(&counts, patch, change_map, time);
        let (phase, strength) = if change_map.replaced && !flashing {
            (self.moved, self.change) = (patch, None);
            (Some(Phase::Settled), 1.0)
        } else if self.change.is_some() || counts.candidates > counts.changed {
            self.first_seen.get_or_insert(time);
            (self.decide(grid, time), counts.candidates as f32 / patch.area() as f32)
        } else {
            // Nothing, or what is left of a change that has been reported.
            (self.first_seen, self.peak) = (None, None);
            return (None, None);
        };
        if self.peak.is_none_or(|(_, peak)| strength > peak) {
            self.peak = Some((time.pts_us, strength));
        }
        let wake = phase.and_then(|phase| {
            let latest = self.scenes.latest();
            let drifted = self.change.as_ref().is_some_and(|change| change.kind != ChangeKind::Jump);
            let scene = (phase == Phase::Settled)
                .then(|| self.scenes.number(snapshots, change_map, patch, counts.changed > 0));
            let wake = self.wake(phase, grid, time, scene);
            // Drift that ends where the last wake left off has nothing to show.
            (!drifted || scene != latest).then_some(wake)
        });
        (wake, Some(Activity { region: self.region.id, strength }))
    }

    fn cells_in(&mut self, grid: Grid) -> Patch {
        match self.cells {
            Some((known, patch)) if known == grid => patch,
            _ => {
                self.scenes.forget();
                (self.moved, self.woken) = Default::default();
                self.cells.insert((grid, grid.patch(self.region.bounds))).1
            }
        }
    }

    fn is_near_last_wake(&self, patch: Patch, grid: Grid, reach: usize) -> bool {
        self.woken.area() > 0 && grid.widen(self.woken, reach, reach).overlap(patch).is_some()
    }

    /// How the region has stirred in this frame, if by enough to count.
    fn change_kind(
        &mut self,
        counts: &MarkCounts,
        patch: Patch,
        change_map: &ChangeMap,
        time: FrameTime,
    ) -> Option<ChangeKind> {
        let kept = (1.0 - time.elapsed_s / MOMENT_S).max(0.0) as f32;
        self.recent_cells = [
            kept * self.recent_cells[0] + counts.moved as f32,
            kept * self.recent_cells[1] + counts.jumped as f32,
        ];
        let [moved, jumped] = self.recent_cells.map(|cells| cells as usize);
        // A few cells of a large thing at rest always flicker.
        let (is_camera, is_small_region) =
            (change_map.is_camera(), size_factor(patch, change_map.pair.grid) < 1.0);
        let least =
            (counts.changed / 25).clamp(if is_small_region { 1 } else { 2 }, 4).min(patch.area().div_ceil(8));
        if counts.moved == 0 || (moved < least && counts.novel < 2) {
            return None;
        }
        // A cursor shows up just after the line that moved it, and an encoder touches up a new thing.
        let is_minor = counts.novel == 0 && 6 * moved <= counts.changed;
        let follows = match &self.change {
            Some(change) => change.moving_frames == 1 && !is_camera && moved <= CURSOR_CELLS,
            None => time.now_s - self.woken_s < LONG_REST_S && is_camera,
        };
        if is_minor && follows {
            None
        } else if time.still || counts.novel >= least || (2 * jumped >= moved && jumped >= least) {
            Some(ChangeKind::Jump)
        } else if 4 * counts.shaded >= 3 * counts.moved {
            Some(ChangeKind::Shadow)
        } else {
            Some(ChangeKind::Drift)
        }
    }

    fn note(&mut self, counts: &MarkCounts, patch: Patch, change_map: &ChangeMap, time: FrameTime) {
        let Some(kind) = self.change_kind(counts, patch, change_map, time) else { return };
        // The fainter parts of a change are confirmed after the rest, and do not make it a movement.
        let late = counts.late == counts.moved;
        let shown =
            self.change.is_none() && self.last_movement.is_none() && time.now_s - self.woken_s <= STEADY_S;
        if late && shown {
            return;
        }
        self.drift_pause_s = (0.9 * self.drift_pause_s)
            .max(time.now_s - self.moved_s)
            .min(self.drift_pace.gap_s().max(self.shadow_pace.gap_s()));
        self.moved_s = self.moved_s.max(time.now_s - if late { STEADY_S } else { 0.0 });
        // Something sudden is a change of its own, not the end of a drift that was waiting its turn.
        if self.change.take_if(|change| kind == ChangeKind::Jump && change.kind != kind).is_some() {
            (self.first_seen, self.peak) = (None, None);
        }
        let grid = change_map.pair.grid;
        let follows = time.now_s - self.woken_s <= REPEAT_S.max(1.5 * time.elapsed_s)
            && self.is_near_last_wake(
                counts.moved_patch,
                grid,
                if time.is_sparse() { grid.columns } else { 4 },
            );
        // A second instant change still gets its prompt wake; a third makes it a series.
        let repeat = follows && (self.last_movement.is_some() || self.followed);
        if self.change.is_none() {
            self.followed = follows;
        }
        let resumed = self
            .last_movement
            .filter(|movement| repeat && kind == ChangeKind::Jump && movement.is_long_running());
        let began = self.first_seen.unwrap_or(time);
        let change = self.change.get_or_insert(Change {
            began,
            moving_frames: 0,
            kind,
            repeat,
            largest: 0,
            movement: resumed,
            novel: None,
        });
        change.moving_frames = change.moving_frames.saturating_add(1);
        change.kind = change.kind.max(kind);
        change.largest = change.largest.max(counts.changed);
        if counts.novel >= 2 && change.movement.is_some() {
            let (_, size) = change.novel.get_or_insert((time.now_s, 0));
            *size = counts.novel.max(*size);
        }
        self.moved = self.moved.union(counts.moved_patch);
    }

    fn decide(&mut self, grid: Grid, time: FrameTime) -> Option<Phase> {
        let same_place = self.is_near_last_wake(self.moved, grid, 8);
        let change = self.change.as_mut()?;
        let (now_s, rested_s) = (time.now_s, time.now_s - self.moved_s);
        let paused = |margin: f64| rested_s >= (margin * self.drift_pause_s).max(2.0);
        let settled = match change.kind {
            _ if time.still => true,
            ChangeKind::Shadow => self.shadow_pace.try_wake(now_s, true, paused(2.5)),
            ChangeKind::Drift => self.drift_pace.try_wake(now_s, same_place, paused(1.5)),
            ChangeKind::Jump if change.movement.is_some() || change.repeat => rested_s >= LONG_REST_S,
            ChangeKind::Jump => rested_s >= SHORT_REST_S || time.is_sparse(),
        };
        if settled || change.kind != ChangeKind::Jump {
            return settled.then_some(Phase::Settled);
        }
        let is_moving = rested_s < MOMENT_S;
        let moving = if let Some(movement) = &mut change.movement {
            let due_novel = change.novel.filter(|(novel_s, _)| {
                now_s - novel_s + time.elapsed_s >= FIRST_WAKE_S && now_s - self.woken_s >= 0.95
            });
            (is_moving && movement.try_wake(now_s, change.largest))
                || due_novel.is_some_and(|(_, size)| self.novel_pace.try_wake(now_s, size))
        } else {
            let in_view =
                now_s - change.began.now_s + time.elapsed_s / 4.0 >= FIRST_WAKE_S && change.moving_frames > 1;
            is_moving && (in_view || time.is_sparse())
        };
        moving.then(|| {
            change.movement.get_or_insert(MovementPace::new(now_s, change.largest));
            change.novel = None;
            Phase::Moving
        })
    }

    fn wake(&mut self, phase: Phase, grid: Grid, time: FrameTime, scene: Option<u32>) -> Wake {
        let began_us = self.change.as_ref().map_or(time.pts_us, |change| change.began.pts_us);
        let (peak_us, peak) = self.peak.take().unwrap_or((time.pts_us, 0.0));
        let moved = std::mem::take(&mut self.moved);
        (self.woken, self.woken_s) = (if moved.area() > 0 { moved } else { self.woken }, time.now_s);
        let bounds = if self.woken.area() > 0 { grid.rect(self.woken) } else { self.region.bounds };
        if phase != Phase::Moving {
            self.last_movement = self.change.take().and_then(|change| change.movement);
            self.first_seen = None;
        }
        Wake { region: self.region.id, phase, bounds, began_us, peak_us, peak, scene }
    }
}
