//! Decides which blobs are changes, and which are noise, light or background motion.
//!
//! Minimum sizes are for the default sensitivity in a large region. [`Classifier::size`] scales them.

use super::FrameTime;
use super::background_motion::BackgroundMotion;
use super::blobs::{Blob, BlobClass};
use super::frame_pair::MIN_CELLS_FOR_LIGHT_FIT;
use super::grid::Grid;
use super::pointer::fits_pointers;
use super::share::Share;

/// Cameras draw their clocks within this share of the height from the top or bottom. A deeper margin would
/// mistake more small changes for digits.
pub const CAPTION_MARGIN_SHARE: f32 = 0.14;

/// The grid is at least this many times any minimum size, so that a picture of a few pixels can still change.
const GRID_TO_MINIMUM_RATIO: f32 = 4.0;

/// A camera blob with this many cells that were already changed, and as many sharp ones, continues that
/// change without passing the other tests again. Fewer could overlap it by chance.
const MIN_CONTINUING_CELLS: usize = 3;
/// How wide a camera clock's changing digits may be, and how far from its ticking seconds, as a share of the
/// width. More would hide real changes along the same edge.
const CAPTION_WIDTH_SHARE: Share = Share::new(1, 6);
/// A blob needs no sharp edge if this share of it jumped to another hue. Less would admit colour noise.
const RECOLOURED_SHARE: Share = Share::new(1, 2);
/// A blob without edges also needs this many inner cells, since colour noise comes in small blotches.
const MIN_RECOLOURED_INNER_CELLS: f32 = 16.0;
/// A blob needs this many sharp cells for each cell of its side, the square root of its area. Fewer would
/// admit patches of light, and more would reject objects that partly match their background.
const SHARP_OUTLINE_FACTOR: f32 = 1.5;
/// This many sharp cells are enough at any size, since a large object may come with a larger, soft shadow.
const ENOUGH_SHARP_CELLS: f32 = 24.0;
/// A thinner blob is usually a raindrop, or an edge that shifted slightly.
const MIN_THICKNESS_CELLS: usize = 2;
/// Below this size factor the region was drawn round something tiny, so thin blobs count too.
const THIN_BLOB_SIZE_FACTOR: f32 = 0.4;
/// The smallest change on a camera. Less wakes for specks and insects, and more misses distant objects.
const MIN_AREA_CELLS: f32 = 5.0;
/// The mass that a sudden blob needs. It is low because such a blob will not grow: it is seen now or never.
const MIN_SUDDEN_MASS_LIMITS: f32 = 12.0;
/// The mass that a gradual blob needs. It is higher because a real drift keeps adding up until it passes.
const MIN_GRADUAL_MASS_LIMITS: f32 = 36.0;
/// A sudden blob with this share of inner cells is more than a shifted outline, even without new colours.
const FILLED_SHARE: Share = Share::new(1, 4);

/// Among restless cells, a blob counts if it is compact and at rest, or has an interior. A compact blob is at
/// least this thick, which a clock's hand or a twig is not.
const MIN_COMPACT_SIDE_CELLS: usize = 3;
/// A compact blob fills this share of its bounding box. Scattered leaves and slanted lines fill less.
const COMPACT_SHARE: Share = Share::new(3, 5);
/// A blob is at rest when this share of it is. The remainder allows for leaves that move across its rim.
const RESTING_SHARE: Share = Share::new(4, 5);
/// An interior takes at least this many inner cells. Moving leaves enclose one or two by chance.
const MIN_INTERIOR_CELLS: usize = 3;
/// A small interior must also be this share of its blob, which rules out long, ragged blobs.
const INTERIOR_SHARE: Share = Share::new(1, 5);
/// This many inner cells are an interior at any share, since an object's blob can merge with the leaves
/// around it.
const ENOUGH_INTERIOR_CELLS: usize = 8;
/// A blob this close to a blinking cell may be part of the same thing. More would hide real changes beside
/// it.
const ADJACENT_CELLS: usize = 2;
/// The mass that a gradual blob needs among restless cells. It is the highest, since branches also lean
/// slowly.
const MIN_RESTLESS_GRADUAL_MASS_LIMITS: f32 = 60.0;
/// The mass that a sudden blob needs there if it holds still and touches nothing that moves, unlike a leaf.
const MIN_RESTLESS_STEADY_MASS_LIMITS: f32 = 24.0;
/// The mass that any other sudden blob needs there. Less would wake for gusts of wind.
const MIN_RESTLESS_SUDDEN_MASS_LIMITS: f32 = 36.0;

