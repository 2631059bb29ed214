//! Learns background motion, such as leaves or a blinking light: which cells are restless, and the range of
//! colours that each goes through.
//!
//! A cell becomes restless only by reversals, where its colour steps back the way it came. A door that opens,
//! however slowly, moves each cell one way and is not learned.

use super::FrameTime;
use super::grid::{Colour, Grid, Patch, minus, opponent};
use super::report::SceneKind;

/// Reversals closer together than this count once, so that one passing object does not make a cell restless.
const REVERSAL_GAP_S: f64 = 0.7;
/// A reversal after a longer rest than this is a separate event, such as a door closing again, and is not
/// counted.
const LONGEST_SWING_S: f64 = 4.5;
/// On a screen, one reversal this quick makes a cell restless for a while, so that a text cursor that has
/// moved is recognised again at once.
const BLINK_S: f64 = 1.1;
/// The time constant with which counts fade. A longer one bridges lulls in the wind, but hides changes for
/// longer after the motion ends.
const MEMORY_S: f64 = 20.0;
/// The faded count at which a cell is restless. It takes three reversals, since an object that comes and goes
/// makes one, and coming back makes a second.
const RESTLESS_REVERSALS: f32 = 2.5;
/// Caps the count, so that a cell stops being restless about half a minute after its motion ends.
const MAX_REVERSALS: f32 = 10.0;
/// Once a cell has held its colour this long, background motion no longer explains it. Less would wake for
/// pauses in that motion, and more would be slow to see an object that stops there.
pub const REST_S: f64 = 2.4;
/// A rest this long ends a burst of steps. Passing objects leave such rests between them, and a flag does
/// not.
const BURST_REST_S: f64 = 1.2;
/// A solid object's steps are not learned until a burst has lasted this long. Less would learn slow walkers,
/// and more would be slow to learn a flag.
const LONGEST_PASS_S: f64 = 4.0;
/// A camera's frame counts as at most this long, so that background motion is learned at any frame rate.
const LONGEST_FRAME_S: f64 = 0.7;
/// The side of a zone. Larger zones catch thinner motion, but make more of the picture around it less
/// sensitive.
const ZONE_CELLS: usize = 4;
/// Stands for "never" in a time.
const LONG_AGO_S: f64 = -1e6;

/// A range grows towards an unexplained colour by the seconds that it was held, up to this share of the way.
/// At 1, a single visit would make the colour usual.
const MAX_UNEXPLAINED_GROWTH_SHARE: f64 = 0.5;
/// A range fades this many times more slowly than a count, so that it still holds the colours of the last
/// gust.
const RANGE_MEMORY_FACTOR: f64 = 2.0;

/// A cell's colour moving by more than its tolerance.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Colour,
    pub to: Colour,
    /// The step was sudden.
    pub jumped: bool,
    /// The colour that it left was marked as unexplained.
    pub was_unexplained: bool,
    /// The colour that it left belonged to a solid object from elsewhere.
    pub was_object: bool,
}

/// A count of events that fades with time.
#[derive(Clone, Copy)]
struct FadingCount {
    count: f32,
    counted_s: f64,
    restless_until_s: f64,
}

impl FadingCount {
    const NONE: Self = Self { count: 0.0, counted_s: LONG_AGO_S, restless_until_s: LONG_AGO_S };

    /// Counts one event, unless it is too soon after the last. Returns whether it counted.
    fn add(&mut self, now_s: f64) -> bool {
        let since_s = now_s - self.counted_s;
        if since_s >= REVERSAL_GAP_S {
            self.count = (self.count * (-since_s / MEMORY_S).exp() as f32 + 1.0).min(MAX_REVERSALS);
            self.counted_s = now_s;
            self.restless_until_s = now_s + MEMORY_S * f64::from((self.count / RESTLESS_REVERSALS).ln());
        }
        since_s >= REVERSAL_GAP_S
    }
}

/// What is known of one cell's motion. Each time is that of the latest such event.
#[derive(Clone, Copy)]
struct CellMotion {
    reversals: FadingCount,
    stepped_s: f64,
    joined_s: f64,
    moved_s: f64,
    burst_began_s: f64,
    /// The latest step, in opponent channels.
    direction: [f32; 3],
    /// The range of the cell's recent colours, in opponent channels.
    low: [f32; 3],
    high: [f32; 3],
}

