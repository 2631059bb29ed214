//! Decides which blobs are changes.

use super::Tick;
use super::blobs::{Blob, Finding};
use super::grid::Grid;
use super::habits::Habits;
use super::pointer::fits_pointers;
use super::view::FEWEST_LIT_CELLS;

/// Cameras burn their clocks into this share of the height, at the top or the bottom.
pub const CAPTION_MARGIN: f32 = 0.14;

pub struct Sieve<'a> {
    pub grid: Grid,
    pub habits: &'a Habits,
    /// Multiplies every least size; from the sensitivity and the focus.
    pub size: f32,
    /// From 1 up: how many specks the frame has, as in rain or after a coarse key frame.
    pub clutter: f32,
    pub tick: Tick,
}

impl Sieve<'_> {
    fn reaches(&self, amount: f32, least: f32) -> bool {
        amount >= (least * self.size).min(self.grid.cells() as f32 / 4.0)
    }

    /// The slower digits of a clock, known by the seconds that tick on the same line.
    fn is_clock(&self, blob: &Blob, margin: f32, reach: usize) -> bool {
        self.grid.is_in_margin(blob.patch, margin)
            && blob.patch.width() <= reach
            && self.habits.is_astir(self.grid.widen(blob.patch, reach, 0))
    }

    pub fn filmed(&self, blob: &Blob) -> Finding {
        let area = blob.area as f32;
        let restless = 2 * blob.near_unrest > blob.area;
        if blob.was_changed >= 3 && blob.sharp >= 3 && (!restless || blob.inner > 0) {
            return Finding::Change;
        }
        if self.is_clock(blob, CAPTION_MARGIN, self.grid.columns / 6) && !self.is_bulky(blob) {
            return Finding::OldNews;
        }
        // In the dark a faint thing's edges drown in noise, but light seldom gives one patch a new hue.
        let recoloured = 2 * blob.recoloured >= blob.area && self.reaches(blob.inner as f32, 16.0);
        let edged = recoloured
            || blob.sharp as f32 >= (1.5 * area.sqrt()).min(area).min(24.0)
            || self.grid.cells() < FEWEST_LIT_CELLS;
        let thick = blob.patch.width().min(blob.patch.height()) >= 2
            || self.grid.columns.min(self.grid.rows) < 2
            || self.size < 0.4;
        if restless && !(edged && self.stands_out(blob)) {
            // Something new may be creeping in beside the leaves, and must be left to add up.
            let creeps = !blob.is_sudden() && blob.is_foreign() && !blob.is_in_traffic();
            return if creeps { Finding::Slight } else { Finding::OldNews };
        }
        // What creeps in can be left to add up, whereas a jump is all there will be.
        let sudden = blob.is_sudden();
        let least_mass = if sudden { 12.0 * self.clutter } else { 36.0 };
        // An outline that has shifted by less than a cell is a sway, or the soft edge of a shadow.
        let new = blob.is_foreign() || (sudden && 4 * blob.inner >= blob.area);
        if !(new && edged && thick && self.reaches(area, 5.0) && self.reaches(blob.mass, least_mass)) {
            return Finding::Slight;
        }
        if self.is_confirmed(blob) { Finding::Change } else { Finding::Sighted }
    }

    /// Whether a blob among restless cells is more than one of them gone further than usual.
    fn stands_out(&self, blob: &Blob) -> bool {
        let compact =
            blob.patch.width().min(blob.patch.height()) >= 3 && 5 * blob.area >= 3 * blob.patch.area();
        let bodied = blob.inner >= 3 && (5 * blob.inner >= blob.area || blob.inner >= 8);

        let abuts = self.habits.is_astir(self.grid.widen(blob.patch, 2, 2));
        let least_mass = if !blob.is_sudden() {
            60.0
        } else if blob.is_steady() && !abuts {
            24.0
        } else {
            36.0
        };
        blob.is_foreign()
            && (bodied || (compact && 5 * blob.resting >= 4 * blob.area))
            && self.reaches(blob.mass, least_mass)
    }

    /// Whether a blob has lasted longer than a raindrop or an encoder's slip, or is too solid for one.
    fn is_confirmed(&self, blob: &Blob) -> bool {
        let doubtful = blob.inner == 0 || blob.mass < (1.5 * blob.area as f32).min(40.0);
        let stayed =
            4 * blob.was_sighted >= blob.area && blob.trail_s.max(self.tick.elapsed_s as f32) >= 0.15;
        // When frames are far apart, a passer-by is in only one of them.
        let least_inner = if self.tick.elapsed_s > 0.45 { 2.0 } else { 24.0 };
        self.tick.still
            || blob.is_steady()
            || self.reaches(blob.inner as f32, least_inner)
            || (!doubtful && (stayed || blob.trail_s >= 0.35))
            || (blob.inner > 0 && blob.trail_s >= 0.55)
    }

    /// Solid, as a thing is and the strokes of digits are not.
    fn is_bulky(&self, blob: &Blob) -> bool {
        self.reaches(blob.inner as f32, 24.0)
    }

    pub fn drawn(&self, blob: &Blob) -> Finding {
        let unusual = blob.area - blob.usual;
        // A spinner or a cursor is old news. A scrolling log or a film is not, however long it runs.
        let spins_slowly = self.tick.is_slow()
            && !self.tick.still
            && blob.near_unrest == blob.area
            && blob.resting < blob.area
            && fits_pointers(blob.patch, self.grid, 1);
        if (blob.is_small_for_a_screen(self.grid) && unusual <= blob.area / 8) || spins_slowly {
            return Finding::OldNews;
        }
        if blob.was_changed >= 2 && !fits_pointers(blob.patch, self.grid, 1) {
            return Finding::Change;
        }
        let glyph =
            blob.patch.width() <= self.grid.columns / 40 && blob.patch.height() <= self.grid.columns / 40;
        if self.is_clock(blob, 0.06, self.grid.columns / 16)
            || (glyph && self.habits.is_astir(self.grid.widen(blob.patch, 2, 0)))
        {
            return Finding::OldNews;
        }
        if self.reaches(blob.mass, 5.0) { Finding::Change } else { Finding::Slight }
    }
}
