//! Gathers differing cells into connected blobs, and measures them.

use std::ops::Range;

use super::grid::{Grid, Patch, distance};
use super::habits::{Habits, REST_S};
use super::mark;
use super::view::View;

/// What a blob was found to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    /// Too slight to tell. It stays unlike the reference, so it may yet add up.
    #[default]
    Slight,
    /// Explained by something known: it joins the reference in silence once it rests.
    OldNews,
    /// The pointer or the clock of a screen: it joins the reference at once.
    Furniture,
    /// A change, if the next frame shows it too.
    Sighted,
    Change,
}

/// Counts are of cells.
#[derive(Clone, Debug, Default)]
pub struct Blob {
    /// Its place in [`Blobs::cells`].
    pub members: Range<usize>,
    pub finding: Finding,
    pub patch: Patch,
    pub area: usize,
    /// Those with the blob on all four sides. Rain and clock hands have none.
    pub inner: usize,
    /// Those where the difference has an edge. Light has none.
    pub sharp: usize,
    /// The sum of the differences, each in units of its limit, and capped.
    pub mass: f32,
    pub near_unrest: usize,
    /// Those near where changes have stirred just now, or often.
    busy: usize,
    /// Those that show a colour that is usual for them.
    pub usual: usize,
    pub was_sighted: usize,
    pub was_changed: usize,
    /// For how long something like it has been sighted nearby.
    pub trail_s: f32,
    /// That something was already a change.
    follows_a_change: bool,
    /// Those that came to differ with a jump.
    pub jumped: usize,
    /// Those that jumped to another hue.
    pub recoloured: usize,
    /// Those whose colour is not just that of a neighbour, shifted.
    pub foreign: usize,
    /// Those that have held their colour for a moment.
    pub steady: usize,
    /// Those that have held it for longer than a clock's hand does.
    pub resting: usize,
    /// Those in which the change has not stirred for so long that they are the new scene.
    pub settled: usize,
    /// Those that have held it for longer than any habit explains.
    pub rooted: usize,
}

/// The most that a text cursor covers.
pub const CURSOR_CELLS: usize = 20;
/// Foreign cells are counted only up to this many.
const PLAINLY_FOREIGN: usize = 24;
pub const STEADY_S: f64 = 0.45;
const SETTLED_S: f64 = 1.5;
const ROOTED_S: f64 = REST_S + 1.5;
/// Bounds the work of following blobs from frame to frame.
const MOST_FOLLOWED: usize = 64;

pub struct Blobs {
    pub list: Vec<Blob>,
    pub cells: Vec<u32>,
    /// The blobs sighted in the previous frame.
    sighted: Vec<Blob>,
}

impl Blobs {
    pub fn new(cells: usize) -> Self {
        Self {
            list: Vec::with_capacity(cells / 4 + 1024),
            cells: Vec::with_capacity(cells),
            sighted: Vec::with_capacity(MOST_FOLLOWED),
        }
    }

    pub fn members(&self, blob: &Blob) -> impl Iterator<Item = usize> {
        self.cells[blob.members.clone()].iter().map(|&cell| cell as usize)
    }

