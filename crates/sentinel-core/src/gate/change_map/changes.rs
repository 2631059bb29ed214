//! Marks each blob's cells by its class, and absorbs what has settled into the reference.

use super::ChangeMap;
use crate::gate::background_motion::REST_S;
use crate::gate::blobs::{Blob, BlobClass, CURSOR_CELLS};
use crate::gate::classify::{CAPTION_MARGIN_SHARE, Classifier};
use crate::gate::compare::DIFFERS;
use crate::gate::grid::Patch;
use crate::gate::pointer::fits_pointers;
use crate::gate::share::Share;
use crate::gate::{FrameTime, mark};

/// A cell that rests this long joins the reference even while the rest of its blob moves on. Otherwise
/// something left beside endless movement would never settle.
const ABSORB_AFTER_S: f64 = 10.0;

/// On a camera only touching cells join a blob, so that scattered noise does not add up to one.
const CAMERA_BLOB_REACH_CELLS: usize = 1;
/// On a screen a blob bridges a gap of one cell, so that the characters of a line stay together.
const SCREEN_BLOB_REACH_CELLS: usize = 2;
/// How many times the minimum sizes double from the highest sensitivity to the lowest.
const SIZE_DOUBLINGS: f32 = 2.0;
/// With more specks than this in a frame, as in rain, the minimum mass rises in proportion.
const USUAL_SPECKS: f32 = 25.0;
/// The most that it rises, so that heavy rain does not hide real objects.
const MAX_CLUTTER_FACTOR: f32 = 3.0;
/// A change with this many inner cells is a solid object, and is not learned as background motion while it
/// passes. Fewer would keep leaves from being learned.
const MIN_OBJECT_INNER_CELLS: usize = 4;
/// A camera's change keeps its jumps only if this share of it jumped. Fewer are a drift seen at a key frame.
const JUMPED_SHARE: Share = Share::new(1, 4);
/// This many jumped cells are real at any share, as when one part of a large change moves.
const ENOUGH_JUMPED_CELLS: usize = 24;

impl ChangeMap {
    pub(super) fn mark_blobs(&mut self, time: FrameTime) {
        let (grid, is_camera) = (self.pair.grid, self.is_camera());
        let reach = if is_camera { CAMERA_BLOB_REACH_CELLS } else { SCREEN_BLOB_REACH_CELLS };
        self.blobs.gather(
            &self.pair,
            &self.background,
            &mut self.marks,
            &self.marks_before,
            reach,
            time.elapsed_s as f32,
        );
        let size = (SIZE_DOUBLINGS / 2.0 - SIZE_DOUBLINGS * self.settings.sensitivity).exp2();
        let small_blobs =
            self.blobs.list.iter().filter(|blob| blob.inner == 0 && blob.near_restless == 0).count();
        let clutter = (small_blobs as f32 / USUAL_SPECKS).clamp(1.0, MAX_CLUTTER_FACTOR);
        for blob in &mut self.blobs.list {
            let classifier = Classifier {
                grid,
                background: &self.background,
                size: size * self.size_factors.at(blob.patch),
                clutter,
                time,
            };
            blob.class =
                if is_camera { classifier.classify_camera(blob) } else { classifier.classify_screen(blob) };
        }
        if !is_camera {
            self.screen_noise.relabel(&mut self.blobs.list, &self.pair, time);
        }
        let mut absorbed = false;
        for index in 0..self.blobs.list.len() {
            let blob = self.blobs.list[index].clone();
            match blob.class {
                BlobClass::Background if blob.long_rested == blob.area => self.absorb(&blob, 0),
                BlobClass::Slight | BlobClass::Background => {}
                BlobClass::ScreenNoise => {
                    self.absorb(&blob, 1);
                    grid.cells_in(blob.patch).for_each(|cell| self.background.forget(cell));
                }
                BlobClass::Candidate => self.mark_all(&blob, mark::CANDIDATE),
                BlobClass::Change => absorbed |= self.mark_change(&blob, time),
            }
        }
        if absorbed {
            self.pair.refresh_landmarks();
        }
        self.follow_former_changes();
    }