impl CellMotion {
    const NONE: Self = Self {
        reversals: FadingCount::NONE,
        stepped_s: LONG_AGO_S,
        joined_s: LONG_AGO_S,
        moved_s: LONG_AGO_S,
        burst_began_s: LONG_AGO_S,
        direction: [0.0; 3],
        low: [0.0; 3],
        high: [0.0; 3],
    };
}

/// A square of cells. It catches motion such as a clock's hand, which keeps a place busy but seldom the same
/// cell.
#[derive(Clone, Copy)]
struct Zone {
    reversals: FadingCount,
    /// How often changes have moved here.
    movements: FadingCount,
    /// Both times take the neighbouring zones into account as well.
    near_restless_until_s: f64,
    busy_until_s: f64,
}

impl Zone {
    const NONE: Self = Self {
        reversals: FadingCount::NONE,
        movements: FadingCount::NONE,
        near_restless_until_s: LONG_AGO_S,
        busy_until_s: LONG_AGO_S,
    };
}

pub struct BackgroundMotion {
    grid: Grid,
    cells: Vec<CellMotion>,
    zone_grid: Grid,
    zones: Vec<Zone>,
    is_screen: bool,

    /// This module's own time, in which a camera's frame lasts at most [`LONGEST_FRAME_S`].
    now_s: f64,
    time: Option<FrameTime>,
    /// No cell is restless after this.
    restless_until_s: f64,
}

impl BackgroundMotion {
    pub fn new(grid: Grid, kind: SceneKind) -> Self {
        let zone_grid =
            Grid { columns: grid.columns.div_ceil(ZONE_CELLS), rows: grid.rows.div_ceil(ZONE_CELLS) };
        let (cells, zones) = (vec![CellMotion::NONE; grid.cells()], vec![Zone::NONE; zone_grid.cells()]);
        Self {
            grid,
            cells,
            zone_grid,

            zones,
            is_screen: kind == SceneKind::Screen,
            now_s: 0.0,
            time: None,
            restless_until_s: LONG_AGO_S,
        }
    }

    pub fn advance(&mut self, time: FrameTime) {
        self.now_s += if self.is_screen { time.elapsed_s } else { time.elapsed_s.min(LONGEST_FRAME_S) };
        self.time = Some(time);
    }

    fn zone_of(&self, cell: usize) -> usize {
        let (x, y) = self.grid.place(cell);
        y / ZONE_CELLS * self.zone_grid.columns + x / ZONE_CELLS
    }

    /// Learns from a step. Only the colour that `cell` left joins its range, since the new one has yet to be
    /// classified.
    pub fn step(&mut self, cell: usize, step: Step) {
        let (zone, now_s) = (self.zone_of(cell), self.now_s);
        let motion = &mut self.cells[cell];
        let (left, direction) = (opponent(step.from), opponent(minus(step.to, step.from)));
        let rested_s = now_s - motion.stepped_s;
        let reversed = (0..3).map(|axis| direction[axis] * motion.direction[axis]).sum::<f32>() < 0.0;
        (motion.stepped_s, motion.direction) = (now_s, direction);
        if rested_s > BURST_REST_S {
            motion.burst_began_s = now_s;
        }
        // Do not learn passing objects as background motion.
        if step.was_object
            && (self.time.is_some_and(FrameTime::is_sparse) || now_s - motion.burst_began_s < LONGEST_PASS_S)
        {
            return;
        }
        if reversed && rested_s <= LONGEST_SWING_S {
            // A jump after a rest is a switch between two states. Each switch should wake, so it is not
            // counted.
            if !step.jumped || rested_s < REST_S {
                motion.reversals.add(now_s);
            }
            if self.zones[zone].reversals.add(now_s) {
                let until_s = self.zones[zone].reversals.restless_until_s;
                for other in self.zone_grid.around(zone, 1) {
                    self.zones[other].near_restless_until_s =
                        until_s.max(self.zones[other].near_restless_until_s);
                }
            }
            if self.is_screen && rested_s <= BLINK_S {
                motion.reversals.restless_until_s = motion.reversals.restless_until_s.max(now_s + REST_S);
            }
            self.restless_until_s = self.restless_until_s.max(motion.reversals.restless_until_s);
        }
        // The colours of a change become usual only if it keeps coming back.
        let growth =
            if step.was_unexplained { rested_s.min(MAX_UNEXPLAINED_GROWTH_SHARE) as f32 } else { 1.0 };
        let fading = (rested_s / (RANGE_MEMORY_FACTOR * MEMORY_S)).min(1.0) as f32;
        for ((low, high), value) in motion.low.iter_mut().zip(&mut motion.high).zip(left) {
            *low += (value - *low) * if value < *low { growth.max(fading) } else { fading };
            *high += (value - *high) * if value > *high { growth.max(fading) } else { fading };
        }
    }

