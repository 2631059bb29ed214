//! Thresholds of the form "at least four fifths of the cells", compared exactly.

/// A fraction of a count.
#[derive(Clone, Copy)]
pub struct Share {
    numerator: usize,
    denominator: usize,
}

impl Share {
    pub const fn new(numerator: usize, denominator: usize) -> Self {
        Self { numerator, denominator }
    }

    /// This share of `whole`, rounded down.
    pub fn of(self, whole: usize) -> usize {
        whole * self.numerator / self.denominator
    }

    /// Whether `part` is at least this share of `whole`.
    pub fn is_reached(self, part: usize, whole: usize) -> bool {
        part * self.denominator >= whole * self.numerator
    }

    /// Whether `part` is more than this share of `whole`.
    pub fn is_exceeded(self, part: usize, whole: usize) -> bool {
        part * self.denominator > whole * self.numerator
    }
}
