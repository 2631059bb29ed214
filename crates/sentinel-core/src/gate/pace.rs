//! How often a region may wake while one change goes on.

const FIRST_GAP_S: f64 = 3.0;
const LONGEST_GAP_S: f64 = 30.0;
/// Newcomers may wake out of turn this many times running, and then once for each refill.
const MAX_NOVEL_WAKES: f64 = 3.0;
const NOVEL_REFILL_S: f64 = 10.0;

/// The gaps between the wakes of a movement, which double.
#[derive(Clone, Copy)]
pub struct MovementPace {
    woken_s: f64,
    gap_s: f64,
    /// In cells, at its largest until that wake.
    size: usize,
}

impl MovementPace {
    pub fn new(now_s: f64, size: usize) -> Self {
        Self { woken_s: now_s, gap_s: FIRST_GAP_S, size }
    }

    pub fn is_long_running(self) -> bool {
        self.gap_s >= 4.0 * FIRST_GAP_S
    }

    /// Whether to wake now. One that has grown much is looked at sooner.
    pub fn try_wake(&mut self, now_s: f64, size: usize) -> bool {
        let due_s = if size > 3 * self.size + 20 { (self.gap_s / 3.0).max(1.5) } else { self.gap_s };
        let due = now_s - self.woken_s >= due_s;
        if due {
            *self = Self { woken_s: now_s, gap_s: (2.0 * self.gap_s).min(LONGEST_GAP_S), size };
        }
        due
    }
}

/// A ration of wakes for things that begin while something else moves.
#[derive(Default)]
pub struct NovelPace {
    /// When the ration will be whole again.
    full_at_s: f64,
    /// In cells, the largest since it last was.
    largest: usize,
}

impl NovelPace {
    /// Specks cannot use up the turn of something much larger.
    pub fn try_wake(&mut self, now_s: f64, size: usize) -> bool {
        let largest = if self.full_at_s > now_s { self.largest } else { 0 };
        let due = self.full_at_s - now_s <= (MAX_NOVEL_WAKES - 1.0) * NOVEL_REFILL_S || size > 2 * largest;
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
    pub const OBJECTS: Self = Self { growth: 2.0, longest_gap_s: 120.0, gap_s: 0.0, woken_s: 0.0 };
    /// Probably a shadow that follows the sun, but a spreading puddle looks the same.
    pub const SHADOWS: Self = Self { growth: 4.0, longest_gap_s: 240.0, ..Self::OBJECTS };

    pub fn gap_s(&self) -> f64 {
        self.gap_s
    }

    /// Whether to wake now. A drift that is not the `same` as the last starts afresh, and one that
    /// has `ended` does not wait.
    pub fn try_wake(&mut self, now_s: f64, same: bool, ended: bool) -> bool {
        let since_s = now_s - self.woken_s;
        let gap_s = if same && since_s < 2.0 * self.gap_s + LONGEST_GAP_S { self.gap_s } else { 0.0 };
        let due = since_s >= gap_s || ended;
        if due {
            (self.gap_s, self.woken_s) =
                ((self.growth * gap_s).clamp(FIRST_GAP_S, self.longest_gap_s), now_s);
        }
        due
    }
}
