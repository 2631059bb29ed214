//! A feed's own time. Callers pass in the current instant, so it never reads a clock.

use std::time::{Duration, Instant};

/// Far enough to mean "never", near enough that sums cannot overflow.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub(super) struct Timeline {
    /// Timeline seconds to a real second. With `None`, only frames move time.
    speed: Option<f64>,
    /// The time at `since`.
    mark_us: i64,
    since: Option<Instant>,
    /// Time stops here until the next frame is decoded, so that it never runs ahead of a recording.
    limit_us: Option<i64>,
}

impl Timeline {
    pub fn new(speed: Option<f64>) -> Self {
        Self { speed, mark_us: 0, since: None, limit_us: None }
    }

    pub fn now_us(&self, instant: Instant) -> i64 {
        let elapsed_us = self.since.zip(self.speed).map_or(0, |(since, speed)| {
            (instant.saturating_duration_since(since).as_secs_f64() * speed * 1e6) as i64
        });
        self.mark_us.saturating_add(elapsed_us).min(self.limit_us.unwrap_or(i64::MAX))
    }

    /// Sets time running, if it is not yet.
    pub fn start(&mut self, instant: Instant) {
        self.since.get_or_insert(instant);
    }

    /// Removes the limit and continues from the present time, without making up for time spent at the limit.
    pub fn release(&mut self, instant: Instant) {
        (self.mark_us, self.since, self.limit_us) = (self.now_us(instant), Some(instant), None);
    }

    pub fn hold_at(&mut self, limit_us: i64) {
        self.limit_us = Some(limit_us);
    }

    /// Notes that a frame of this time has been shown.
    pub fn reach(&mut self, t_us: i64) {
        if self.speed.is_none() {
            self.mark_us = t_us;
        }
    }

    /// How long to sleep before looking again whether `t_us` has come.
    pub fn wait_for(&self, t_us: i64, instant: Instant) -> Duration {
        match self.speed {
            Some(speed) if self.limit_us.is_none_or(|limit_us| t_us <= limit_us) => {
                let seconds = t_us.saturating_sub(self.now_us(instant)).max(0) as f64 / 1e6 / speed;
                Duration::from_secs_f64(seconds.min(LONGEST_WAIT.as_secs_f64()))
            }
            _ => LONGEST_WAIT,
        }
    }
}

/// Places a recording's frames on the timeline, always moving forward.
pub(super) struct RecordingTimes {
    offset_us: i64,
    last_us: Option<i64>,
    step_us: i64,
}

impl RecordingTimes {
    /// A year. A longer leap is a damaged timestamp, and could overflow the timeline.
    const LONGEST_LEAP_US: i64 = 366 * 86_400_000_000;

    /// The recording starts at `start_us`. Where its times stand still, leap or go back, as at each turn
    /// of a loop, the next frame comes `step_us` later.
    pub fn new(start_us: i64, step_us: i64) -> Self {
        Self { offset_us: start_us, last_us: None, step_us }
    }

    pub fn place(&mut self, pts_us: i64) -> i64 {
        let wanted_us = self.offset_us.saturating_add(pts_us);
        let t_us = match self.last_us {
            None if (0..=Self::LONGEST_LEAP_US).contains(&pts_us) => wanted_us,
            None => self.offset_us,
            Some(last_us) if wanted_us > last_us && wanted_us - last_us <= Self::LONGEST_LEAP_US => wanted_us,
            Some(last_us) => last_us.saturating_add(self.step_us),
        };
        self.offset_us = t_us.saturating_sub(pts_us);
        self.last_us = Some(t_us);
        t_us
    }
}

/// Places a live stream's frames at their arrival, except that a burst is spread back over the pause
/// before it.
#[derive(Default)]
pub(super) struct LiveTimes {
    last_pts_us: Option<i64>,
}

impl LiveTimes {
    const LONGEST_PAUSE_US: i64 = 3_000_000;

    pub fn place(&mut self, pts_us: Option<i64>, last_us: Option<i64>, now_us: i64) -> i64 {
        let gap_us = std::mem::replace(&mut self.last_pts_us, pts_us)
            .zip(pts_us)
            .map(|(last_pts_us, pts_us)| pts_us.saturating_sub(last_pts_us))
            .filter(|gap_us| *gap_us > 0);
        // Advance by a little more than the gap, so that the times catch up with a camera whose clock is
        // slow.
        let paced_us = last_us
            .zip(gap_us)
            .map(|(last_us, gap_us)| last_us.saturating_add(gap_us).saturating_add(gap_us / 4));
        paced_us.unwrap_or(now_us).clamp(now_us - Self::LONGEST_PAUSE_US, now_us)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_runs_at_its_speed_but_not_past_its_limit() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let mut timeline = Timeline::new(Some(2.0));
        assert_eq!(timeline.now_us(after(9)), 0);
        timeline.start(start);
        assert_eq!(timeline.now_us(after(1)), 2_000_000);
        assert_eq!(timeline.wait_for(6_000_000, after(1)), Duration::from_secs(2));
        timeline.hold_at(3_000_000);
        assert_eq!(timeline.now_us(after(10)), 3_000_000);
        assert_eq!(timeline.wait_for(6_000_000, after(10)), LONGEST_WAIT);
        timeline.release(after(10));
        assert_eq!(timeline.now_us(after(11)), 5_000_000);
    }

    #[test]
    fn a_burst_keeps_its_gaps_and_then_catches_up() {
        let (mut live_times, mut last) = (LiveTimes::default(), None);
        let times = [(0, 100), (200, 900), (400, 900), (600, 900), (800, 900), (1000, 1100), (0, 1300)]
            .map(|(pts, now)| *last.insert(live_times.place(Some(pts), last, now)));
        assert_eq!(times, [100, 350, 600, 850, 900, 1100, 1300]);
    }

    #[test]
    fn frames_keep_their_gaps_and_never_go_back() {
        let mut recording_times = RecordingTimes::new(1000, 200);
        assert_eq!(
            [-50, 0, 700, 0, 100, 100].map(|pts| recording_times.place(pts)),
            [1000, 1050, 1750, 1950, 2050, 2250]
        );
    }
}
