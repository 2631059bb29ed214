//! Gathers differing cells into connected blobs, and measures them.

use std::ops::Range;

use super::background_motion::{BackgroundMotion, REST_S};
use super::frame_pair::FramePair;
use super::grid::{Grid, Patch, distance};
use super::mark;
use super::share::Share;

/// Nearby blobs in successive frames are one object if their areas are within this ratio. More would link
/// specks to objects, and less would lose an object as it enters.
const SAME_BLOB_AREA_RATIO: usize = 3;
/// One frame adds at most this to a blob's time in view, so that two raindrops in slow frames do not confirm
/// each other.
const MAX_SEEN_STEP_S: f32 = 0.2;
/// Caps what one cell adds to a blob's mass, so that a few bright specks do not weigh as much as an object.
const MAX_CELL_MASS_LIMITS: f32 = 3.0;
/// The height of a sharp edge at a cell that jumped or was already sharp. More would miss faint objects.
const SHARP_EDGE_LIMITS: f32 = 0.9;
/// The height of a sharp edge that appeared gradually. Less would take an encoder's banding for edges.
const SHARP_GRADUAL_EDGE_LIMITS: f32 = 1.6;
/// A place is plain background if its contrast is this many times lower than with the thing on it. One
/// character replacing another changes it less.
const PLAIN_GROUND_RATIO: f32 = 3.0;
/// Contrast that falls below this ratio may be the pointer leaving a place that has text or a pattern of its
/// own.
const MAY_HAVE_LEFT_RATIO: f32 = 0.8;
/// Contrast that changes by less than this share is one thing that moved. Typing adds contrast.
const ONLY_MOVED_SHARE: f32 = 0.35;
/// The largest spinner or cursor, as a share of the screen. A larger animation is content, and keeps waking.
const SMALL_SCREEN_BLOB_SHARE: Share = Share::new(1, 250);
/// A blob is sudden if this share of it jumped. More would miss moving objects, which jump mostly at their
/// edges.
const SUDDEN_SHARE: Share = Share::new(1, 3);
/// A blob is a new object if this share of it has new colours. Otherwise it is mostly an outline that
/// shifted.
const NEW_COLOURED_SHARE: Share = Share::new(1, 2);
/// A blob with this share in a busy area is more of the same movement. Less would hold back what begins at
/// its rim.
const BUSY_SHARE: Share = Share::new(1, 2);
/// A blob with more than this share near restless cells faces stricter tests. Less would apply them to
/// objects that only touch the leaves.
const NEAR_RESTLESS_SHARE: Share = Share::new(1, 2);
/// A blob is steady when this share of it is. The remainder allows for flicker along its rim.
const STEADY_SHARE: Share = Share::new(4, 5);
/// Blinking cells are a cursor beside a change only up to this share of the blob. Beyond it, they are the
/// change.
const MAX_CURSOR_SHARE: Share = Share::new(1, 2);
/// A blob has settled although this share of it still moves, since a few cells always flicker.
const MAX_UNSETTLED_SHARE: Share = Share::new(1, 10);
/// Caps that share, so that a large blob does not settle while a small object moves within it.
const MAX_UNSETTLED_CELLS: usize = 16;

/// What a blob was found to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlobClass {
    /// Too slight to tell. It stays different from the reference, so it may yet add up.
    #[default]
    Slight,
    /// Background motion. It joins the reference without a wake once it rests.
    Background,
    /// A screen's pointer, clock or text cursor. It joins the reference at once.
    ScreenNoise,
    /// A change, if the next frame shows it too.
    Candidate,
    /// A confirmed change.
    Change,
}

/// A connected group of unexplained cells. Each `usize` field counts those of its cells that pass a test.
#[derive(Clone, Debug, Default)]
pub struct Blob {
    /// Where its cells lie in [`Blobs::cells`].
    pub members: Range<usize>,
    pub class: BlobClass,
    pub patch: Patch,
    pub area: usize,
    /// Cells with the blob on all four sides. Rain and clock hands have none.
    pub inner: usize,
    /// Cells where the difference has an edge. A change of lighting has none.
    pub sharp: usize,
    /// The sum of the cells' differences, each in units of its limit and capped at [`MAX_CELL_MASS_LIMITS`].
    pub mass: f32,
    /// Cells in or beside a zone with background motion.
    pub near_restless: usize,
    /// Cells near where changes have moved just now, or often.
    busy: usize,
    /// Cells whose colour is within their learned range. Counted only on screens.
    pub usual: usize,
    /// Cells that were part of a candidate or a change in the previous frame.
    pub was_candidate: usize,
    /// Cells that were part of a change in the previous frame.
    pub was_changed: usize,
    /// For how long a blob of about this size has been seen nearby.
    pub seen_for_s: f32,
    /// That earlier blob was already a change.
    follows_a_change: bool,
    /// Cells that came to differ with a jump.
    pub jumped: usize,
    /// Cells that jumped to another hue.
    pub recoloured: usize,
    /// Cells whose colour did not just shift in from a neighbour.
    pub new_coloured: usize,
    /// Cells that have held their colour for [`STEADY_S`].
    pub steady: usize,
    /// Cells that have held their colour for [`SETTLED_S`].
    pub resting: usize,
    /// Cells in which the change has not moved for [`SETTLED_S`].
    pub settled: usize,
    /// Cells that have held their colour for [`LONG_RESTED_S`].
    pub long_rested: usize,
}

