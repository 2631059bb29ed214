//! Signals that wait for a slow caller.

use std::collections::VecDeque;

use super::frame::bytes_held;
use super::signal::{Evidence, Signal, SignalKind};
use crate::picture::Rect;

const MAX_SIGNALS: usize = 128;
const MAX_BYTES: usize = 32 << 20;

/// Over its limits, the queue merges a region's older wakes into its newer ones. A region's last wake is
/// never lost, so the limits are exceeded if each region has only one.
#[derive(Default)]
pub(super) struct Queue {
    signals: VecDeque<Signal>,
    folded: u64,
}

impl Queue {
    pub fn push(&mut self, signal: Signal) {
        self.signals.push_back(signal);
        while self.is_over() && self.fold_oldest().is_some() {
            self.folded += 1;
        }
    }

    pub fn pop(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    pub fn clear(&mut self) {
        self.signals.clear();
    }

    /// Forgets the wakes of regions that are no longer watched.
    pub fn keep_regions(&mut self, is_watched: impl Fn(u32) -> bool) {
        self.signals.retain(|signal| evidence(signal).is_none_or(|it| is_watched(it.wake.region)));
    }

    pub fn folded(&self) -> u64 {
        self.folded
    }

    fn is_over(&self) -> bool {
        self.signals.len() > MAX_SIGNALS
            || bytes_held(self.signals.iter().filter_map(evidence).flat_map(Evidence::frames)) > MAX_BYTES
    }

    fn fold_oldest(&mut self) -> Option<()> {
        let region = |index: usize| evidence(&self.signals[index]).map(|it| it.wake.region);
        let count = self.signals.len();
        let (old, new) = (0..count).find_map(|old| {
            let wanted = region(old)?;
            Some((old, (old + 1..count).find(|&new| region(new) == Some(wanted))?))
        })?;
        let older = self.signals.remove(old)?;
        if let (Some(older), SignalKind::Wake(newer)) = (evidence(&older), &mut self.signals[new - 1].kind) {
            fold(older, newer);
        }
        Some(())
    }
}

fn evidence(signal: &Signal) -> Option<&Evidence> {
    match &signal.kind {
        SignalKind::Wake(evidence) => Some(evidence),
        _ => None,
    }
}

fn fold(older: &Evidence, newer: &mut Evidence) {
    newer.peaks.absorb(&older.peaks);
    newer.is_sample &= older.is_sample;
    // A start wake has no `before`, so its own frame is the scene before the newer wake.
    newer.before = Some(older.before.as_ref().unwrap_or(&older.frame).clone());
    let (old, new) = (&older.wake, &mut newer.wake);
    new.began_us = new.began_us.min(old.began_us);
    new.bounds = union(new.bounds, old.bounds);
    if old.peak > new.peak {
        (new.peak, new.peak_us) = (old.peak, old.peak_us);
    }
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    let width = (a.x + a.width).max(b.x + b.width) - x;
    let height = (a.y + a.height).max(b.y + b.height) - y;
    Rect { x, y, width, height }
}
