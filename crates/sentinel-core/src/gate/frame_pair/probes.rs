//! Closer looks at one cell, which only the few cells that differ are given.

use super::FramePair;
use crate::gate::compare;
use crate::gate::grid::{Colour, Colours, distance, larger, minus};
use crate::gate::light::{BLACK_OFFSET_LEVELS, CLIPPED_LEVEL, Light};

impl FramePair {
    pub fn difference(&self, cell: usize) -> Colour {
        minus(self.frame.get(cell), self.reference.get(cell))
    }

    /// The height of the edge that the difference has at `cell`, in units of its limit. Light has
    /// none: it is a smooth slope in the ratio of frame to reference, whatever pattern it falls on.
    pub fn edge_at(&self, cell: usize) -> f32 {
        // One scale for all five cells, or a flaw in the fit of the light would itself be an edge.
        let scale = self.light.scale_at(cell);
        let ratio = |at: usize, channel: usize| {
            let (now, then) = (self.raw.0[channel][at], self.reference.0[channel][at]);
            let now = if now.max(then) > CLIPPED_LEVEL {
                self.frame.0[channel][at]
            } else {
                Light::scaled(now, scale[channel])
            };
            (larger(now + BLACK_OFFSET_LEVELS, 1.0), larger(then + BLACK_OFFSET_LEVELS, 1.0))
        };
        let own = [0, 1, 2].map(|channel| ratio(cell, channel));
        let bend = |other: usize| {
            [0, 1, 2].map(|channel| {
                let ((now, then), (other_now, other_then)) = (own[channel], ratio(other, channel));
                // In grey levels of the darker cell, whose ratio is the noisier.
                (now * other_then - then * other_now) / then.max(other_then).max(now.min(other_now))
            })
        };
        let [left, right, above, below] = self.grid.beside(cell, 2).map(bend);
        let edge = |one: Colour, other: Colour| {
            let step = larger(distance(one, [0.0; 3]), distance(other, [0.0; 3]));
            step.min(distance(one, other.map(|bend| -bend)) / 0.7)
        };
        larger(edge(left, right), edge(above, below)) / self.limits[cell]
    }

    /// Whether the reference has nothing like `colour` at `cell` or between it and the cells `reach` away.
    pub fn is_new_colour(&self, cell: usize, colour: Colour, reach: usize) -> bool {
        self.lies_outside(colour, &self.reference, cell, reach)
    }

    /// Whether the reference's colour at `cell` has gone from the frame, and not just to a neighbour.
    pub fn is_missing(&self, cell: usize) -> bool {
        self.lies_outside(self.reference.get(cell), &self.frame, cell, 1)
    }

    fn lies_outside(&self, colour: Colour, colours: &Colours, cell: usize, reach: usize) -> bool {
        let beside = self.grid.beside(cell, reach);
        let nearest = [0, 1, 2].map(|channel| {
            let plane = &colours.0[channel];
            let (low, high) = beside.iter().fold((plane[cell], plane[cell]), |(low, high), &other| {
                (low.min(plane[other]), high.max(plane[other]))
            });
            colour[channel].max(low).min(high)
        });
        distance(colour, nearest) > 0.7 * self.limits[cell]
    }

    /// The gain that would explain `cell`'s difference, the grey levels that it leaves, and those there were.
    fn as_shade(&self, cell: usize) -> [f32; 3] {
        let (now, then) = (self.frame.get(cell), self.reference.get(cell));
        let gain = (now[1] + BLACK_OFFSET_LEVELS) / (then[1] + BLACK_OFFSET_LEVELS);
        [gain, distance(now, then.map(|level| Light::scaled(level, gain))), distance(now, then)]
    }

    /// Whether `cell` has kept its hue, and between half and twice its brightness.
    pub fn is_shaded(&self, cell: usize) -> bool {
        let [gain, left, whole] = self.as_shade(cell);
        (0.5..2.0).contains(&gain) && left < 0.2 * whole + 0.3 * self.limits[cell]
    }

    /// Whether much of `cell`'s difference is one of hue.
    pub fn is_recoloured(&self, cell: usize) -> bool {
        let [_, left, whole] = self.as_shade(cell);
        left > 0.4 * whole
    }

    /// How far `cell` must move, in the frame's own light, for a step to be its own.
    pub fn min_raw_step(&self, cell: usize) -> f32 {
        (0.6 * self.limits[cell] / self.scales[cell].max(1.0)).max(3.0)
    }

    /// The limit of `cell`, allowing for the edges that the frame has and the reference has not.
    pub fn limit_in_frame(&self, cell: usize) -> f32 {
        self.limits[cell] + self.contrast_share() * compare::contrast_at(&self.frame, self.grid, cell)
    }
}