/// The most that a text cursor covers. So few blinking cells do not keep a change from settling.
pub const CURSOR_CELLS: usize = 20;
/// This many cells with new colours are enough at any size. Counting stops there, to save time.
const ENOUGH_NEW_COLOURED_CELLS: usize = 24;
/// A cell that holds its colour this long is not rain or a leaf in mid-swing. More would confirm faint
/// changes later.
pub const STEADY_S: f64 = 0.45;
/// A cell that rests this long has settled. It outlasts the one-second pause of a clock's hand.
const SETTLED_S: f64 = 1.5;
/// Background joins the reference after resting this long. It is longer than [`REST_S`], so that an object
/// among the leaves can be found to be a change first.
const LONG_RESTED_S: f64 = REST_S + 1.5;
/// Bounds the work of matching blobs with those of the previous frame.
const MAX_FOLLOWED_BLOBS: usize = 64;

pub struct Blobs {
    pub list: Vec<Blob>,
    pub cells: Vec<u32>,
    /// The candidates and changes of the previous frame.
    candidates: Vec<Blob>,
}

impl Blobs {
    pub fn new(cells: usize) -> Self {
        Self {
            // Room for the most blobs that can stay apart, so that no frame allocates.
            list: Vec::with_capacity(cells / 4 + 1024),
            cells: Vec::with_capacity(cells),
            candidates: Vec::with_capacity(MAX_FOLLOWED_BLOBS),
        }
    }

    pub fn members(&self, blob: &Blob) -> impl Iterator<Item = usize> {
        self.cells[blob.members.clone()].iter().map(|&cell| cell as usize)
    }

    /// Joins unexplained cells that are at most `reach` apart into blobs, and measures each.
    pub fn gather(
        &mut self,
        pair: &FramePair,
        background: &BackgroundMotion,
        marks: &mut [u16],
        before: &[u16],
        reach: usize,
        elapsed_s: f32,
    ) {
        self.candidates.clear();
        let candidates =
            self.list.drain(..).filter(|blob| matches!(blob.class, BlobClass::Candidate | BlobClass::Change));
        self.candidates.extend(candidates.take(MAX_FOLLOWED_BLOBS));
        self.cells.clear();
        let mut claim = |cell: usize| {
            let free = marks[cell] & (mark::UNEXPLAINED | mark::IN_BLOB) == mark::UNEXPLAINED;
            marks[cell] |= if free { mark::IN_BLOB } else { 0 };
            free
        };
        for &seed in &pair.flagged {
            if !claim(seed as usize) {
                continue;
            }
            let first = self.cells.len();
            self.cells.push(seed);
            let mut next = first;
            while let Some(&cell) = self.cells.get(next) {
                pair.grid.around(cell as usize, reach).for_each(|other| {
                    if claim(other) {
                        self.cells.push(other as u32);
                    }
                });
                next += 1;
            }
            self.list.push(Blob { members: first..next, area: next - first, ..Blob::default() });
        }
        for blob in &mut self.list {
            for &cell in &self.cells[blob.members.clone()] {
                blob.measure(cell as usize, pair, background, marks, before[cell as usize]);
            }
            // Look for the same object in the previous frame: within its own size to either side, and half
            // that up or down, since most things move across the picture.
            let stride = blob.patch.width().max(blob.patch.height());
            let near = pair.grid.widen(blob.patch, stride, stride / 2);
            let alike = |other: &&Blob| {
                near.overlap(other.patch).is_some()
                    && other.area.max(blob.area) <= SAME_BLOB_AREA_RATIO * other.area.min(blob.area)
            };
            let times_seen = self
                .candidates
                .iter()
                .filter(alike)
                .map(|other| other.seen_for_s + elapsed_s.min(MAX_SEEN_STEP_S));
            blob.seen_for_s = times_seen.fold(0.0, f32::max);
            blob.follows_a_change =
                self.candidates.iter().filter(alike).any(|other| other.class == BlobClass::Change);
        }
    }
}

