//! Gathers differing cells into connected blobs, and measures them.

use std::ops::Range;

use super::background_motion::{BackgroundMotion, REST_S};
use super::frame_pair::FramePair;
use super::grid::{Grid, Patch, distance};
use super::mark;

/// What a blob was found to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlobClass {
    /// Too slight to tell. It stays unlike the reference, so it may yet add up.
    #[default]
    Slight,
    /// Explained by something known: it joins the reference in silence once it rests.
    Background,
    /// The pointer or the clock of a screen: it joins the reference at once.
    ScreenNoise,
    /// A change, if the next frame shows it too.
    Candidate,
    Change,
}

/// Counts are of cells.
#[derive(Clone, Debug, Default)]
pub struct Blob {
    /// Its place in [`Blobs::cells`].
    pub members: Range<usize>,
    pub class: BlobClass,
    pub patch: Patch,
    pub area: usize,
    /// Those with the blob on all four sides. Rain and clock hands have none.
    pub inner: usize,
    /// Those where the difference has an edge. Light has none.
    pub sharp: usize,
    /// The sum of the differences, each in units of its limit, and capped.
    pub mass: f32,
    pub near_restless: usize,
    /// Those near where changes have stirred just now, or often.
    busy: usize,
    /// Those that show a colour that is usual for them.
    pub usual: usize,
    pub was_candidate: usize,
    pub was_changed: usize,
    /// For how long something like it has been sighted nearby.
    pub seen_for_s: f32,
    /// That something was already a change.
    follows_a_change: bool,
    /// Those that came to differ with a jump.
    pub jumped: usize,
    /// Those that jumped to another hue.
    pub recoloured: usize,
    /// Those whose colour is not just that of a neighbour, shifted.
    pub new_coloured: usize,
    /// Those that have held their colour for a moment.
    pub steady: usize,
    /// Those that have held it for longer than a clock's hand does.
    pub resting: usize,
    /// Those in which the change has not stirred for so long that they are the new scene.
    pub settled: usize,
    /// Those that have held it for longer than any habit explains.
    pub long_rested: usize,
}

/// The most that a text cursor covers.
pub const CURSOR_CELLS: usize = 20;
/// Foreign cells are counted only up to this many.
const ENOUGH_NEW_COLOURED_CELLS: usize = 24;
pub const STEADY_S: f64 = 0.45;
const SETTLED_S: f64 = 1.5;
const LONG_RESTED_S: f64 = REST_S + 1.5;
/// Bounds the work of following blobs from frame to frame.
const MAX_FOLLOWED_BLOBS: usize = 64;

pub struct Blobs {
    pub list: Vec<Blob>,
    pub cells: Vec<u32>,
    /// The blobs sighted in the previous frame.
    candidates: Vec<Blob>,
}

impl Blobs {
    pub fn new(cells: usize) -> Self {
        Self {
            list: Vec::with_capacity(cells / 4 + 1024),
            cells: Vec::with_capacity(cells),
            candidates: Vec::with_capacity(MAX_FOLLOWED_BLOBS),
        }
    }

    pub fn members(&self, blob: &Blob) -> impl Iterator<Item = usize> {
        self.cells[blob.members.clone()].iter().map(|&cell| cell as usize)
    }

    /// Joins the odd cells that are at most `reach` apart.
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
            let stride = blob.patch.width().max(blob.patch.height());
            let near = pair.grid.widen(blob.patch, stride, stride / 2);
            let alike = |other: &&Blob| {
                near.overlap(other.patch).is_some()
                    && other.area.max(blob.area) <= 3 * other.area.min(blob.area)
            };
            let times_seen =
                self.candidates.iter().filter(alike).map(|other| other.seen_for_s + elapsed_s.min(0.2));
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
        self.mass += (distance(difference, [0.0; 3]) / limit).min(3.0);
        self.jumped += usize::from(marks[cell] & mark::JUMPED != 0);
        if pair.is_camera() {
            self.inner +=
                usize::from(grid.beside(cell, 1).iter().all(|&other| marks[other] & mark::UNEXPLAINED != 0));
            // An encoder cuts slowly changing light into faint steps, so an edge that crept in must be higher.
            let is_supported = marks[cell] & mark::JUMPED != 0 || before & mark::SHARP != 0;
            if pair.edge_at(cell) > if is_supported { 0.9 } else { 1.6 } {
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

    /// How much the blob's place stands out from the cell beside it: before, and now.
    fn contrast_with_ground(&self, pair: &FramePair) -> [f32; 2] {
        let ground = pair.grid.cells_in(pair.grid.widen(self.patch, 1, 0)).next().unwrap_or(0);
        [&pair.reference, &pair.frame].map(|colours| {
            pair.grid.cells_in(self.patch).map(|cell| distance(colours.get(cell), colours.get(ground))).sum()
        })
    }

    /// Whether a thing has gone from bare ground.
    pub fn has_left(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        now < before / 3.0
    }

    /// Whether a thing has come onto bare ground.
    pub fn has_come(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        before < now / 3.0
    }

    pub fn may_have_left(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        now < 0.8 * before
    }

    pub fn has_only_moved(&self, pair: &FramePair) -> bool {
        let [before, now] = self.contrast_with_ground(pair);
        (now - before).abs() < 0.35 * now.max(before)
    }

    pub fn is_small_for_a_screen(&self, grid: Grid) -> bool {
        self.area <= grid.cells() / 250
    }

    pub fn is_sudden(&self) -> bool {
        3 * self.jumped >= self.area
    }

    pub fn is_new_colour(&self) -> bool {
        2 * self.new_coloured >= self.area || self.new_coloured >= ENOUGH_NEW_COLOURED_CELLS
    }

    pub fn is_in_busy_area(&self) -> bool {
        2 * self.busy >= self.area
    }

    /// Whether a new blob came suddenly, and is not just the next step of something under way.
    pub fn is_novel(&self) -> bool {
        self.is_sudden() && !self.follows_a_change && !self.is_in_busy_area()
    }

    pub fn is_steady(&self) -> bool {
        5 * self.steady >= 4 * self.area
    }

    pub fn has_settled(&self) -> bool {
        let blinking = if self.usual <= CURSOR_CELLS.min(self.area / 2) { self.usual } else { 0 };
        self.area - self.settled <= (self.area / 10).min(16) + blinking
    }
}
