//! Marks single cells: which have stepped, and which differ in a way that no habit explains.

use super::ChangeMap;
use crate::gate::background_motion::Step;
use crate::gate::compare::{DIFFERS, STEPS};
use crate::gate::grid::distance;
use crate::gate::mark;

impl ChangeMap {
    pub(super) fn mark_cells(&mut self) {
        for index in 0..self.pair.flagged.len() {
            let cell = self.pair.flagged[index] as usize;
            if self.pair.flags[cell] & STEPS != 0 {
                // A step that the frame itself does not show comes from the fit of the light.
                if distance(self.pair.raw.get(cell), self.held_raw.get(cell)) > self.pair.min_raw_step(cell) {
                    self.mark_step(cell);
                }
                self.pair.held.set(cell, self.pair.frame.get(cell));
                self.held_raw.set(cell, self.pair.raw.get(cell));
            }
        }
        let (pair, is_camera) = (&self.pair, self.is_camera());
        for &cell in &pair.flagged {
            let cell = cell as usize;
            let usual = || self.background.explains(cell, pair.frame.get(cell), 0.5 * pair.limits[cell], 2);
            if pair.flags[cell] & DIFFERS != 0 && !(is_camera && usual()) {
                self.marks[cell] |= mark::UNEXPLAINED;
                // How a cell came to differ is remembered until its blob is confirmed.
                if is_camera && self.marks_before[cell] & mark::CHANGED == 0 {
                    self.marks[cell] |= self.marks_before[cell] & mark::JUMPED;
                }
            }
        }
    }

    fn mark_step(&mut self, cell: usize) {
        let pair = &self.pair;
        let (colour, limit) = (pair.frame.get(cell), pair.limits[cell]);
        let jump = distance(colour, pair.previous.get(cell));
        let (held, reference) = (pair.held.get(cell), pair.reference.get(cell));
        let apart = distance(colour, reference).max(distance(held, reference));
        let jumped = jump > limit && 2.0 * jump > apart;
        let before = if pair.is_camera() { self.marks_before[cell] } else { 0 };
        let was_object = before & mark::SOLID != 0 && pair.is_new_colour(cell, held, 3);
        let was_unexplained = before & mark::UNEXPLAINED != 0;
        self.background.step(cell, Step { from: held, to: colour, jumped, was_unexplained, was_object });
        // An encoder goes on touching up a new thing for a second or two.
        let stride = jump.max(distance(colour, held));
        let is_significant = (jumped || apart > 1.6 * limit)
            && 4.0 * stride > apart
            && (before & mark::CHANGED == 0 || stride > pair.limit_in_frame(cell));
        self.marks[cell] |= (u16::from(is_significant) * mark::STEPPED) | (u16::from(jumped) * mark::JUMPED);
    }
}
