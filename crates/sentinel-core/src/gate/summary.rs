//! A few figures about the whole of a frame, taken from a sample of its cells.

use super::grid::{Colour, Colours, Grid, distance, opponent, quantile};

use super::light::BLACK_OFFSET_LEVELS;

pub const SAMPLES: usize = 400;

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
            let [left, right, above, below] = grid.beside(cell, 4);
            let (across, down) =
                (if right == cell { left } else { right }, if below == cell { above } else { below });
            let [own, across, down] = [cell, across, down].map(|cell| opponent(colours.get(cell)));
            total = [0, 1, 2].map(|channel| total[channel] + colours.0[channel][cell]);
            edges += usize::from((own[0] - across[0]).abs().max((own[0] - down[0]).abs()) > 8.0);
            for (axis, [here, there]) in tints.iter_mut().enumerate() {
                (here[index], there[index]) = (own[axis + 1], across[axis + 1]);
            }
        }
        let colourfulness = tints.iter().map(|[here, there]| shared_tint(here, there)).sum();
        let colour = total.map(|total| total / SAMPLES as f32);
        Self { brightness: opponent(colour)[0], colour, colourfulness, detail: edges as f32 / SAMPLES as f32 }
    }

    pub fn is_featureless(self) -> bool {
        self.detail < 0.01
    }

    /// Whether the whole picture is another: colour has come or gone, it has gone blank or come back,
    /// or its light has changed by more than exposure or a second lamp would.
    pub fn is_unlike(self, other: Self) -> bool {
        let lost = |poor: Self, rich: Self| {
            let greyed = rich.colourfulness > 1.5 && poor.colourfulness < rich.colourfulness / 6.0;
            let dimmed = 2.0 * poor.brightness < rich.brightness && poor.colourfulness > 0.3;
            let blanked =
                poor.is_featureless() && (rich.detail > 0.1 || rich.brightness > 4.0 * poor.brightness + 8.0);
            (greyed && !dimmed) || blanked
        };
        let gains = [0, 1, 2].map(|channel| {
            (self.colour[channel] + BLACK_OFFSET_LEVELS) / (other.colour[channel] + BLACK_OFFSET_LEVELS)
        });
        let (least, most) = (gains.into_iter().fold(1.0, f32::min), gains.into_iter().fold(1.0, f32::max));
        let repainted = self.is_featureless() && distance(self.colour, other.colour) > 25.0;
        lost(self, other) || lost(other, self) || repainted || most > 3.0 * least
    }
}

/// How far pairs of nearby cells stray together from the usual tint. Noise strays apart and cancels
/// out, and the cap keeps one bright coat from colouring a grey picture.
fn shared_tint(here: &[f32; SAMPLES], there: &[f32; SAMPLES]) -> f32 {
    let usual = quantile(&mut std::array::from_fn::<_, 51, _>(|index| here[index]), 0.5).unwrap_or(0.0);
    let shared = |(here, there): (&f32, &f32)| {
        let (here, there) = (here - usual, there - usual);
        here.abs().min(there.abs()).min(6.0).copysign(here * there)
    };
    here.iter().zip(there).map(shared).sum::<f32>().max(0.0) / SAMPLES as f32
}
