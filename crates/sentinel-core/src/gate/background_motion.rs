//! Learns which places are never at rest, and what colours they go through.
//!
//! Only going back and forth counts. A door that opens, however slowly, moves each cell one way.

use super::FrameTime;
use super::grid::{Colour, Grid, Patch, minus, opponent};
use super::report::SceneKind;

/// Turns closer together than this count once, so that one passer-by makes no habit.
const REVERSAL_GAP_S: f64 = 0.7;
/// A turn after a longer rest than this is an event of its own.
const LONGEST_SWING_S: f64 = 4.5;
/// On a screen, one turn this quick is a blink: a cursor that has moved must be known again at once.
const BLINK_S: f64 = 1.1;
const MEMORY_S: f64 = 20.0;
const RESTLESS_REVERSALS: f32 = 2.5;
/// Bounds how long a habit outlives its cause: about half a minute.
const MAX_REVERSALS: f32 = 10.0;
/// A cell that rests this long shows what is really there, whatever its habits.
pub const REST_S: f64 = 2.4;
/// A rest this long ends a bout of steps. Passers-by leave such rests between them; a flag does not.
const BURST_REST_S: f64 = 1.2;
const LONGEST_PASS_S: f64 = 4.0;
/// A camera's frame counts as at most this long, so that habits form at any frame rate.
const LONGEST_FRAME_S: f64 = 0.7;
/// Cells along the side of a zone.
const ZONE_CELLS: usize = 4;
const LONG_AGO_S: f64 = -1e6;

/// A cell's move from one colour to another.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Colour,
    pub to: Colour,
    pub jumped: bool,
    /// Nothing explained the colour that it left.
    pub was_unexplained: bool,
    /// That colour was of a solid thing from elsewhere.
    pub was_object: bool,
}

/// A count of turns that fades.
#[derive(Clone, Copy)]
struct FadingCount {
    count: f32,
    counted_s: f64,
    restless_until_s: f64,
}

impl FadingCount {
    const NONE: Self = Self { count: 0.0, counted_s: LONG_AGO_S, restless_until_s: LONG_AGO_S };

    /// Returns whether the turn counted.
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

#[derive(Clone, Copy)]
struct CellMotion {
    reversals: FadingCount,
    stepped_s: f64,
    joined_s: f64,
    moved_s: f64,
    burst_began_s: f64,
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

/// A few cells together: a clock's hand keeps a place busy but seldom the same cell.
#[derive(Clone, Copy)]
struct Zone {
    reversals: FadingCount,
    /// How often changes have stirred here.
    movements: FadingCount,
    /// These two cover the neighbouring zones as well.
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

    /// Time as habits count it.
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

    /// The colour that `cell` left joins its range; the new one has yet to be judged.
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
        // However many people pass, the next one is news.
        if step.was_object
            && (self.time.is_some_and(FrameTime::is_sparse) || now_s - motion.burst_began_s < LONGEST_PASS_S)
        {
            return;
        }
        if reversed && rested_s <= LONGEST_SWING_S {
            // A jump after a rest is a switch between states, each of which deserves its wake.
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
        let growth = if step.was_unexplained { rested_s.min(0.5) as f32 } else { 1.0 };
        let fading = (rested_s / (2.0 * MEMORY_S)).min(1.0) as f32;
        for ((low, high), value) in motion.low.iter_mut().zip(&mut motion.high).zip(left) {
            *low += (value - *low) * if value < *low { growth.max(fading) } else { fading };
            *high += (value - *high) * if value > *high { growth.max(fading) } else { fading };
        }
    }

    /// Notes that a change stirred in `cell`.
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

    /// How long `cell` has rested as part of a change. A fault in the fit of the light needs no step to join one.
    pub fn rested_in_change_s(&self, cell: usize) -> f64 {
        self.rested_s(cell).min(self.now_s - self.cells[cell].joined_s)
    }

    pub fn unmoved_s(&self, cell: usize) -> f64 {
        self.now_s - self.cells[cell].moved_s
    }

    /// Whether changes have stirred near `cell` just now, or often.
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

    /// Whether `colour` is usual for `cell`, or for a restless cell within `reach`: a gust carries a
    /// leaf further than it has been before.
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

    /// Carries a cell's range into a new light.
    pub fn relight(&mut self, cell: usize, gain: f32) {
        let motion = &mut self.cells[cell];
        (motion.low, motion.high) = (motion.low.map(|low| low * gain), motion.high.map(|high| high * gain));
    }
}