    /// Handles the cells that were part of a change in the previous frame and no longer are.
    fn follow_former_changes(&mut self) {
        let grid = self.pair.grid;
        for &cell in &self.changed_before {
            let (cell, marks) = (cell as usize, self.marks[cell as usize]);
            if marks & mark::CHANGED == 0 {
                // An encoder leaves a faint trace behind a moving object. Follow it until it fades or rests.
                let lingers = self.pair.flags[cell] & DIFFERS != 0;
                self.scene.set(
                    cell,
                    if lingers { self.pair.frame.get(cell) } else { self.pair.reference.get(cell) },
                );
                if lingers && self.background.rested_in_change_s(cell) >= REST_S {
                    self.pair.absorb(cell);
                } else if lingers {
                    self.changed.push(cell as u32);
                }
                if marks & mark::STEPPED != 0 && self.marks_before[cell] & mark::CHANGED != 0 {
                    self.marks[cell] |= mark::MOVED;
                    self.extent = self.extent.union(Patch::at(grid.place(cell)));
                }
            }
        }
    }

    /// Clears the movement of a few blinking cells, so that a cursor or a spinner that touches a change does
    /// not keep it from settling.
    pub(super) fn ignore_blinking_cells(&mut self) {
        let moved = || self.pair.flagged.iter().map(|&cell| cell as usize);
        let blinks = |marks: u16, cell: usize| marks & mark::MOVED != 0 && self.background.is_blinking(cell);
        if moved().filter(|&cell| blinks(self.marks[cell], cell)).count() <= CURSOR_CELLS {
            for cell in moved() {
                if blinks(self.marks[cell], cell) {
                    self.marks[cell] &= !mark::MOVED;
                }
            }
        }
    }

    fn mark_all(&mut self, blob: &Blob, marks: u16) {
        self.extent = self.extent.union(blob.patch);
        self.blobs.members(blob).for_each(|cell| self.marks[cell] |= marks);
    }

    /// Marks the cells of a change. Returns whether it came to rest and joined the reference.
    fn mark_change(&mut self, blob: &Blob, time: FrameTime) -> bool {
        let solid = blob.inner >= MIN_OBJECT_INNER_CELLS
            && !self.pair.grid.is_in_margin(blob.patch, CAPTION_MARGIN_SHARE);
        self.mark_all(blob, mark::CANDIDATE | mark::CHANGED | if solid { mark::SOLID } else { 0 });
        let is_new = blob.was_changed == 0;
        if is_new && blob.is_novel() {
            self.mark_all(blob, mark::NOVEL);
        }
        if is_new && blob.is_sudden() && blob.is_steady() {
            self.mark_all(blob, mark::LATE);
        }
        // Absorb a pointer-sized change at once, so that its next move shows as one place left and one
        // reached.
        let may_be_pointer = !self.is_camera() && fits_pointers(blob.patch, self.pair.grid, 1);
        // An encoder shows a slowly moving edge as a few jumps at each key frame. Those are drift.
        let has_jumped = JUMPED_SHARE.is_reached(blob.jumped, blob.area)
            || blob.jumped >= ENOUGH_JUMPED_CELLS
            || !self.is_camera();
        let over = time.still || may_be_pointer || (!is_new && blob.has_settled());
        for cell in self.blobs.members(blob) {
            let marks = self.marks[cell];
            if self.marks_before[cell] & mark::CHANGED == 0 {
                self.background.note_joined(cell);
            }
            if !has_jumped {
                self.marks[cell] &= !mark::JUMPED;
            }
            if is_new || (marks & mark::STEPPED != 0 && marks & (mark::SHARP | mark::JUMPED) != 0) {
                self.marks[cell] |= mark::MOVED | if self.pair.is_shaded(cell) { mark::SHADED } else { 0 };
                self.background.note_movement(cell);
            }
            self.scene.set(cell, self.pair.frame.get(cell));
            if !over {
                self.changed.push(cell as u32);
                if self.marks[cell] & mark::SHARP != 0 {
                    self.edges.push(cell as u32);
                }
                if self.background.rested_in_change_s(cell) > ABSORB_AFTER_S {
                    self.pair.absorb(cell);
                }
            }
        }
        if over {
            // Absorb the surrounding cells too, or their small differences would add up to a second change.
            self.absorb(blob, 1);
        }
        over
    }

    /// Takes a blob into the reference, with the cells within `rim` of it that belong to no other blob.
    fn absorb(&mut self, blob: &Blob, rim: usize) {
        for member in self.blobs.members(blob) {
            self.pair.absorb(member);
            for cell in
                self.pair.grid.around(member, rim).filter(|&cell| self.marks[cell] & mark::UNEXPLAINED == 0)
            {
                self.pair.absorb(cell);
                if blob.class == BlobClass::Change {
                    self.scene.set(cell, self.pair.frame.get(cell));
                }
            }
        }
    }
}
