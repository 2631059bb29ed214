//! Measures how far apart a stream's key frames are.

use std::collections::VecDeque;

/// Many cameras space their key frames out while the scene is quiet, so the longest of many gaps counts.
const GAPS_KEPT: usize = 64;

#[derive(Default)]
pub(super) struct KeyGap {
    /// The time of the last key frame of the present connection.
    last_pts_us: Option<i64>,
    gaps_us: VecDeque<i64>,
    reported_us: i64,
}

impl KeyGap {
    pub fn reconnect(&mut self) {
        self.last_pts_us = None;
    }

    /// Records a key frame. Returns the longest recent gap when it is first known, and whenever it changes by
    /// a tenth.
    pub fn note(&mut self, pts_us: i64) -> Option<i64> {
        let gap_us = pts_us.checked_sub(self.last_pts_us.replace(pts_us)?).filter(|gap_us| *gap_us > 0)?;
        self.gaps_us.push_front(gap_us);
        self.gaps_us.truncate(GAPS_KEPT);
        let longest_us = *self.gaps_us.iter().max().filter(|_| self.gaps_us.len() >= 2)?;
        (longest_us.abs_diff(self.reported_us) > self.reported_us as u64 / 10).then(|| {
            self.reported_us = longest_us;
            longest_us
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_gap_is_reported_once_and_a_reconnection_is_no_gap() {
        let mut gap = KeyGap::default();
        let reported = [0, 2000, 4000, 6050, 7000, 15_000].map(|pts| gap.note(pts));
        assert_eq!(reported, [None, None, Some(2000), None, None, Some(8000)]);
        gap.reconnect();
        assert_eq!(gap.note(99_000), None);
    }
}