    /// Joins the odd cells that are at most `reach` apart.
    pub fn gather(
        &mut self,
        view: &View,
        habits: &Habits,
        marks: &mut [u16],
        before: &[u16],
        reach: usize,
        elapsed_s: f32,
    ) {
        self.sighted.clear();
        let sighted =
            self.list.drain(..).filter(|blob| matches!(blob.finding, Finding::Sighted | Finding::Change));
        self.sighted.extend(sighted.take(MOST_FOLLOWED));
        self.cells.clear();
        let mut claim = |cell: usize| {
            let free = marks[cell] & (mark::ODD | mark::GATHERED) == mark::ODD;
            marks[cell] |= if free { mark::GATHERED } else { 0 };
            free
        };
        for &seed in &view.flagged {
            if !claim(seed as usize) {
                continue;
            }
            let first = self.cells.len();
            self.cells.push(seed);
            let mut next = first;
            while let Some(&cell) = self.cells.get(next) {
                view.grid.around(cell as usize, reach).for_each(|other| {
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
                blob.measure(cell as usize, view, habits, marks, before[cell as usize]);
            }
            let stride = blob.patch.width().max(blob.patch.height());
            let near = view.grid.widen(blob.patch, stride, stride / 2);
            let alike = |other: &&Blob| {
                near.overlap(other.patch).is_some()
                    && other.area.max(blob.area) <= 3 * other.area.min(blob.area)
            };
            let trails = self.sighted.iter().filter(alike).map(|other| other.trail_s + elapsed_s.min(0.2));
            blob.trail_s = trails.fold(0.0, f32::max);
            blob.follows_a_change =
                self.sighted.iter().filter(alike).any(|other| other.finding == Finding::Change);
        }
    }
}

impl Blob {
    fn measure(&mut self, cell: usize, view: &View, habits: &Habits, marks: &mut [u16], before: u16) {
        let (grid, limit, difference) = (view.grid, view.limits[cell], view.difference(cell));

        self.patch = self.patch.union(Patch::at(grid.place(cell)));
        self.mass += (distance(difference, [0.0; 3]) / limit).min(3.0);
        self.jumped += usize::from(marks[cell] & mark::JUMPED != 0);
        if view.is_filmed() {
            self.inner +=
                usize::from(grid.beside(cell, 1).iter().all(|&other| marks[other] & mark::ODD != 0));
            // An encoder cuts slowly changing light into faint steps, so an edge that crept in must be higher.
            let vouched = marks[cell] & mark::JUMPED != 0 || before & mark::SHARP != 0;
            if view.edge_at(cell) > if vouched { 0.9 } else { 1.6 } {
                self.sharp += 1;
                marks[cell] |= mark::SHARP;
            }
            self.recoloured += usize::from(marks[cell] & mark::JUMPED != 0 && view.is_recoloured(cell));
            let foreign = || view.is_foreign(cell, view.frame.get(cell), 1) || view.is_missing(cell);
            self.foreign += usize::from(self.foreign < PLAINLY_FOREIGN && foreign());
        } else {
            marks[cell] |= mark::SHARP;
            let wanted = self.usual <= CURSOR_CELLS || self.is_small_for_a_screen(grid);
            self.usual += usize::from(wanted && habits.explains(cell, view.frame.get(cell), limit, 0));
        }
        self.busy += usize::from(habits.is_busy(cell));
        self.near_unrest += usize::from(habits.is_near_unrest(cell));

        self.was_sighted += usize::from(before & mark::SIGHTED != 0);
        self.was_changed += usize::from(before & mark::CHANGED != 0);
        self.rooted += usize::from(habits.rested_s(cell) >= ROOTED_S);
        self.resting += usize::from(habits.rested_s(cell) >= SETTLED_S);
        self.steady += usize::from(habits.rested_s(cell) >= STEADY_S);
        self.settled += usize::from(habits.unstirred_s(cell) >= SETTLED_S && marks[cell] & mark::JUMPED == 0);
    }

    /// How much the blob's place stands out from the cell beside it: before, and now.
    fn relief(&self, view: &View) -> [f32; 2] {
        let ground = view.grid.cells_in(view.grid.widen(self.patch, 1, 0)).next().unwrap_or(0);
        [&view.reference, &view.frame].map(|colours| {
            view.grid.cells_in(self.patch).map(|cell| distance(colours.get(cell), colours.get(ground))).sum()
        })
    }

    /// Whether a thing has gone from bare ground.
    pub fn has_left(&self, view: &View) -> bool {
        let [before, now] = self.relief(view);
        now < before / 3.0
    }

    /// Whether a thing has come onto bare ground.
    pub fn has_come(&self, view: &View) -> bool {
        let [before, now] = self.relief(view);
        before < now / 3.0
    }

    pub fn may_have_left(&self, view: &View) -> bool {
        let [before, now] = self.relief(view);
        now < 0.8 * before
    }

    pub fn has_only_moved(&self, view: &View) -> bool {
        let [before, now] = self.relief(view);
        (now - before).abs() < 0.35 * now.max(before)
    }

    pub fn is_small_for_a_screen(&self, grid: Grid) -> bool {
        self.area <= grid.cells() / 250
    }

    pub fn is_sudden(&self) -> bool {
        3 * self.jumped >= self.area
    }

    pub fn is_foreign(&self) -> bool {
        2 * self.foreign >= self.area || self.foreign >= PLAINLY_FOREIGN
    }

    pub fn is_in_traffic(&self) -> bool {
        2 * self.busy >= self.area
    }

    /// Whether a new blob came suddenly, and is not just the next step of something under way.
    pub fn is_news(&self) -> bool {
        self.is_sudden() && !self.follows_a_change && !self.is_in_traffic()
    }

    pub fn is_steady(&self) -> bool {
        5 * self.steady >= 4 * self.area
    }

    pub fn has_settled(&self) -> bool {
        let blinking = if self.usual <= CURSOR_CELLS.min(self.area / 2) { self.usual } else { 0 };
        self.area - self.settled <= (self.area / 10).min(16) + blinking
    }
}
