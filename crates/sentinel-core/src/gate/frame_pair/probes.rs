//! Costlier tests of a single cell, which are run only on the few cells that differ.

use std::ops::Range;

use super::FramePair;
use crate::gate::compare;
use crate::gate::grid::{Colour, Colours, distance, larger, minus};
use crate::gate::light::{BLACK_OFFSET_LEVELS, CLIPPED_LEVEL, Light};

/// An edge is measured against cells this far away, since the nearest ones may lie on the edge too.
const EDGE_STEP_CELLS: usize = 2;
/// A step counts in full as an edge if the slopes on its two sides differ by this share of it. An even slope
/// is lighting.
const EDGE_BEND_SHARE: f32 = 0.7;
/// A colour is new if it lies this far outside the range of its neighbours. Less takes swaying outlines for
/// objects, and more misses faint objects.
const NEW_COLOUR_LIMITS: f32 = 0.7;
/// The gains that a shadow, or its passing, can have. A wider range would pace dark objects as shadows.
const SHADOW_GAIN_RATIOS: Range<f32> = 0.5..2.0;
/// The share of a shadow's difference that may be hue, since shade is seldom quite neutral.
const SHADOW_HUE_SHARE: f32 = 0.2;
/// Added to that share, to allow for noise in a faint shadow.
const SHADOW_NOISE_LIMITS: f32 = 0.3;
/// A cell has a new hue if a gain leaves more than this share of its difference. Less would include tinted
/// shadows.
const RECOLOURED_SHARE: f32 = 0.4;
/// How much of a step must show before lighting correction. It is under 1, since a real step may coincide
/// with a change of light.
const RAW_STEP_LIMITS: f32 = 0.6;
/// The floor of that, so that noise does not pass for a step where the correction is large.
const MIN_RAW_STEP_LEVELS: f32 = 3.0;

impl FramePair {
    pub fn difference(&self, cell: usize) -> Colour {
        minus(self.frame.get(cell), self.reference.get(cell))
    }

    /// The height of the edge that the difference has at `cell`, in units of its limit. A change of lighting
    /// has no edge: the ratio of frame to reference varies smoothly, whatever pattern the light falls on.
    pub fn edge_at(&self, cell: usize) -> f32 {
        // Use one scale for all five cells, or an error in the lighting fit would itself be an edge.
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
                // The difference of the two ratios, in grey levels of the darker cell, whose ratio is the
                // noisier.
                (now * other_then - then * other_now) / then.max(other_then).max(now.min(other_now))
            })
        };
        let [left, right, above, below] = self.grid.beside(cell, EDGE_STEP_CELLS).map(bend);
        let edge = |one: Colour, other: Colour| {
            let step = larger(distance(one, [0.0; 3]), distance(other, [0.0; 3]));
            step.min(distance(one, other.map(|bend| -bend)) / EDGE_BEND_SHARE)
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
        distance(colour, nearest) > NEW_COLOUR_LIMITS * self.limits[cell]
    }

    /// Treats `cell`'s difference as a shadow. Returns the gain, the grey levels that the gain does not
    /// explain, and the whole difference.
    fn as_shade(&self, cell: usize) -> [f32; 3] {
        let (now, then) = (self.frame.get(cell), self.reference.get(cell));
        let gain = (now[1] + BLACK_OFFSET_LEVELS) / (then[1] + BLACK_OFFSET_LEVELS);
        [gain, distance(now, then.map(|level| Light::scaled(level, gain))), distance(now, then)]
    }

    /// Whether `cell` has kept its hue, and between half and twice its brightness.
    pub fn is_shaded(&self, cell: usize) -> bool {
        let [gain, left, whole] = self.as_shade(cell);
        (SHADOW_GAIN_RATIOS).contains(&gain)
            && left < SHADOW_HUE_SHARE * whole + SHADOW_NOISE_LIMITS * self.limits[cell]
    }

    /// Whether much of `cell`'s difference is one of hue.
    pub fn is_recoloured(&self, cell: usize) -> bool {
        let [_, left, whole] = self.as_shade(cell);
        left > RECOLOURED_SHARE * whole
    }

    /// How far `cell` must move before lighting correction for its step to be real.
    pub fn min_raw_step(&self, cell: usize) -> f32 {
        (RAW_STEP_LIMITS * self.limits[cell] / self.scales[cell].max(1.0)).max(MIN_RAW_STEP_LEVELS)
    }

    /// The limit of `cell`, allowing for the edges that the frame has and the reference has not.
    pub fn limit_in_frame(&self, cell: usize) -> f32 {
        self.limits[cell] + self.contrast_share() * compare::contrast_at(&self.frame, self.grid, cell)
    }
}