    /// Notes that a change moved in `cell`.
    pub fn note_movement(&mut self, cell: usize) {
        let zone = self.zone_of(cell);
        self.cells[cell].moved_s = self.now_s;
        if self.zones[zone].movements.add(self.now_s) {
            let until_s = self.zones[zone].movements.restless_until_s.max(self.now_s + REST_S);
            for other in self.zone_grid.around(zone, 1) {
                self.zones[other].busy_until_s = until_s.max(self.zones[other].busy_until_s);
            }
        }
    }

    /// Notes that `cell` has become part of a change.
    pub fn note_joined(&mut self, cell: usize) {
        self.cells[cell].joined_s = self.now_s;
    }

    /// How long `cell` has rested as part of a change. A lighting-correction error can mark a cell as changed
    /// although its colour did not move, so this also counts from when it was marked.
    pub fn rested_in_change_s(&self, cell: usize) -> f64 {
        self.rested_s(cell).min(self.now_s - self.cells[cell].joined_s)
    }

    pub fn unmoved_s(&self, cell: usize) -> f64 {
        self.now_s - self.cells[cell].moved_s
    }

    /// Whether changes have moved near `cell` just now, or often.
    pub fn is_busy(&self, cell: usize) -> bool {
        self.zones[self.zone_of(cell)].busy_until_s > self.now_s
    }

    pub fn forget(&mut self, cell: usize) {
        self.cells[cell] = CellMotion::NONE;
    }

    pub fn rested_s(&self, cell: usize) -> f64 {
        self.now_s - self.cells[cell].stepped_s
    }

    pub fn is_restless(&self, cell: usize) -> bool {
        self.cells[cell].reversals.restless_until_s > self.now_s
    }

    /// Whether `cell` is restless and has stepped lately.
    pub fn is_blinking(&self, cell: usize) -> bool {
        self.is_restless(cell) && self.rested_s(cell) < REST_S
    }

    /// Whether anything in `patch` is restless and has stepped lately.
    pub fn has_blinking_cell(&self, patch: Patch) -> bool {
        self.restless_until_s > self.now_s && self.grid.cells_in(patch).any(|cell| self.is_blinking(cell))
    }

    pub fn is_near_restless(&self, cell: usize) -> bool {
        self.zones[self.zone_of(cell)].near_restless_until_s > self.now_s
    }

    /// Whether `colour` is within `slack` of the range of `cell`, or of a restless cell within `reach`.
    /// Neighbours count because a gust carries a leaf further than it has been before.
    pub fn explains(&self, cell: usize, colour: Colour, slack: f32, reach: usize) -> bool {
        let is_still = self.time.is_some_and(|time| time.still);
        if is_still || self.restless_until_s <= self.now_s || self.rested_s(cell) >= REST_S {
            return false;
        }
        let colour = opponent(colour);
        let is_in_range = |other: usize| {
            let CellMotion { low, high, .. } = &self.cells[other];
            self.is_restless(other)
                && (0..3).all(|axis| colour[axis] >= low[axis] - slack && colour[axis] <= high[axis] + slack)
        };
        is_in_range(cell) || (self.is_near_restless(cell) && self.grid.around(cell, reach).any(is_in_range))
    }

    /// Scales a cell's range after the lighting has changed by `gain`.
    pub fn relight(&mut self, cell: usize, gain: f32) {
        let motion = &mut self.cells[cell];
        (motion.low, motion.high) = (motion.low.map(|low| low * gain), motion.high.map(|high| high * gain));
    }
}
