//! How often a region may wake while one change goes on.

/// The gap after a movement's first wake. Less spends more looks on each passer-by, and more can miss what a
/// short visit leads to.
const FIRST_GAP_S: f64 = 3.0;
/// The gap at which the doubling stops. It sets what endless movement costs, and how late a change within it
/// is seen.
const LONGEST_GAP_S: f64 = 30.0;
/// Novel changes may wake ahead of the gap this many times in a row. More would let a busy scene undo the
/// pacing.
const MAX_NOVEL_WAKES: f64 = 3.0;
/// One such wake is earned back in this time, which sets their rate in the long run.
const NOVEL_REFILL_S: f64 = 10.0;

/// Each gap of a movement is this many times the last, since each further look at it tells less.
const GAP_GROWTH_FACTOR: f64 = 2.0;
/// A movement whose gap has grown by this factor keeps that gap if it resumes after a pause. A shorter one
/// starts afresh, so that a second visitor is seen promptly.
const LONG_RUNNING_FACTOR: f64 = 4.0;
/// A movement that has grown by this factor since its last wake may be something else, and wakes sooner.
const GROWN_RATIO: usize = 3;
/// It must grow by this much on top, since a small blob's size varies widely from frame to frame.
const GROWN_CELLS: usize = 20;
/// How many times sooner a grown movement wakes.
const GROWN_SPEEDUP_FACTOR: f64 = 3.0;
/// The shortest gap even then, since anything that approaches the camera keeps growing.
const MIN_GROWN_GAP_S: f64 = 1.5;
/// A novel change this many times larger than the recent ones always wakes, so that specks cannot use up its
/// turn.
const LARGER_NOVEL_RATIO: usize = 2;
/// A drift starts afresh after this many of its gaps, plus [`LONGEST_GAP_S`], without a wake. Less would
/// reset the gap of a drift that is merely slow.
const DRIFT_MEMORY_FACTOR: f64 = 2.0;
/// Each gap of an object's drift is this many times the last.
const OBJECT_DRIFT_GROWTH_FACTOR: f64 = 2.0;
/// Bounds how late a slowly rising level or a slowly opening door is looked at again.
const LONGEST_OBJECT_DRIFT_GAP_S: f64 = 120.0;
/// A shadow's gaps grow faster, since it seldom matters and can go on all day.
const SHADOW_DRIFT_GROWTH_FACTOR: f64 = 4.0;
/// Bounds how late something that only looks like a shadow is looked at again.
const LONGEST_SHADOW_DRIFT_GAP_S: f64 = 240.0;

/// The gaps between the wakes of a movement, which double.
#[derive(Clone, Copy)]
pub struct MovementPace {
    woken_s: f64,
    gap_s: f64,
    /// The movement's largest size up to that wake, in cells.
    size: usize,
}

impl MovementPace {
    pub fn new(now_s: f64, size: usize) -> Self {
        Self { woken_s: now_s, gap_s: FIRST_GAP_S, size }
    }

    pub fn is_long_running(self) -> bool {
        self.gap_s >= LONG_RUNNING_FACTOR * FIRST_GAP_S
    }

    /// Whether to wake now. A movement that has grown much wakes sooner.
    pub fn try_wake(&mut self, now_s: f64, size: usize) -> bool {
        let due_s = if size > GROWN_RATIO * self.size + GROWN_CELLS {
            (self.gap_s / GROWN_SPEEDUP_FACTOR).max(MIN_GROWN_GAP_S)
        } else {
            self.gap_s
        };
        let due = now_s - self.woken_s >= due_s;
        if due {
            *self = Self { woken_s: now_s, gap_s: (GAP_GROWTH_FACTOR * self.gap_s).min(LONGEST_GAP_S), size };
        }
        due
    }
}

/// A rate limit on extra wakes for changes that begin while something else moves.
#[derive(Default)]
pub struct NovelPace {
    /// When the allowance will be full again.
    full_at_s: f64,
    /// The largest change since the allowance was last full, in cells.
    largest: usize,
}

impl NovelPace {
    /// Whether a novel change of `size` cells may wake now.
    pub fn try_wake(&mut self, now_s: f64, size: usize) -> bool {
        let largest = if self.full_at_s > now_s { self.largest } else { 0 };
        let due = self.full_at_s - now_s <= (MAX_NOVEL_WAKES - 1.0) * NOVEL_REFILL_S
            || size > LARGER_NOVEL_RATIO * largest;
        if due {
            let full_at_s =
                (self.full_at_s.max(now_s) + NOVEL_REFILL_S).min(now_s + MAX_NOVEL_WAKES * NOVEL_REFILL_S);
            *self = Self { full_at_s, largest: largest.max(size) };
        }
        due
    }
}

/// The gaps between the wakes of a slow drift, which grow for as long as it keeps coming.
pub struct DriftPace {
    growth: f64,
    longest_gap_s: f64,
    gap_s: f64,
    woken_s: f64,
}

impl DriftPace {
    pub const OBJECTS: Self = Self {
        growth: OBJECT_DRIFT_GROWTH_FACTOR,
        longest_gap_s: LONGEST_OBJECT_DRIFT_GAP_S,
        gap_s: 0.0,
        woken_s: 0.0,
    };
    /// For a drift in brightness alone. It is probably a shadow that follows the sun, but a spreading puddle
    /// looks the same.
    pub const SHADOWS: Self = Self {
        growth: SHADOW_DRIFT_GROWTH_FACTOR,
        longest_gap_s: LONGEST_SHADOW_DRIFT_GAP_S,
        ..Self::OBJECTS
    };

    pub fn gap_s(&self) -> f64 {
        self.gap_s
    }

    /// Whether to wake now. A drift that is not the `same` as the last starts afresh, and one that
    /// has `ended` does not wait.
    pub fn try_wake(&mut self, now_s: f64, same: bool, ended: bool) -> bool {
        let since_s = now_s - self.woken_s;
        let gap_s =
            if same && since_s < DRIFT_MEMORY_FACTOR * self.gap_s + LONGEST_GAP_S { self.gap_s } else { 0.0 };
        let due = since_s >= gap_s || ended;
        if due {
            (self.gap_s, self.woken_s) =
                ((self.growth * gap_s).clamp(FIRST_GAP_S, self.longest_gap_s), now_s);
        }
        due
    }
}