/// A blob whose cells differ by less than this on average is faint enough to be a compression artefact.
const FAINT_MEAN_LIMITS: f32 = 1.5;
/// A blob with this much mass is not faint, however low its average.
const ENOUGH_MASS_LIMITS: f32 = 40.0;
/// A blob has stayed in place if this share of it was a candidate in the previous frame. Raindrops seldom
/// overlap so much, while a walker does.
const STAYED_SHARE: Share = Share::new(1, 4);
/// A blob that stays in place is confirmed after this long: by the next frame at 5 frames a second, and no
/// sooner at higher rates.
const CONFIRM_IN_PLACE_S: f32 = 0.15;
/// A blob that moves on is confirmed after this long. It takes one frame more, since two raindrops can pass
/// for one object.
const CONFIRM_MOVING_S: f32 = 0.35;
/// A faint blob with an interior is confirmed after this long, to let an artefact fade first.
const CONFIRM_FAINT_S: f32 = 0.55;
/// With frames further apart than this, a passing object may be in only one of them.
const SINGLE_FRAME_GAP_S: f64 = 0.45;
/// At such rates, this many inner cells confirm a blob at once. Fewer would let more rain through.
const MIN_SINGLE_FRAME_INNER_CELLS: f32 = 2.0;
/// A blob with this many inner cells is too solid to be rain or the strokes of digits.
const SOLID_INNER_CELLS: f32 = 24.0;

/// A small screen blob is still a spinner or a cursor if this share of it shows colours not learned yet. More
/// would hide a new icon in a spinner's place.
const MAX_UNUSUAL_SHARE: Share = Share::new(1, 8);
/// A screen blob with this many cells that were already changed continues that change. One could be chance.
const MIN_CONTINUING_SCREEN_CELLS: usize = 2;
/// The longest side of a few characters, as a share of the screen's width. A blob this small beside a
/// blinking cell belongs to the same counter or spinner.
const GLYPH_SIDE_SHARE: Share = Share::new(1, 40);
/// A desktop's clock lies within this share of the height from the top or bottom. More would reach into
/// windows.
const BAR_MARGIN_SHARE: f32 = 0.06;
/// How wide a desktop clock's changing digits may be, and how far from its ticking seconds, as a share of the
/// width. More would hide the icons beside it.
const CLOCK_WIDTH_SHARE: Share = Share::new(1, 16);
/// The mass of the smallest change on a screen. It is low because a screen has no noise and one digit can
/// matter.
const MIN_SCREEN_MASS_LIMITS: f32 = 5.0;

pub struct Classifier<'a> {
    pub grid: Grid,
    pub background: &'a BackgroundMotion,
    /// Multiplies every minimum size. It comes from the sensitivity and the size of the region.
    pub size: f32,
    /// From 1 up. It rises when the frame is full of specks, as in rain or after a coarse key frame.
    pub clutter: f32,
    pub time: FrameTime,
}

