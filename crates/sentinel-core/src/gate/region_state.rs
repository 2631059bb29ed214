//! The state machine of one region. It turns the per-cell marks inside the region into start, moving and
//! settled wakes.

use super::blobs::{CURSOR_CELLS, STEADY_S};
use super::change_map::ChangeMap;
use super::grid::{Grid, Patch};
use super::mark_counts::MarkCounts;
use super::pace::{DriftPace, MovementPace, NovelPace};
use super::report::{Activity, Phase, Region, Wake};
use super::scenes::{SceneHistory, SceneSnapshots};
use super::share::Share;
use super::size_factors::size_factor;
use super::{FrameTime, MOMENT_S};
use crate::picture::Rect;

/// The first wake of a movement waits this long. Sooner, the object would be only partly in view.
const FIRST_WAKE_S: f64 = 0.55;
/// The rest that ends a change that was over at once. It is short, so that the wake comes within a second.
const SHORT_REST_S: f64 = 0.35;
/// The rest that ends a movement. Less would end it at every pause, and each end costs a look.
const LONG_REST_S: f64 = 1.35;
/// A change this soon after a wake in the same place is a repeat, and a series of repeats is paced as one
/// movement.
const REPEAT_S: f64 = 3.0;
/// Whole pictures that replace each other faster than this are a flashing light, and are paced as one
/// movement.
const FLASH_S: f64 = 2.5;

/// This share of a change's cells may flicker while it is at rest. Movement takes at least as many.
const FLICKER_SHARE: Share = Share::new(1, 25);
/// Movement takes this many cells, except in a small region. One alone is usually noise.
const MIN_MOVED_CELLS: usize = 2;
/// This many cells are movement however large the change, so that a small object moving within it counts.
const ENOUGH_MOVED_CELLS: usize = 4;
/// One cell in this many of a region is always enough, so that a region of a few cells can move at all.
const REGION_TO_MOVED_RATIO: usize = 8;
/// A novel change counts if this many of its cells are in the region. One alone may be the rim of a change
/// outside.
const MIN_NOVEL_CELLS: usize = 2;
/// Movement in at most this share of a change, just after it, is its after-effect. More would hide a real
/// second change.
const MINOR_SHARE: Share = Share::new(1, 6);
/// Movement is sudden if this share of it jumped. Less would pace drifts as movement, which wakes far more
/// often.
const JUMP_SHARE: Share = Share::new(1, 2);
/// A drift is a shadow if this share of it changed only in brightness. Less would give objects a shadow's
/// long gaps.
const SHADOW_SHARE: Share = Share::new(3, 4);
/// The longest recent pause shrinks by this factor at each movement, so that one long pause is forgotten in
/// time.
const PAUSE_DECAY_FACTOR: f64 = 0.9;
/// [`REPEAT_S`] for slow sources, in frames: a change in the very next frame is a repeat.
const REPEAT_FRAMES: f64 = 1.5;
/// A repeat lies this near the previous wake's box. A change further off is separate, and wakes promptly.
const REPEAT_REACH_CELLS: usize = 4;
/// A drift this near the previous wake's box is the same drift. It is wider than for a repeat, since a drift
/// travels between wakes.
const DRIFT_REACH_CELLS: usize = 8;
/// A drift has not ended until it has paused this long, since it shows as separate small steps.
const MIN_DRIFT_END_S: f64 = 2.0;
/// An object's drift has ended after this many times its longest recent pause. Less would wake between its
/// steps.
const OBJECT_END_FACTOR: f64 = 1.5;
/// The same for a shadow. It is higher, since the end of a shadow's drift is seldom urgent.
const SHADOW_END_FACTOR: f64 = 2.5;
/// A novel change wakes no sooner than this after the previous wake, whose picture would be nearly the same.
const MIN_NOVEL_GAP_S: f64 = 0.95;
/// The first wake may come early by a frame's length divided by this, so that a frame just short of
/// [`FIRST_WAKE_S`] does not put it off by a whole frame.
const EARLY_FRAME_RATIO: f64 = 4.0;

