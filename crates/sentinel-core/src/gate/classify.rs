//! Decides which blobs are changes.

use super::FrameTime;
use super::background_motion::BackgroundMotion;
use super::blobs::{Blob, BlobClass};
use super::frame_pair::MIN_CELLS_FOR_LIGHT_FIT;
use super::grid::Grid;
use super::pointer::fits_pointers;

/// Cameras burn their clocks into this share of the height, at the top or the bottom.
pub const CAPTION_MARGIN_SHARE: f32 = 0.14;

pub struct Classifier<'a> {
    pub grid: Grid,
    pub background: &'a BackgroundMotion,
    /// Multiplies every least size; from the sensitivity and the focus.
    pub size: f32,
    /// From 1 up: how many specks the frame has, as in rain or after a coarse key frame.
    pub clutter: f32,
    pub time: FrameTime,
}

impl Classifier<'_> {
    fn reaches(&self, amount: f32, least: f32) -> bool {
        amount >= (least * self.size).min(self.grid.cells() as f32 / 4.0)
    }

    /// The slower digits of a clock, known by the seconds that tick on the same line.
    fn is_clock(&self, blob: &Blob, margin: f32, reach: usize) -> bool {
        self.grid.is_in_margin(blob.patch, margin)
            && blob.patch.width() <= reach
            && self.background.has_blinking_cell(self.grid.widen(blob.patch, reach, 0))
    }

    pub fn classify_camera(&self, blob: &Blob) -> BlobClass {
        let area = blob.area as f32;
        let restless = 2 * blob.near_restless > blob.area;
        if blob.was_changed >= 3 && blob.sharp >= 3 && (!restless || blob.inner > 0) {
            return BlobClass::Change;
        }
        if self.is_clock(blob, CAPTION_MARGIN_SHARE, self.grid.columns / 6) && !self.is_solid(blob) {
            return BlobClass::Background;
        }
        // In the dark a faint thing's edges drown in noise, but light seldom gives one patch a new hue.
        let recoloured = 2 * blob.recoloured >= blob.area && self.reaches(blob.inner as f32, 16.0);
        let edged = recoloured
            || blob.sharp as f32 >= (1.5 * area.sqrt()).min(area).min(24.0)
            || self.grid.cells() < MIN_CELLS_FOR_LIGHT_FIT;
        let thick = blob.patch.width().min(blob.patch.height()) >= 2
            || self.grid.columns.min(self.grid.rows) < 2
            || self.size < 0.4;
        if restless && !(edged && self.stands_out(blob)) {
            // Something new may be creeping in beside the leaves, and must be left to add up.
            let drifts = !blob.is_sudden() && blob.is_new_colour() && !blob.is_in_busy_area();
            return if drifts { BlobClass::Slight } else { BlobClass::Background };
        }
        // What creeps in can be left to add up, whereas a jump is all there will be.
        let sudden = blob.is_sudden();
        let min_mass = if sudden { 12.0 * self.clutter } else { 36.0 };
        // An outline that has shifted by less than a cell is a sway, or the soft edge of a shadow.
        let new = blob.is_new_colour() || (sudden && 4 * blob.inner >= blob.area);
        if !(new && edged && thick && self.reaches(area, 5.0) && self.reaches(blob.mass, min_mass)) {
            return BlobClass::Slight;
        }
        if self.is_confirmed(blob) { BlobClass::Change } else { BlobClass::Candidate }
    }

    /// Whether a blob among restless cells is more than one of them gone further than usual.
    fn stands_out(&self, blob: &Blob) -> bool {
        let compact =
            blob.patch.width().min(blob.patch.height()) >= 3 && 5 * blob.area >= 3 * blob.patch.area();
        let has_interior = blob.inner >= 3 && (5 * blob.inner >= blob.area || blob.inner >= 8);

        let abuts = self.background.has_blinking_cell(self.grid.widen(blob.patch, 2, 2));
        let min_mass = if !blob.is_sudden() {
            60.0
        } else if blob.is_steady() && !abuts {
            24.0
        } else {
            36.0
        };
        blob.is_new_colour()
            && (has_interior || (compact && 5 * blob.resting >= 4 * blob.area))
            && self.reaches(blob.mass, min_mass)
    }

    /// Whether a blob has lasted longer than a raindrop or an encoder's slip, or is too solid for one.
    fn is_confirmed(&self, blob: &Blob) -> bool {
        let doubtful = blob.inner == 0 || blob.mass < (1.5 * blob.area as f32).min(40.0);
        let stayed =
            4 * blob.was_candidate >= blob.area && blob.seen_for_s.max(self.time.elapsed_s as f32) >= 0.15;
        // When frames are far apart, a passer-by is in only one of them.
        let min_inner = if self.time.elapsed_s > 0.45 { 2.0 } else { 24.0 };
        self.time.still
            || blob.is_steady()
            || self.reaches(blob.inner as f32, min_inner)
            || (!doubtful && (stayed || blob.seen_for_s >= 0.35))
            || (blob.inner > 0 && blob.seen_for_s >= 0.55)
    }

    /// Solid, as a thing is and the strokes of digits are not.
    fn is_solid(&self, blob: &Blob) -> bool {
        self.reaches(blob.inner as f32, 24.0)
    }

    pub fn classify_screen(&self, blob: &Blob) -> BlobClass {
        let unusual = blob.area - blob.usual;
        // A spinner or a cursor is old news. A scrolling log or a film is not, however long it runs.
        let spins_slowly = self.time.is_slow()
            && !self.time.still
            && blob.near_restless == blob.area
            && blob.resting < blob.area
            && fits_pointers(blob.patch, self.grid, 1);
        if (blob.is_small_for_a_screen(self.grid) && unusual <= blob.area / 8) || spins_slowly {
            return BlobClass::Background;
        }
        if blob.was_changed >= 2 && !fits_pointers(blob.patch, self.grid, 1) {
            return BlobClass::Change;
        }
        let glyph =
            blob.patch.width() <= self.grid.columns / 40 && blob.patch.height() <= self.grid.columns / 40;
        if self.is_clock(blob, 0.06, self.grid.columns / 16)
            || (glyph && self.background.has_blinking_cell(self.grid.widen(blob.patch, 2, 0)))
        {
            return BlobClass::Background;
        }
        if self.reaches(blob.mass, 5.0) { BlobClass::Change } else { BlobClass::Slight }
    }
}
