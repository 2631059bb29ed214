//! Small pictures that can be compared although the camera has shifted or the light has changed.

type Colour = [f32; 3];

/// A hand-held camera drifts by up to an eighth of the picture in a few seconds.
const MAX_SHIFT: isize = 16;
/// A shift must fit this much better than none, or a large subject could pull the picture along with it.
const SHIFT_GAIN: f32 = 0.85;
/// Larger differences are changes in the scene, and say nothing more about the shift.
const MISFIT_LEVELS: f32 = 30.0;
/// Above compression noise and faint shadows.
const CHANGE_LEVELS: f32 = 22.0;
/// Darker cells are too noisy to measure the light by.
const DARK_LEVELS: f32 = 20.0;

/// A picture as a grid of colour cells.
#[derive(Clone, Debug)]
pub struct Thumbnail {
    pub(super) columns: usize,
    pub(super) rows: usize,
    cells: Vec<Colour>,
}

/// Columns and rows to add to a cell's position.
pub(super) type Shift = (isize, isize);

fn brightness([red, green, blue]: Colour) -> f32 {
    (red + 2.0 * green + blue) / 4.0
}

impl Thumbnail {
    /// `rgb` is whole rows of red, green and blue bytes.
    pub fn new(columns: usize, rgb: &[u8]) -> Self {
        let cells: Vec<Colour> = rgb.as_chunks::<3>().0.iter().map(|cell| cell.map(f32::from)).collect();
        Self { columns, rows: cells.len() / columns, cells }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn brightness_at(&self, cell: usize) -> f32 {
        brightness(self.cells[cell])
    }

    fn shifted(&self, cell: usize, (across, down): Shift) -> Option<usize> {
        let column = (cell % self.columns).checked_add_signed(across).filter(|&x| x < self.columns)?;
        let row = (cell / self.columns).checked_add_signed(down).filter(|&y| y < self.rows)?;
        Some(row * self.columns + column)
    }

    /// The cells up to `reach` away from `cell`, itself included.
    pub(super) fn around(&self, cell: usize, reach: usize) -> impl Iterator<Item = usize> + use<> {
        let (columns, column, row) = (self.columns, cell % self.columns, cell / self.columns);
        let across = column.saturating_sub(reach)..(column + reach + 1).min(columns);
        (row.saturating_sub(reach)..(row + reach + 1).min(self.rows))
            .flat_map(move |y| across.clone().map(move |x| y * columns + x))
    }

    /// The brightnesses of a sample of `target`'s cells, each after that of the cell which `shift` pairs it with.
    fn pairs(&self, target: &Self, shift: Shift) -> impl Iterator<Item = (f32, f32)> {
        (0..self.len()).step_by(7).filter_map(move |cell| {
            Some((self.brightness_at(self.shifted(cell, shift)?), target.brightness_at(cell)))
        })
    }

    fn gain_to(&self, target: &Self, shift: Shift) -> f32 {
        let lit = self.pairs(target, shift).filter(|(own, other)| own.min(*other) > DARK_LEVELS);
        let mut gains: Vec<f32> = lit.map(|(own, other)| other / own).collect();
        gains.sort_by(f32::total_cmp);
        gains.get(gains.len() / 2).copied().unwrap_or(1.0)
    }

    fn shift_to(&self, target: &Self) -> Shift {
        let gain = self.gain_to(target, (0, 0));
        let misfit = |shift: Shift| {
            let (sum, count) = self.pairs(target, shift).fold((0.0, 0.0), |(sum, count), (own, other)| {
                (sum + (own * gain - other).abs().min(MISFIT_LEVELS), count + 1.0)
            });
            if count > 0.0 { sum / count } else { MISFIT_LEVELS }
        };
        let best_near = |(x, y): Shift, reach: isize, step: usize| {
            let steps = move || (-reach..=reach).step_by(step);
            let shifts = steps().flat_map(|across| steps().map(move |down| (x + across, y + down)));
            let misfits = shifts.map(|shift| (shift, misfit(shift)));
            misfits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(((x, y), MISFIT_LEVELS))
        };
        let (shift, least) = best_near(best_near((0, 0), MAX_SHIFT, 2).0, 1, 1);
        if least < SHIFT_GAIN * misfit((0, 0)) { shift } else { (0, 0) }
    }

    /// This picture moved and lit to match `target`, which also fills in what was out of view.
    pub(super) fn aligned_to(&self, target: &Self) -> (Self, Shift) {
        let shift = self.shift_to(target);
        let gain = self.gain_to(target, shift);
        let cell_at = |cell: usize| match self.shifted(cell, shift) {
            Some(own) => self.cells[own].map(|level| (level * gain).min(255.0)),
            None => target.cells[cell],
        };
        (Self { cells: (0..self.len()).map(cell_at).collect(), ..*self }, shift)
    }

    /// Whether `colour` is unlike all the cells around `cell`. An edge that moved by a cell is thus no change.
    fn lacks(&self, cell: usize, colour: Colour) -> bool {
        (0..3).any(|channel| {
            let levels = || self.around(cell, 1).map(|near| self.cells[near][channel] - colour[channel]);
            levels().all(|by| by > CHANGE_LEVELS) || levels().all(|by| by < -CHANGE_LEVELS)
        })
    }

    pub(super) fn differs_at(&self, other: &Self, cell: usize) -> bool {
        self.distance(cell, other.cells[cell]) > CHANGE_LEVELS
            && (self.lacks(cell, other.cells[cell]) || other.lacks(cell, self.cells[cell]))
    }

    fn distance(&self, cell: usize, colour: Colour) -> f32 {
        self.cells[cell].iter().zip(colour).map(|(own, other)| (own - other).abs()).fold(0.0, f32::max)
    }

    /// How sharp an edge runs through `cell`.
    pub(super) fn contrast_at(&self, cell: usize) -> f32 {
        self.around(cell, 1).map(|near| self.distance(near, self.cells[cell])).fold(0.0, f32::max)
    }
}
