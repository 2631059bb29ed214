//! Statistics of a whole frame, from a sample of its cells. They tell when the picture is blank, or has been
//! replaced altogether.

use super::grid::{Colour, Colours, Grid, distance, opponent, quantile};

use super::light::BLACK_OFFSET_LEVELS;

/// How many cells are sampled. More would give steadier figures, at a cost in every frame.
pub const SAMPLES: usize = 400;

/// Each sample is compared with cells this far away: far enough for a blurred edge to show, and for their
/// noise to be unrelated.
const NEIGHBOUR_STEP_CELLS: usize = 4;
/// A larger difference from a neighbour is an edge. Less would find edges in the noise of a covered lens.
const EDGE_LEVELS: f32 = 8.0;
/// A picture with a smaller share of edges is featureless. More would include dim or plain rooms.
const FEATURELESS_SHARE: f32 = 0.01;
/// Only a picture more colourful than this can be seen to lose its colour. Below it, the ratio is mostly
/// noise.
const COLOURFUL_LEVELS: f32 = 1.5;
/// Colour has gone when it falls by this factor, as at a switch to infrared. Dimming alone lowers it less.
const GREYED_RATIO: f32 = 6.0;
/// A picture this many times darker may have lost its colour merely by dimming.
const DIMMED_RATIO: f32 = 2.0;
/// A dimmed picture keeps more colour than this, and an infrared one does not.
const TRACE_OF_COLOUR_LEVELS: f32 = 0.3;
/// A featureless picture has gone blank if the other had this share of edges. The gap from
/// [`FEATURELESS_SHARE`] keeps a plain scene from flipping between the two.
const DETAILED_SHARE: f32 = 0.1;
/// A featureless picture has also gone blank if the other was this many times brighter, however plain.
const BLANKED_RATIO: f32 = 4.0;
/// Added to that, so that two nearly black pictures do not differ by their ratio alone.
const BLANKED_LEVELS: f32 = 8.0;
/// A featureless picture whose colour moves this far is another picture. Without this test, the lighting
/// correction would remove the whole difference.
const REPAINTED_LEVELS: f32 = 25.0;
/// A larger gain, overall or between channels, replaces the picture, as when the only light goes out. Less
/// would wake for exposure steps and second lamps.
const MAX_LIGHTING_RATIO: f32 = 3.0;
/// The usual tint is the median of this many samples. A rough value is enough, and is quicker to find.
const TINT_SAMPLES: usize = 51;
/// Caps each sample's colour, so that one bright coat does not make a grey picture colourful.
const MAX_TINT_LEVELS: f32 = 6.0;

/// The golden ratio spreads the samples evenly without lining them up with anything.
pub fn sampled_cells(grid: Grid) -> [usize; SAMPLES] {
    std::array::from_fn(|index| ((index as f64 * 0.618_033_988_75).fract() * grid.cells() as f64) as usize)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub brightness: f32,
    colour: Colour,
    /// How much colour varies from place to place. Infrared pictures have none, even when tinted.
    colourfulness: f32,
    /// The share of the frame that lies on an edge.
    detail: f32,
}

impl Summary {
    pub fn of(colours: &Colours, grid: Grid, sampled: &[usize; SAMPLES]) -> Self {
        let (mut total, mut edges) = ([0.0; 3], 0);
        let mut tints = [[[0.0; SAMPLES]; 2]; 2];
        for (index, &cell) in sampled.iter().enumerate() {
            let [left, right, above, below] = grid.beside(cell, NEIGHBOUR_STEP_CELLS);
            let (across, down) =
                (if right == cell { left } else { right }, if below == cell { above } else { below });
            let [own, across, down] = [cell, across, down].map(|cell| opponent(colours.get(cell)));
            total = [0, 1, 2].map(|channel| total[channel] + colours.0[channel][cell]);
            edges += usize::from((own[0] - across[0]).abs().max((own[0] - down[0]).abs()) > EDGE_LEVELS);
            for (axis, [here, there]) in tints.iter_mut().enumerate() {
                (here[index], there[index]) = (own[axis + 1], across[axis + 1]);
            }
        }
        let colourfulness = tints.iter().map(|[here, there]| shared_tint(here, there)).sum();
        let colour = total.map(|total| total / SAMPLES as f32);
        Self { brightness: opponent(colour)[0], colour, colourfulness, detail: edges as f32 / SAMPLES as f32 }
    }

    pub fn is_featureless(self) -> bool {
        self.detail < FEATURELESS_SHARE
    }

    /// Whether this is another picture altogether: colour has come or gone, it has gone blank or come back,
    /// or its light has changed by more than exposure or a second lamp would.
    pub fn is_unlike(self, other: Self) -> bool {
        let lost = |poor: Self, rich: Self| {
            let greyed = rich.colourfulness > COLOURFUL_LEVELS
                && poor.colourfulness < rich.colourfulness / GREYED_RATIO;
            let dimmed = DIMMED_RATIO * poor.brightness < rich.brightness
                && poor.colourfulness > TRACE_OF_COLOUR_LEVELS;
            let blanked = poor.is_featureless()
                && (rich.detail > DETAILED_SHARE
                    || rich.brightness > BLANKED_RATIO * poor.brightness + BLANKED_LEVELS);
            (greyed && !dimmed) || blanked
        };
        let gains = [0, 1, 2].map(|channel| {
            (self.colour[channel] + BLACK_OFFSET_LEVELS) / (other.colour[channel] + BLACK_OFFSET_LEVELS)
        });
        let (least, most) = (gains.into_iter().fold(1.0, f32::min), gains.into_iter().fold(1.0, f32::max));
        let repainted = self.is_featureless() && distance(self.colour, other.colour) > REPAINTED_LEVELS;
        lost(self, other) || lost(other, self) || repainted || most > MAX_LIGHTING_RATIO * least
    }
}

/// How far pairs of nearby cells differ from the usual tint in the same direction. Real colour does so, while
/// noise goes either way and cancels out.
fn shared_tint(here: &[f32; SAMPLES], there: &[f32; SAMPLES]) -> f32 {
    let usual =
        quantile(&mut std::array::from_fn::<_, TINT_SAMPLES, _>(|index| here[index]), 0.5).unwrap_or(0.0);
    let shared = |(here, there): (&f32, &f32)| {
        let (here, there) = (here - usual, there - usual);
        here.abs().min(there.abs()).min(MAX_TINT_LEVELS).copysign(here * there)
    };
    here.iter().zip(there).map(shared).sum::<f32>().max(0.0) / SAMPLES as f32
}
