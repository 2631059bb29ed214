//! Marks the cells of each blob by what it was found to be, and takes what has settled into the reference.

use super::Detector;
use crate::gate::blobs::{Blob, CURSOR_CELLS, Finding};
use crate::gate::compare::DIFFERS;
use crate::gate::grid::Patch;
use crate::gate::habits::REST_S;
use crate::gate::pointer::fits_pointers;
use crate::gate::sift::{CAPTION_MARGIN, Sieve};
use crate::gate::{Tick, mark};

/// A cell that rests this long joins the reference even while the rest of its blob moves on.
const STRANDED_S: f64 = 10.0;

impl Detector {
    pub(super) fn mark_blobs(&mut self, tick: Tick) {
        let (grid, filmed) = (self.view.grid, self.is_filmed());
        let reach = if filmed { 1 } else { 2 };
        self.blobs.gather(
            &self.view,
            &self.habits,
            &mut self.marks,
            &self.marks_before,
            reach,
            tick.elapsed_s as f32,
        );
        let size = (1.0 - 2.0 * self.settings.sensitivity).exp2();
        let specks = self.blobs.list.iter().filter(|blob| blob.inner == 0 && blob.near_unrest == 0).count();
        let clutter = (specks as f32 / 25.0).clamp(1.0, 3.0);
        for blob in &mut self.blobs.list {
            let sieve =
                Sieve { grid, habits: &self.habits, size: size * self.focus.on(blob.patch), clutter, tick };
            blob.finding = if filmed { sieve.filmed(blob) } else { sieve.drawn(blob) };
        }
        if !filmed {
            self.furniture.excuse(&mut self.blobs.list, &self.view, tick);
        }
        let mut absorbed = false;
        for index in 0..self.blobs.list.len() {
            let blob = self.blobs.list[index].clone();
            match blob.finding {
                Finding::OldNews if blob.rooted == blob.area => self.absorb(&blob, 0),
                Finding::Slight | Finding::OldNews => {}
                Finding::Furniture => {
                    self.absorb(&blob, 1);
                    grid.cells_in(blob.patch).for_each(|cell| self.habits.forget(cell));
                }
                Finding::Sighted => self.mark_all(&blob, mark::SIGHTED),
                Finding::Change => absorbed |= self.mark_change(&blob, tick),
            }
        }
        if absorbed {
            self.view.refresh_landmarks();
        }
        self.follow_departures();
    }

    /// Looks at the cells that were part of a change and no longer are.
    fn follow_departures(&mut self) {
        let grid = self.view.grid;
        for &cell in &self.changed_before {
            let (cell, marks) = (cell as usize, self.marks[cell as usize]);
            if marks & mark::CHANGED == 0 {
                // The trace that an encoder leaves behind a change is followed until it has faded.
                let lingers = self.view.flags[cell] & DIFFERS != 0;
                self.scene.set(
                    cell,
                    if lingers { self.view.frame.get(cell) } else { self.view.reference.get(cell) },
                );
                if lingers && self.habits.stranded_s(cell) >= REST_S {
                    self.view.absorb(cell);
                } else if lingers {
                    self.changed.push(cell as u32);
                }
                if marks & mark::STEPPED != 0 && self.marks_before[cell] & mark::CHANGED != 0 {
                    self.marks[cell] |= mark::STIRRED;
                    self.extent = self.extent.union(Patch::at(grid.place(cell)));
                }
            }
        }
    }

    /// A cursor or a spinner that touches a change does not keep it going.
    pub(super) fn calm_blinkers(&mut self) {
        let stirred = || self.view.flagged.iter().map(|&cell| cell as usize);
        let blinks = |marks: u16, cell: usize| marks & mark::STIRRED != 0 && self.habits.is_blinking(cell);
        if stirred().filter(|&cell| blinks(self.marks[cell], cell)).count() <= CURSOR_CELLS {
            for cell in stirred() {
                if blinks(self.marks[cell], cell) {
                    self.marks[cell] &= !mark::STIRRED;
                }
            }
        }
    }

    fn mark_all(&mut self, blob: &Blob, marks: u16) {
        self.extent = self.extent.union(blob.patch);
        self.blobs.members(blob).for_each(|cell| self.marks[cell] |= marks);
    }

    /// Returns whether the blob came to rest and joined the reference.
    fn mark_change(&mut self, blob: &Blob, tick: Tick) -> bool {
        let solid = blob.inner >= 4 && !self.view.grid.is_in_margin(blob.patch, CAPTION_MARGIN);
        self.mark_all(blob, mark::SIGHTED | mark::CHANGED | if solid { mark::SOLID } else { 0 });
        let is_new = blob.was_changed == 0;
        if is_new && blob.is_news() {
            self.mark_all(blob, mark::NEWS);
        }
        if is_new && blob.is_sudden() && blob.is_steady() {
            self.mark_all(blob, mark::BELATED);
        }
        // What might be the pointer is taken in at once, so that its next move shows as just that.
        let fleeting = !self.is_filmed() && fits_pointers(blob.patch, self.view.grid, 1);
        // An encoder shows a creeping edge as a few jumps at each key frame.
        let leaps = 4 * blob.jumped >= blob.area || blob.jumped >= 24 || !self.is_filmed();
        let over = tick.still || fleeting || (!is_new && blob.has_settled());
        for cell in self.blobs.members(blob) {
            let marks = self.marks[cell];
            if self.marks_before[cell] & mark::CHANGED == 0 {
                self.habits.join(cell);
            }
            if !leaps {
                self.marks[cell] &= !mark::JUMPED;
            }
            if is_new || (marks & mark::STEPPED != 0 && marks & (mark::SHARP | mark::JUMPED) != 0) {
                self.marks[cell] |= mark::STIRRED | if self.view.is_shaded(cell) { mark::SHADED } else { 0 };
                self.habits.stir(cell);
            }
            self.scene.set(cell, self.view.frame.get(cell));
            if !over {
                self.changed.push(cell as u32);
                if self.marks[cell] & mark::SHARP != 0 {
                    self.edges.push(cell as u32);
                }
                if self.habits.stranded_s(cell) > STRANDED_S {
                    self.view.absorb(cell);
                }
            }
        }
        if over {
            // The rim is taken too, or what is left of it would add up to a second change.
            self.absorb(blob, 1);
        }
        over
    }

    fn absorb(&mut self, blob: &Blob, rim: usize) {
        for member in self.blobs.members(blob) {
            self.view.absorb(member);
            for cell in self.view.grid.around(member, rim).filter(|&cell| self.marks[cell] & mark::ODD == 0) {
                self.view.absorb(cell);
                if blob.finding == Finding::Change {
                    self.scene.set(cell, self.view.frame.get(cell));
                }
            }
        }
    }
}
