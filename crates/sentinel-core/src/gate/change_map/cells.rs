//! Marks single cells: which have stepped, and which differ in a way that background motion does not explain.

use super::ChangeMap;
use crate::gate::background_motion::Step;
use crate::gate::compare::{DIFFERS, STEPS};
use crate::gate::grid::distance;
use crate::gate::mark;

/// How far outside its learned range a restless cell's colour may be. Less wakes for noise on top of the
/// motion, and more hides objects of a similar colour.
const RANGE_SLACK_LIMITS: f32 = 0.5;
/// The ranges of restless cells this near also explain a colour. More would hide objects beside the motion.
const RANGE_REACH_CELLS: usize = 2;
/// A step is a jump if the cell's whole difference is less than this many times what it moved in the last
/// moment. Otherwise most of the difference built up slowly.
const JUMP_RATIO: f32 = 2.0;
/// A colour belongs to a passing object if the reference has nothing like it this near. A swaying thing's
/// colours are found close by.
const OBJECT_REACH_CELLS: usize = 3;
/// A gradual step counts only this far from the reference. Nearer, it may be noise crossing the tolerance.
const SIGNIFICANT_STEP_LIMITS: f32 = 1.6;
/// A step this many times smaller than the cell's whole difference is an encoder's refinement. A higher ratio
/// would keep a change moving after it has stopped.
const REFINEMENT_RATIO: f32 = 4.0;

impl ChangeMap {
    pub(super) fn mark_cells(&mut self) {
        for index in 0..self.pair.flagged.len() {
            let cell = self.pair.flagged[index] as usize;
            if self.pair.flags[cell] & STEPS != 0 {
                // A step that the uncorrected frame does not show is an error of the lighting correction.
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
            let usual = || {
                self.background.explains(
                    cell,
                    pair.frame.get(cell),
                    RANGE_SLACK_LIMITS * pair.limits[cell],
                    RANGE_REACH_CELLS,
                )
            };
            if pair.flags[cell] & DIFFERS != 0 && !(is_camera && usual()) {
                self.marks[cell] |= mark::UNEXPLAINED;
                // Keep the mark of a jump until the cell's blob is confirmed, which may be some frames later.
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
        let jumped = jump > limit && JUMP_RATIO * jump > apart;
        let before = if pair.is_camera() { self.marks_before[cell] } else { 0 };
        let was_object = before & mark::SOLID != 0 && pair.is_new_colour(cell, held, OBJECT_REACH_CELLS);
        let was_unexplained = before & mark::UNEXPLAINED != 0;
        self.background.step(cell, Step { from: held, to: colour, jumped, was_unexplained, was_object });
        // An encoder keeps refining a new object for a second or two. Such small steps are not movement.
        let stride = jump.max(distance(colour, held));
        let is_significant = (jumped || apart > SIGNIFICANT_STEP_LIMITS * limit)
            && REFINEMENT_RATIO * stride > apart
            && (before & mark::CHANGED == 0 || stride > pair.limit_in_frame(cell));
        self.marks[cell] |= (u16::from(is_significant) * mark::STEPPED) | (u16::from(jumped) * mark::JUMPED);
    }
}