impl Classifier<'_> {
    /// Whether `amount` reaches the minimum `least`, once that is scaled by [`Self::size`].
    fn reaches(&self, amount: f32, least: f32) -> bool {
        amount >= (least * self.size).min(self.grid.cells() as f32 / GRID_TO_MINIMUM_RATIO)
    }

    /// Whether a blob is the minutes or hours of a clock, recognised by seconds that tick on the same line.
    fn is_clock(&self, blob: &Blob, margin: f32, reach: usize) -> bool {
        self.grid.is_in_margin(blob.patch, margin)
            && blob.patch.width() <= reach
            && self.background.has_blinking_cell(self.grid.widen(blob.patch, reach, 0))
    }

    pub fn classify_camera(&self, blob: &Blob) -> BlobClass {
        let area = blob.area as f32;
        let restless = blob.is_near_restless();
        if blob.was_changed >= MIN_CONTINUING_CELLS
            && blob.sharp >= MIN_CONTINUING_CELLS
            && (!restless || blob.inner > 0)
        {
            return BlobClass::Change;
        }
        if self.is_clock(blob, CAPTION_MARGIN_SHARE, CAPTION_WIDTH_SHARE.of(self.grid.columns))
            && !self.is_solid(blob)
        {
            return BlobClass::Background;
        }
        // A large patch with a new hue counts without edges: in the dark, noise hides a faint object's edges,
        // and lighting seldom changes the hue of just one patch.
        let recoloured = RECOLOURED_SHARE.is_reached(blob.recoloured, blob.area)
            && self.reaches(blob.inner as f32, MIN_RECOLOURED_INNER_CELLS);
        let edged = recoloured
            || blob.sharp as f32 >= (SHARP_OUTLINE_FACTOR * area.sqrt()).min(area).min(ENOUGH_SHARP_CELLS)
            || self.grid.cells() < MIN_CELLS_FOR_LIGHT_FIT;
        let thick = blob.patch.width().min(blob.patch.height()) >= MIN_THICKNESS_CELLS
            || self.grid.columns.min(self.grid.rows) < MIN_THICKNESS_CELLS
            || self.size < THIN_BLOB_SIZE_FACTOR;
        if restless && !(edged && self.stands_out(blob)) {
            // A new object may be entering slowly beside the leaves. As background it would join the
            // reference, so leave it to add up.
            let drifts = !blob.is_sudden() && blob.is_new_colour() && !blob.is_in_busy_area();
            return if drifts { BlobClass::Slight } else { BlobClass::Background };
        }
        // A gradual blob can be left to add up, but a sudden one will not grow.
        let sudden = blob.is_sudden();
        let min_mass = if sudden { MIN_SUDDEN_MASS_LIMITS * self.clutter } else { MIN_GRADUAL_MASS_LIMITS };
        // A blob without new colours is an outline that shifted by less than a cell: something swaying, or
        // the soft edge of a shadow.
        let new = blob.is_new_colour() || (sudden && FILLED_SHARE.is_reached(blob.inner, blob.area));
        if !(new && edged && thick && self.reaches(area, MIN_AREA_CELLS) && self.reaches(blob.mass, min_mass))
        {
            return BlobClass::Slight;
        }
        if self.is_confirmed(blob) { BlobClass::Change } else { BlobClass::Candidate }
    }

    /// Whether a blob among restless cells is an object, rather than a leaf that swung further than usual.
    fn stands_out(&self, blob: &Blob) -> bool {
        let compact = blob.patch.width().min(blob.patch.height()) >= MIN_COMPACT_SIDE_CELLS
            && COMPACT_SHARE.is_reached(blob.area, blob.patch.area());
        let has_interior = blob.inner >= MIN_INTERIOR_CELLS
            && (INTERIOR_SHARE.is_reached(blob.inner, blob.area) || blob.inner >= ENOUGH_INTERIOR_CELLS);

        let abuts =
            self.background.has_blinking_cell(self.grid.widen(blob.patch, ADJACENT_CELLS, ADJACENT_CELLS));
        let min_mass = if !blob.is_sudden() {
            MIN_RESTLESS_GRADUAL_MASS_LIMITS
        } else if blob.is_steady() && !abuts {
            MIN_RESTLESS_STEADY_MASS_LIMITS
        } else {
            MIN_RESTLESS_SUDDEN_MASS_LIMITS
        };
        blob.is_new_colour()
            && (has_interior || (compact && RESTING_SHARE.is_reached(blob.resting, blob.area)))
            && self.reaches(blob.mass, min_mass)
    }

    /// Whether a blob has lasted longer than a raindrop or a compression artefact, or is too solid to be one.
    fn is_confirmed(&self, blob: &Blob) -> bool {
        let doubtful =
            blob.inner == 0 || blob.mass < (FAINT_MEAN_LIMITS * blob.area as f32).min(ENOUGH_MASS_LIMITS);
        let stayed = STAYED_SHARE.is_reached(blob.was_candidate, blob.area)
            && blob.seen_for_s.max(self.time.elapsed_s as f32) >= CONFIRM_IN_PLACE_S;
        // When frames are far apart, a passer-by is in only one of them.
        let min_inner = if self.time.elapsed_s > SINGLE_FRAME_GAP_S {
            MIN_SINGLE_FRAME_INNER_CELLS
        } else {
            SOLID_INNER_CELLS
        };
        self.time.still
            || blob.is_steady()
            || self.reaches(blob.inner as f32, min_inner)
            || (!doubtful && (stayed || blob.seen_for_s >= CONFIRM_MOVING_S))
            || (blob.inner > 0 && blob.seen_for_s >= CONFIRM_FAINT_S)
    }

    /// Whether a blob has a large interior, as an object has and the strokes of digits have not.
    fn is_solid(&self, blob: &Blob) -> bool {
        self.reaches(blob.inner as f32, SOLID_INNER_CELLS)
    }

    pub fn classify_screen(&self, blob: &Blob) -> BlobClass {
        let unusual = blob.area - blob.usual;
        // A spinner or a cursor is background. A scrolling log or a video is not, however long it runs.
        let spins_slowly = self.time.is_slow()
            && !self.time.still
            && blob.near_restless == blob.area
            && blob.resting < blob.area
            && fits_pointers(blob.patch, self.grid, 1);
        if (blob.is_small_for_a_screen(self.grid) && unusual <= MAX_UNUSUAL_SHARE.of(blob.area))
            || spins_slowly
        {
            return BlobClass::Background;
        }
        if blob.was_changed >= MIN_CONTINUING_SCREEN_CELLS && !fits_pointers(blob.patch, self.grid, 1) {
            return BlobClass::Change;
        }
        let glyph = blob.patch.width().max(blob.patch.height()) <= GLYPH_SIDE_SHARE.of(self.grid.columns);
        if self.is_clock(blob, BAR_MARGIN_SHARE, CLOCK_WIDTH_SHARE.of(self.grid.columns))
            || (glyph && self.background.has_blinking_cell(self.grid.widen(blob.patch, ADJACENT_CELLS, 0)))
        {
            return BlobClass::Background;
        }
        if self.reaches(blob.mass, MIN_SCREEN_MASS_LIMITS) { BlobClass::Change } else { BlobClass::Slight }
    }
}
