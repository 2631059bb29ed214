//! Stores a clip buffer's shots, and drops those that no lease covers.

use std::ops::Range;
use std::sync::{Arc, Weak};

use super::{ClipSpan, Lease, Shot};

/// Bounds memory. It holds a minute or two of a busy camera.
const MAX_BYTES: usize = 32 << 20;

#[derive(Debug)]
pub(super) struct ShotStore {
    clip_span: ClipSpan,
    /// Oldest first.
    shots: Vec<Shot>,
    leases: Vec<Weak<i64>>,
}

impl ShotStore {
    pub fn new(clip_span: ClipSpan) -> Self {
        Self { clip_span, shots: Vec::new(), leases: Vec::new() }
    }

    pub fn lease(&mut self, t_us: i64) -> Lease {
        let lease = Arc::new(t_us);
        self.leases.retain(|lease| lease.strong_count() > 0);
        self.leases.push(Arc::downgrade(&lease));
        lease
    }

    pub fn add(&mut self, shot: Shot) {
        let place = self.shots.partition_point(|earlier| earlier.t_us <= shot.t_us);
        self.shots.insert(place, shot);
        let leased: Vec<_> =
            self.leases.iter().filter_map(Weak::upgrade).map(|t_us| self.span(*t_us)).collect();
        let mut places = 0..;
        self.shots.retain(|_| places.next().is_some_and(|at| leased.iter().any(|span| span.contains(&at))));
        self.thin();
    }

    pub fn around(&self, t_us: i64) -> &[Shot] {
        &self.shots[self.span(t_us)]
    }

    fn span(&self, t_us: i64) -> Range<usize> {
        let up_to = |edge_us: i64| self.shots.partition_point(|shot| shot.t_us <= edge_us);
        let start = up_to(t_us.saturating_sub(self.clip_span.before_us));
        let end = up_to(t_us.saturating_add(self.clip_span.after_us));
        let uses_earlier_shot =
            start > 0 && (start == end || self.shots[start - 1].connection == self.shots[start].connection);
        start - usize::from(uses_earlier_shot)..end
    }

    /// Over the memory limit, drops the shots whose neighbours are closest in time. Clips get choppier, not
    /// shorter.
    fn thin(&mut self) {
        let mut bytes: usize = self.shots.iter().map(|shot| shot.jpeg.len()).sum();
        while bytes > MAX_BYTES {
            let gap_us = |&at: &usize| self.shots[at + 1].t_us - self.shots[at - 1].t_us;
            let Some(at) = (1..self.shots.len() - 1).min_by_key(gap_us) else { return };
            bytes -= self.shots.remove(at).jpeg.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store() -> ShotStore {
        ShotStore::new(ClipSpan { before_us: 20, after_us: 30 })
    }

    /// Adds shots as a feed does, with a lease on the newest frame.
    fn record(store: &mut ShotStore, times: impl IntoIterator<Item = i64>, connection: u64, bytes: usize) {
        let jpeg: Arc<[u8]> = vec![0; bytes].into();
        for t_us in times {
            let _newest = store.lease(t_us);
            let (jpeg, masked) = (Arc::clone(&jpeg), Arc::default());
            store.add(Shot { t_us, width_px: 1, height_px: 1, jpeg, masked, connection });
        }
    }

    fn times(shots: &[Shot]) -> Vec<i64> {
        shots.iter().map(|shot| shot.t_us).collect()
    }

    #[test]
    fn a_lease_keeps_its_seconds_until_it_is_dropped() {
        let mut store = store();
        let lease = store.lease(105);
        record(&mut store, (0..=1000).step_by(10), 1, 1);
        assert_eq!(times(store.around(105)), [80, 90, 100, 110, 120, 130]);
        drop(lease);
        record(&mut store, [1010], 1, 1);
        assert_eq!(times(&store.shots), [990, 1000, 1010]);
    }

    #[test]
    fn an_old_picture_opens_a_clip_unless_the_source_dropped_out_since() {
        let mut store = store();
        record(&mut store, [0, 500], 1, 1);
        assert_eq!(times(store.around(500)), [0, 500]);
        record(&mut store, [900], 2, 1);
        assert_eq!(times(store.around(900)), [900]);
    }

    #[test]
    fn past_the_limit_every_clip_is_thinned_and_keeps_its_length() {
        let mut store = store();
        let leases = [20, 120].map(|t_us| store.lease(t_us));
        record(&mut store, 0..=150, 1, MAX_BYTES / 30);
        assert_eq!(store.shots.len(), 30);
        for lease in leases {
            let kept = times(store.around(*lease));
            assert!(kept[0] <= *lease - 15 && kept[kept.len() - 1] >= *lease + 25, "{kept:?}");
            assert!(kept.len() >= 8, "{kept:?}");
        }
    }
}