impl Blob {
    fn measure(
        &mut self,
        cell: usize,
        pair: &FramePair,
        background: &BackgroundMotion,
        marks: &mut [u16],
        before: u16,
    ) {
        let (grid, limit, difference) = (pair.grid, pair.limits[cell], pair.difference(cell));

        self.patch = self.patch.union(Patch::at(grid.place(cell)));
        self.mass += (distance(difference, [0.0; 3]) / limit).min(MAX_CELL_MASS_LIMITS);
        self.jumped += usize::from(marks[cell] & mark::JUMPED != 0);
        if pair.is_camera() {
            self.inner +=
                usize::from(grid.beside(cell, 1).iter().all(|&other| marks[other] & mark::UNEXPLAINED != 0));
            // An encoder cuts slowly changing light into faint steps, so an edge that appeared gradually must
            // be higher.
            let is_supported = marks[cell] & mark::JUMPED != 0 || before & mark::SHARP != 0;
            if pair.edge_at(cell) > if is_supported { SHARP_EDGE_LIMITS } else { SHARP_GRADUAL_EDGE_LIMITS } {
                self.sharp += 1;
                marks[cell] |= mark::SHARP;
            }
            self.recoloured += usize::from(marks[cell] & mark::JUMPED != 0 && pair.is_recoloured(cell));
            let new_coloured = || pair.is_new_colour(cell, pair.frame.get(cell), 1) || pair.is_missing(cell);
            self.new_coloured += usize::from(self.new_coloured < ENOUGH_NEW_COLOURED_CELLS && new_coloured());
        } else {
            marks[cell] |= mark::SHARP;
            let wanted = self.usual <= CURSOR_CELLS || self.is_small_for_a_screen(grid);
            self.usual += usize::from(wanted && background.explains(cell, pair.frame.get(cell), limit, 0));
        }
        self.busy += usize::from(background.is_busy(cell));
        self.near_restless += usize::from(background.is_near_restless(cell));

        self.was_candidate += usize::from(before & mark::CANDIDATE != 0);
        self.was_changed += usize::from(before & mark::CHANGED != 0);
        self.long_rested += usize::from(background.rested_s(cell) >= LONG_RESTED_S);
        self.resting += usize::from(background.rested_s(cell) >= SETTLED_S);
        self.steady += usize::from(background.rested_s(cell) >= STEADY_S);
        self.settled +=
            usize::from(background.unmoved_s(cell) >= SETTLED_S && marks[cell] & mark::JUMPED == 0);
    }

    /// How much the blob's box differs from the cell beside it: in the reference, and in the frame.
    fn contrast_with_ground(&self, pair: &FramePair) -> [f32; 2] {
        let ground = pair.grid.cells_in(pair.grid.widen(self.patch, 1, 0)).next().unwrap_or(0);
        [&pair.reference, &pair.frame].map(|colours| {
            pair.grid.cells_in(self.patch).map(|cell| distance(colours.get(cell), colours.get(ground))).sum()
        })
    }

    /// Whether something has gone, leaving plain background.
    pub fn has_left(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        now < before / PLAIN_GROUND_RATIO
    }

    /// Whether something has appeared on plain background.
    pub fn has_come(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        before < now / PLAIN_GROUND_RATIO
    }

    pub fn may_have_left(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        now < MAY_HAVE_LEFT_RATIO * before
    }

    pub fn has_only_moved(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        (now - before).abs() < ONLY_MOVED_SHARE * now.max(before)
    }

    pub fn is_small_for_a_screen(&self, grid: Grid) -> bool {
        self.area <= SMALL_SCREEN_BLOB_SHARE.of(grid.cells())
    }

    pub fn is_sudden(&self) -> bool {
        SUDDEN_SHARE.is_reached(self.jumped, self.area)
    }

    pub fn is_new_colour(&self) -> bool {
        NEW_COLOURED_SHARE.is_reached(self.new_coloured, self.area)
            || self.new_coloured >= ENOUGH_NEW_COLOURED_CELLS
    }

    pub fn is_in_busy_area(&self) -> bool {
        BUSY_SHARE.is_reached(self.busy, self.area)
    }

    pub fn is_near_restless(&self) -> bool {
        NEAR_RESTLESS_SHARE.is_exceeded(self.near_restless, self.area)
    }

    /// Whether a new blob came suddenly, and is not just the next step of something under way.
    pub fn is_novel(&self) -> bool {
        self.is_sudden() && !self.follows_a_change && !self.is_in_busy_area()
    }

    pub fn is_steady(&self) -> bool {
        STEADY_SHARE.is_reached(self.steady, self.area)
    }

    pub fn has_settled(&self) -> bool {
        let blinking =
            if self.usual <= CURSOR_CELLS.min(MAX_CURSOR_SHARE.of(self.area)) { self.usual } else { 0 };
        self.area - self.settled <= MAX_UNSETTLED_SHARE.of(self.area).min(MAX_UNSETTLED_CELLS) + blinking
    }
}