/// How a change moves. The order matters: a change keeps the highest kind that it has shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ChangeKind {
    /// Gradual, and only in brightness.
    Shadow,
    /// Gradual.
    Drift,
    /// Sudden.
    Jump,
}

/// A change under way.
struct Change {
    began: FrameTime,
    /// In how many frames it has moved.
    moving_frames: u32,
    /// The highest kind that it has shown.
    kind: ChangeKind,
    /// It continues a series of changes in one place.
    repeat: bool,
    /// Its largest size so far, in cells.
    largest: usize,
    /// Present once it has had a `Moving` wake.
    movement: Option<MovementPace>,
    /// When a novel change began that no wake has shown yet, and its size in cells.
    novel: Option<(f64, usize)>,
}

pub struct RegionState {
    pub region: Region,
    /// The region's cells, and the grid that they belong to.
    cells: Option<(Grid, Patch)>,
    change: Option<Change>,
    /// When the present candidate or change was first seen.
    first_seen: Option<FrameTime>,
    moved_s: f64,
    replaced_s: f64,
    /// How many cells moved, and how many jumped, within the last [`MOMENT_S`], at any frame rate.
    recent_cells: [f32; 2],
    /// The box of what has moved since the previous wake.
    moved: Patch,
    /// The time and strength of the strongest frame since the previous wake.
    peak: Option<(i64, f32)>,
    /// The previous wake's box.
    woken: Patch,
    woken_s: f64,
    /// The previous change's pace, which a repeat continues.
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
            // The region is quiet, or holds only the remains of a change that has been reported.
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
            // A drift that ends in the same scene as the last wake has nothing new to show.
            (!drifted || scene != latest).then_some(wake)
        });
        (wake, Some(Activity { region: self.region.id, strength, bounds: self.changed_bounds(grid) }))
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

    /// The kind of movement in this frame, if there is enough to count.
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
        // A few cells of a large object at rest always flicker.
        let (is_camera, is_small_region) =
            (change_map.is_camera(), size_factor(patch, change_map.pair.grid) < 1.0);
        let least = FLICKER_SHARE
            .of(counts.changed)
            .clamp(if is_small_region { 1 } else { MIN_MOVED_CELLS }, ENOUGH_MOVED_CELLS)
            .min(patch.area().div_ceil(REGION_TO_MOVED_RATIO));
        if counts.moved == 0 || (moved < least && counts.novel < MIN_NOVEL_CELLS) {
            return None;
        }
        // Ignore after-effects: a cursor appears just after the line that moved it, and an encoder refines a
        // new object.
        let is_minor = counts.novel == 0 && !MINOR_SHARE.is_exceeded(moved, counts.changed);
        let follows = match &self.change {
            Some(change) => change.moving_frames == 1 && !is_camera && moved <= CURSOR_CELLS,
            None => time.now_s - self.woken_s < LONG_REST_S && is_camera,
        };
        if is_minor && follows {
            None
        } else if time.still
            || counts.novel >= least
            || (JUMP_SHARE.is_reached(jumped, moved) && jumped >= least)
        {
            Some(ChangeKind::Jump)
        } else if SHADOW_SHARE.is_reached(counts.shaded, counts.moved) {
            Some(ChangeKind::Shadow)
        } else {
            Some(ChangeKind::Drift)
        }
    }

    /// Starts or extends the change under way with this frame's movement.
    fn note(&mut self, counts: &MarkCounts, patch: Patch, change_map: &ChangeMap, time: FrameTime) {
        let Some(kind) = self.change_kind(counts, patch, change_map, time) else { return };
        // The fainter parts of a change are confirmed after the rest, and do not make it a movement.
        let late = counts.late == counts.moved;
        let shown =
            self.change.is_none() && self.last_movement.is_none() && time.now_s - self.woken_s <= STEADY_S;
        if late && shown {
            return;
        }
        self.drift_pause_s = (PAUSE_DECAY_FACTOR * self.drift_pause_s)
            .max(time.now_s - self.moved_s)
            .min(self.drift_pace.gap_s().max(self.shadow_pace.gap_s()));
        self.moved_s = self.moved_s.max(time.now_s - if late { STEADY_S } else { 0.0 });
        // A sudden change starts afresh, rather than continuing a drift that is waiting for its next wake.
        if self.change.take_if(|change| kind == ChangeKind::Jump && change.kind != kind).is_some() {
            (self.first_seen, self.peak) = (None, None);
        }
        let grid = change_map.pair.grid;
        let follows = time.now_s - self.woken_s <= REPEAT_S.max(REPEAT_FRAMES * time.elapsed_s)
            && self.is_near_last_wake(
                counts.moved_patch,
                grid,
                if time.is_sparse() { grid.columns } else { REPEAT_REACH_CELLS },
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
        if counts.novel >= MIN_NOVEL_CELLS && change.movement.is_some() {
            let (_, size) = change.novel.get_or_insert((time.now_s, 0));
            *size = counts.novel.max(*size);
        }
        self.moved = self.moved.union(counts.moved_patch);
    }

    /// The phase of the wake that is due in this frame, if any.
    fn decide(&mut self, grid: Grid, time: FrameTime) -> Option<Phase> {
        let same_place = self.is_near_last_wake(self.moved, grid, DRIFT_REACH_CELLS);
        let change = self.change.as_mut()?;
        let (now_s, rested_s) = (time.now_s, time.now_s - self.moved_s);
        let paused = |margin: f64| rested_s >= (margin * self.drift_pause_s).max(MIN_DRIFT_END_S);
        let settled = match change.kind {
            _ if time.still => true,
            ChangeKind::Shadow => self.shadow_pace.try_wake(now_s, true, paused(SHADOW_END_FACTOR)),
            ChangeKind::Drift => self.drift_pace.try_wake(now_s, same_place, paused(OBJECT_END_FACTOR)),
            ChangeKind::Jump if change.movement.is_some() || change.repeat => rested_s >= LONG_REST_S,
            ChangeKind::Jump => rested_s >= SHORT_REST_S || time.is_sparse(),
        };
        if settled || change.kind != ChangeKind::Jump {
            return settled.then_some(Phase::Settled);
        }
        let is_moving = rested_s < MOMENT_S;
        let moving = if let Some(movement) = &mut change.movement {
            let due_novel = change.novel.filter(|(novel_s, _)| {
                now_s - novel_s + time.elapsed_s >= FIRST_WAKE_S && now_s - self.woken_s >= MIN_NOVEL_GAP_S
            });
            (is_moving && movement.try_wake(now_s, change.largest))
                || due_novel.is_some_and(|(_, size)| self.novel_pace.try_wake(now_s, size))
        } else {
            let in_view = now_s - change.began.now_s + time.elapsed_s / EARLY_FRAME_RATIO >= FIRST_WAKE_S
                && change.moving_frames > 1;
            is_moving && (in_view || time.is_sparse())
        };
        moving.then(|| {
            change.movement.get_or_insert(MovementPace::new(now_s, change.largest));
            change.novel = None;
            Phase::Moving
        })
    }

    fn changed_bounds(&self, grid: Grid) -> Rect {
        let patch = [self.moved, self.woken].into_iter().find(|patch| patch.area() > 0);
        patch.map_or(self.region.bounds, |patch| grid.rect(patch))
    }

    fn wake(&mut self, phase: Phase, grid: Grid, time: FrameTime, scene: Option<u32>) -> Wake {
        let began_us = self.change.as_ref().map_or(time.pts_us, |change| change.began.pts_us);
        let (peak_us, peak) = self.peak.take().unwrap_or((time.pts_us, 0.0));
        let moved = std::mem::take(&mut self.moved);
        (self.woken, self.woken_s) = (if moved.area() > 0 { moved } else { self.woken }, time.now_s);
        let bounds = self.changed_bounds(grid);
        if phase != Phase::Moving {
            self.last_movement = self.change.take().and_then(|change| change.movement);
            self.first_seen = None;
        }
        Wake { region: self.region.id, phase, bounds, began_us, peak_us, peak, scene }
    }
}
